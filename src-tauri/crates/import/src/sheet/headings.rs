//! What a column's heading says that it holds.

use crate::words::{Words, pattern};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    Id,
    Name,
    FirstName,
    LastName,
    Role,
    Duties,
    /// The manager's id, name or address.
    Manager,
    ManagerFirstName,
    ManagerLastName,
    /// The names of those whom the row's person manages.
    Reports,
    /// One of "Level 1", "Level 2" and so on.
    Level,
    /// May tell people apart, but is never kept.
    Contact,
    /// Helps the boss to tell namesakes apart, but is not kept.
    Department,
    /// Known to be of no use, whatever its values seem to say.
    Useless,
    Unknown,
}

const MANAGER: &str = "manager managers mgr supervisor supervisors superior boss parent reports reporting reportsto \
    reportto pid managerid parentid supervisorid managername bossid mgrid vorgesetzter vorgesetzte responsable jefe \
    上级 上司 汇报 主管 领导 经理 父";
const MANAGER_ALONE: &str = "reportto lead leader teamlead teamleader head under worksfor answersto managedby 负责人";
/// Such as "Dotted-line manager" and "Is manager".
const NOT_THE_MANAGER: &str = "dotted indirect matrix secondary second skip previous former hiring is has count \
    level date company 虚线 间接 是否 二级 隔级 人数 部门名称";
const CONTACT: &str = "contact fax extension email mail phone mobile tel telephone cell upn principal login username \
    account ssn passport national social tax 邮箱 邮件 电话 手机 身份证 证件 账号 微信";
const USELESS: &str = "salary pay wage bonus compensation commission rate cost age birth birthday dob gender sex date \
    year years tenure level grade band rank rating score floor room office location city country state region address \
    postal zip department dept division team unit company bank flag style image photo picture avatar url status count \
    headcount fte kids dependents dependants 子女 薪 工资 奖金 年龄 性别 日期 生日 部门 地址 地点 城市 级 公司 银行 状态 工龄";
const ID: &str = "id uid eid key code number no nr num employeeid empid empno staffid userid personalnummer \
    工号 编号 编码 代码 员工号";
const ROLE: &str = "title role position job jobtitle designation function post occupation rolle funktion titel poste \
    fonction cargo puesto 职位 职务 岗位 职称 角色 头衔";
const FIRST_NAME: &str = "first given firstname forename fname vorname prénom";
const LAST_NAME: &str = "last family lastname surname lname nachname apellido";

pub(super) fn meaning(heading: &str) -> Meaning {
    const MOST_WORDS: usize = 7;
    let words = Words::of(heading);
    let level = pattern!(
        r"^(?:(?:org|hierarchy|manager|management)?(?:level|lvl|l|tier|layer|层级|级别)[0-9]+(?:name|manager)?|第?[0-9一二三四五六七八九][级层].{0,3})$"
    );
    let is_first_name = words.has(FIRST_NAME) && !words.has("date day line") || words.are("名");
    let is_last_name = words.has(LAST_NAME) && (words.0.len() == 1 || words.has("name")) || words.are("姓 姓氏");
    if words.0.len() > MOST_WORDS {
        Meaning::Unknown
    } else if level.is_match(&words.0.concat()) {
        Meaning::Level
    } else if words.are("reports directreports subordinates children 下属 直接下属 直属下级 下级") {
        Meaning::Reports
    } else if words.has(MANAGER) || words.are(MANAGER_ALONE) {
        match () {
            () if words.has(NOT_THE_MANAGER) => Meaning::Useless,
            () if is_first_name => Meaning::ManagerFirstName,
            () if is_last_name => Meaning::ManagerLastName,
            () => Meaning::Manager,
        }
    } else if words.has(CONTACT) {
        Meaning::Contact
    } else if words
        .are("teammember teammembername staffmember incumbent holder jobholder postholder positionholder 任职人 任职者")
    {
        Meaning::Name
    } else if (words.has("title") || (words.has("role") && !words.has("description")))
        && !words.has(ID)
        && !words.has("date salary pay type category")
    {
        Meaning::Role
    } else if words.are("department departmentname dept team division 部门 部门名称 所属部门 所在部门") {
        Meaning::Department
    } else if words.has(USELESS) {
        Meaning::Useless
    } else if words.has("responsibilities responsibility duties description 职责 描述 工作内容")
        || words.are("whattheydo")
    {
        Meaning::Duties
    } else if words.has(ID) || heading.ends_with('#') {
        Meaning::Id
    } else if words.has(ROLE) {
        if words.has("family type category") { Meaning::Useless } else { Meaning::Role }
    } else if is_first_name && !is_last_name && !words.has("last") {
        Meaning::FirstName
    } else if is_last_name && !is_first_name {
        Meaning::LastName
    } else if words.has("middle nick nickname maiden") {
        Meaning::Useless
    } else if words.has("name fullname employeename displayname ename nom nombre 姓名 名字 名称")
        || words.are("employee employees person people staff worker member who child label 员工 人员 成员 mitarbeiter")
    {
        Meaning::Name
    } else {
        Meaning::Unknown
    }
}

impl Meaning {
    pub fn describes_a_chart(self) -> bool {
        !matches!(self, Meaning::Contact | Meaning::Reports | Meaning::Department | Meaning::Useless | Meaning::Unknown)
    }
}

//! What makes a company unusable.

use std::collections::{HashMap, HashSet};

use bureau_words::{pick, say};

use crate::{Checks, Company, Employee, Limits};

pub(crate) const MOST_EMPLOYEES: usize = 10_000;
const MOST_LEVELS: usize = 100;

/// What is wrong with a company, and where.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Problem {
    pub(crate) place: Place,
    pub cause: String,
}

impl Problem {
    /// The position of the employee at fault, if one is.
    pub fn employee(&self) -> Option<usize> {
        if let Place::Employee(position, _) = self.place { Some(position) } else { None }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    Company(&'static str),
    Employee(usize, &'static str),
    Step(usize),
}

fn refuse<T>(place: Place, cause: impl Into<String>) -> Result<T, Problem> {
    Err(Problem { place, cause: cause.into() })
}

type Positions<'a> = HashMap<&'a str, usize>;

pub(crate) fn validate(company: &Company) -> Result<(), Problem> {
    if company.name.trim().is_empty() {
        return refuse(Place::Company("name"), pick("The company needs a name.", "公司需要一个名称。"));
    }
    if company.employees.is_empty() {
        return refuse(Place::Company("agents"), pick("The company has no employees.", "公司里没有员工。"));
    }
    if company.employees.len() > MOST_EMPLOYEES {
        return refuse(
            Place::Company("agents"),
            pick("A company can have 10,000 employees at most.", "一家公司最多只能有 10,000 名员工。"),
        );
    }
    let positions = positions(company)?;
    for (position, employee) in company.employees.iter().enumerate() {
        validate_employee(position, employee, &positions)?;
    }
    validate_reporting_lines(company, &positions)?;
    if company.usual_lead().is_none() {
        let cause = pick(
            "Nobody can take a goal: everyone who reports to the boss is a reviewer, and reviewers take no tasks.",
            "没有人能接目标：直接向老板汇报的都是审核人，而审核人不接任务。",
        );
        return refuse(Place::Employee(0, "reviews"), cause);
    }
    validate_playbook(company, &positions)?;
    validate_matters(company)?;
    validate_checks(&company.checks, Place::Company("checks"))?;
    validate_limits(&company.limits)
}

fn positions(company: &Company) -> Result<Positions<'_>, Problem> {
    let mut positions = HashMap::new();
    for (position, employee) in company.employees.iter().enumerate() {
        let place = Place::Employee(position, "id");
        if employee.id.trim().is_empty() {
            return refuse(place, say!("Employee number {} has no id.", "第 {} 名员工没有编号。", position + 1));
        }
        if let Some(first) = positions.insert(employee.id.as_str(), position) {
            let (id, first, second) = (&employee.id, first + 1, position + 1);
            return refuse(
                place,
                say!(
                    "The id \"{id}\" is repeated: employees {first} and {second} both have it.",
                    "编号“{id}”重复了：第 {first} 名和第 {second} 名员工都在用。"
                ),
            );
        }
    }
    Ok(positions)
}

fn validate_employee(position: usize, employee: &Employee, positions: &Positions) -> Result<(), Problem> {
    let place = |field| Place::Employee(position, field);
    let id = if employee.name.is_empty() { &employee.id } else { &employee.name };
    if employee.role.trim().is_empty() {
        return refuse(place("role"), say!("\"{id}\" has no role.", "“{id}”没有职位。"));
    }
    if let Some(manager) = employee.reports_to.as_deref().filter(|manager| !positions.contains_key(manager)) {
        return refuse(
            place("reports_to"),
            say!("\"{id}\" reports to \"{manager}\", an unknown manager.", "“{id}”的主管是“{manager}”，但没有这个人。"),
        );
    }
    let mut earlier = HashSet::new();
    for reviewed in &employee.reviews {
        if *reviewed == employee.id {
            return refuse(
                place("reviews"),
                say!("\"{id}\" cannot review its own work.", "“{id}”不能审核自己的工作。"),
            );
        }
        if !positions.contains_key(reviewed.as_str()) {
            return refuse(
                place("reviews"),
                say!(
                    "\"{id}\" reviews \"{reviewed}\", who is not in the company.",
                    "“{id}”要审核“{reviewed}”，但公司里没有这个人。"
                ),
            );
        }
        if !earlier.insert(reviewed) {
            return refuse(
                place("reviews"),
                say!("\"{id}\" reviews \"{reviewed}\" twice.", "“{id}”的审核对象里，“{reviewed}”出现了两次。"),
            );
        }
    }
    if employee.temperature.is_some_and(|temperature| !(0.0..=2.0).contains(&temperature)) {
        return refuse(
            place("temperature"),
            say!("The temperature of \"{id}\" must be between 0 and 2.", "“{id}”的温度必须在 0 到 2 之间。"),
        );
    }
    validate_checks(&employee.checks, place("checks"))
}

fn validate_reporting_lines(company: &Company, positions: &Positions) -> Result<(), Problem> {
    let manager = |&position: &usize| company.employees[position].reports_to.as_deref().map(|id| positions[id]);
    for start in 0..company.employees.len() {
        let line: Vec<usize> = std::iter::successors(Some(start), manager).take(MOST_LEVELS + 1).collect();
        if line.len() <= MOST_LEVELS {
            continue;
        }
        let first_repeat =
            (0..line.len()).find_map(|end| Some((line[..end].iter().position(|&p| p == line[end])?, end)));
        let Some((from, to)) = first_repeat else {
            let id = &company.employees[start].id;
            let cause = say!(
                "The reporting line above \"{id}\" is more than {MOST_LEVELS} levels long, or a loop.",
                "“{id}”之上的汇报关系超过 {MOST_LEVELS} 层，或者形成了循环。"
            );
            return refuse(Place::Employee(start, "reports_to"), cause);
        };
        let ids: Vec<&str> = line[from..=to].iter().map(|&position| company.employees[position].id.as_str()).collect();
        let cause = say!("The reporting lines make a loop: {}.", "汇报关系形成了循环：{}。", ids.join(" → "));
        return refuse(Place::Employee(line[from], "reports_to"), cause);
    }
    Ok(())
}

fn validate_playbook(company: &Company, positions: &Positions) -> Result<(), Problem> {
    let mut earlier = HashSet::new();
    for (position, step) in company.playbook.iter().enumerate() {
        let (place, number) = (Place::Step(position), position + 1);
        if !positions.contains_key(step.assignee.as_str()) {
            let id = &step.assignee;
            return refuse(
                place,
                say!(
                    "Step {number} of the playbook names \"{id}\", who is not in the company.",
                    "工作流程第 {number} 步指定了“{id}”，但公司里没有这个人。"
                ),
            );
        }
        if step.task.trim().is_empty() {
            return refuse(
                place,
                say!("Step {number} of the playbook has no task.", "工作流程第 {number} 步没有写任务。"),
            );
        }
        if let Some(id) = step.after.iter().find(|id| !earlier.contains(id)) {
            return refuse(
                place,
                say!(
                    "Step {number} of the playbook comes after \"{id}\", who has no earlier step.",
                    "工作流程第 {number} 步要等“{id}”，但此人在前面没有步骤。"
                ),
            );
        }
        earlier.insert(&step.assignee);
    }
    Ok(())
}

fn validate_matters(company: &Company) -> Result<(), Problem> {
    let mut deciders: HashMap<String, &str> =
        company.boss_decides.iter().map(|matter| (matter.to_lowercase(), pick("the boss", "老板"))).collect();
    for (position, employee) in company.employees.iter().enumerate() {
        for matter in &employee.decides {
            if let Some(other) = deciders.insert(matter.to_lowercase(), employee.display_name()) {
                let cause = say!(
                    "Both {other} and {} decide \"{matter}\". Keep one.",
                    "{other}和{}都负责决定“{matter}”。请只保留一个。",
                    employee.display_name()
                );
                return refuse(Place::Employee(position, "decides"), cause);
            }
        }
    }
    Ok(())
}

fn validate_checks(checks: &Checks, place: Place) -> Result<(), Problem> {
    match (checks.min_words.unwrap_or(1), checks.max_words) {
        (least, Some(most)) if least > most => refuse(
            place,
            say!(
                "Nothing can have at least {least} words and at most {most}.",
                "字数不可能既不少于 {least} 又不多于 {most}。"
            ),
        ),
        _ => Ok(()),
    }
}

fn validate_limits(limits: &Limits) -> Result<(), Problem> {
    let ranges = [
        (pick("The number of calls for each employee", "每名员工的调用次数"), limits.calls_per_employee, 1..=1000),
        (pick("The time limit on a call, in seconds,", "一次调用的时限（秒）"), limits.call_seconds, 1..=86_400),
        (pick("The number of redos", "重做次数"), limits.redos, 0..=20),
        (pick("The depth of work", "工作下派的层数"), limits.max_depth.unwrap_or(1), 1..=MOST_LEVELS as u32),
        (
            pick("The number of rounds between two checks for drift", "两次偏离检查之间的轮数"),
            limits.drift_rounds,
            1..=20,
        ),
    ];
    match ranges.into_iter().find(|(_, value, range)| !range.contains(value)) {
        Some((what, _, range)) => refuse(
            Place::Company("limits"),
            say!("{what} must be from {} to {}.", "{what}必须在 {} 到 {} 之间。", range.start(), range.end()),
        ),
        None => Ok(()),
    }
}

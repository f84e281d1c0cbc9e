//! Reads a company file, in either spelling, into a valid company.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use bureau_words::{pick, say};

use crate::sections::Sections;
use crate::validate::{Place, validate};
use crate::yaml::{self, Node, Read};
use crate::{Company, Employee, FileError, Step, load, text};

/// Naming the boss as someone's manager is a reporting line, so a file that does is given no lead.
pub(crate) const THE_BOSS: &str = "the boss";

#[derive(Debug)]
pub struct Reading {
    pub company: Company,
    /// What was assumed or left out.
    pub warnings: Vec<String>,
}

pub fn read_file(path: &Path) -> Result<Reading, FileError> {
    read_text(&load(path)?, path)
}

/// Reads a plan that the boss has edited: a list of steps, as in a playbook.
pub fn read_plan(path: &Path) -> Result<Vec<Step>, FileError> {
    let steps = yaml::parse(&load(path)?).and_then(|root| Sections::plan(&root));
    steps.map_err(|fault| fault.in_file(path))
}

/// `path` names the file in errors, and a company that has no name of its own.
pub fn read_text(text: &str, path: &Path) -> Result<Reading, FileError> {
    read(text, path).map_err(|fault| fault.in_file(path))
}

fn read(text: &str, path: &Path) -> Read<Reading> {
    let root = yaml::parse(text)?;
    let top = root.get("organization").or(root.get("organisation")).unwrap_or(&root);
    let Some(staff) = top.get("agents").or(top.get("employees")) else {
        let cause = pick(
            "No employees were found. List them under \"organization:\" and \"agents:\", or under \"employees:\".",
            "没有找到员工。请把员工列在 “organization:” 下的 “agents:” 里，或列在 “employees:” 下。",
        );
        return Err(top.fault(cause));
    };
    let mut sections = Sections::default();
    let mut company = sections.company(top)?;
    if !std::ptr::eq(top, &root) {
        let outer = root.fields(pick("a company", "公司"))?;
        outer.get("organization");
        outer.get("organisation");
        sections.warn_of_unread(&outer);
    }
    let mut warnings = sections.warnings;

    if company.name.is_empty() {
        company.name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    }
    if top.get("agents").is_none() {
        make_up_ids(&mut company.employees);
    }
    resolve_references(&mut company);
    clear_managers(&mut company, &["none", "-", "无"]);
    assume_a_lead(&mut company, &mut warnings);
    clear_managers(&mut company, &["boss", THE_BOSS, "老板"]);

    let Err(problem) = validate(&company) else { return Ok(Reading { company, warnings }) };
    let nth = |list, position| Node::items(list, "").ok()?.nth(position);
    let node = match problem.place {
        Place::Company(field) => top.get(field),
        Place::Employee(position, field) => nth(staff, position).map(|one| one.get(field).unwrap_or(one)),
        Place::Step(position) => top.get("playbook").and_then(|steps| nth(steps, position)),
    };
    Err(node.unwrap_or(top).fault(problem.cause))
}

/// Whoever has no id, as in the second spelling, gets one made from the name.
pub fn make_up_ids(employees: &mut [Employee]) {
    let mut taken: HashSet<String> = employees.iter().map(|one| one.id.clone()).collect();
    let mut uses: HashMap<String, u32> = HashMap::new();
    for employee in employees.iter_mut().filter(|one| one.id.is_empty()) {
        let stem = Some(text::slug(employee.display_name())).filter(|stem| !stem.is_empty());
        let stem = stem.unwrap_or_else(|| "employee".into());
        while employee.id.is_empty() || !taken.insert(employee.id.clone()) {
            let count = uses.entry(stem.clone()).or_default();
            *count += 1;
            employee.id = if *count == 1 { stem.clone() } else { format!("{stem}-{count}") };
        }
    }
}

/// Lets a file refer to someone by name, or by id in another letter case, where only one employee fits.
fn resolve_references(company: &mut Company) {
    let ids: HashSet<String> = company.employees.iter().map(|one| one.id.clone()).collect();
    let mut spellings: HashMap<String, HashSet<String>> = HashMap::new();
    for employee in &company.employees {
        for spelling in [&employee.id, &employee.name] {
            spellings.entry(spelling.to_lowercase()).or_default().insert(employee.id.clone());
        }
    }
    let in_chart = company.employees.iter_mut().flat_map(|one| one.reports_to.iter_mut().chain(&mut one.reviews));
    let in_playbook = company.playbook.iter_mut().flat_map(|step| step.after.iter_mut().chain([&mut step.assignee]));
    for reference in in_chart.chain(in_playbook).filter(|reference| !ids.contains(*reference)) {
        let only_fit = spellings.get(&reference.to_lowercase()).filter(|fits| fits.len() == 1);
        if let Some(id) = only_fit.and_then(|fits| fits.iter().next()) {
            reference.clone_from(id);
        }
    }
}

/// Reads these words as "no manager", unless they are someone's id.
fn clear_managers(company: &mut Company, words: &[&str]) {
    let is_an_id = |word: &str| company.employees.iter().any(|one| one.id.eq_ignore_ascii_case(word));
    let words: Vec<&str> = words.iter().copied().filter(|word| !is_an_id(word)).collect();
    for employee in &mut company.employees {
        employee.reports_to.take_if(|manager| words.iter().any(|word| manager.eq_ignore_ascii_case(word)));
    }
}

/// Where there is no reporting line at all, the first employee leads.
pub fn assume_a_lead(company: &mut Company, warnings: &mut Vec<String>) {
    let [lead, rest @ ..] = company.employees.as_mut_slice() else { return };
    if rest.is_empty() || lead.reports_to.is_some() || rest.iter().any(|one| one.reports_to.is_some()) {
        return;
    }
    for employee in rest {
        employee.reports_to = Some(lead.id.clone());
    }
    let name = lead.display_name();
    warnings.push(say!(
        "The file names no reporting lines, so {name} leads and everyone else reports to {name}.",
        "文件里没有汇报关系，所以由{name}担任负责人，其他人都向{name}汇报。"
    ));
}

//! A CrewAI crew: agents.yaml, with tasks.yaml beside it.

use std::collections::BTreeSet;
use std::path::Path;

use bureau_org::yaml::{self, Fields, Node, Read, Value};
use bureau_org::{Employee, FileError};
use bureau_words::{pick, say};

use super::crew_tasks;
use super::files::Files;
use crate::draft::Origin;
use crate::words::{one_line, pattern, quoted, some_of};
use crate::{Draft, Imported, Result, is_company_file};

pub(super) fn agent_files(files: &Files) -> Vec<String> {
    let named = |name| files.folders_with(name).map(move |folder| format!("{folder}{name}"));
    named("agents.yaml").chain(named("agents.yml")).collect()
}

/// Reads a crew from either of its files. Gives nothing for YAML of any other kind.
pub(crate) fn read_file(path: &Path) -> Result<Option<Imported>> {
    let text = bureau_org::load(path)?;
    if is_company_file(&text) && !text.contains("backstory") {
        return Ok(None);
    }
    let root = yaml::parse(&text).map_err(|fault| fault.in_file(path))?;
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let folder = path.parent().unwrap_or(Path::new(""));
    let is_there = |name: &String| folder.join(name).is_file();
    let any_has = |section, key| entries(&root, section).iter().any(|(_, entry)| entry.get(key).is_some());
    let agents = if any_has("agents", "reports_to") || root.get("organization").is_some() {
        return Ok(None);
    } else if any_has("agents", "backstory") || (any_has("agents", "role") && root.get("agents").is_none()) {
        name
    } else if any_has("tasks", "expected_output") || (any_has("tasks", "description") && name.contains("tasks")) {
        let cause = pick(
            "These are a CrewAI crew's tasks. Put its agents.yaml in the same folder.",
            "这是 CrewAI 团队的任务。请把它的 agents.yaml 放在同一个文件夹里。",
        );
        counterparts(&name, "tasks", "agents").into_iter().find(is_there).ok_or_else(|| FileError::new(path, cause))?
    } else {
        return Ok(None);
    };
    let mut files = Files::new(folder);
    for name in counterparts(&agents, "agents", "tasks").into_iter().chain([agents.clone()]).filter(is_there) {
        files.add_file(name.clone(), &folder.join(name))?;
    }
    read(&mut files, &agents)?.finish(path).map(Some)
}

/// For `blog_agents.yaml`: `blog_tasks.yaml` and `blog_tasks.yml`.
fn counterparts(name: &str, own: &str, other: &str) -> Vec<String> {
    let (stem, _) = name.rsplit_once('.').unwrap_or((name, ""));
    let (before, after) = stem.rsplit_once(own).unwrap_or(("", ""));
    ["yaml", "yml"].map(|ending| format!("{before}{other}{after}.{ending}")).into()
}

/// The crew's Python file is one folder up. It is only searched, for who does which task.
fn code_beside(agents: &str) -> String {
    let mut folders: Vec<&str> = agents.split('/').collect();
    folders.pop();
    if folders.pop().is_none() {
        folders.push("..");
    }
    folders.push("crew.py");
    folders.join("/")
}

/// Each entry with its name: the whole file, or the part under `agents:` or `tasks:`, which may be a list.
pub(super) fn entries<'a>(root: &'a Node, section: &str) -> Vec<(String, &'a Node)> {
    let own_name = |entry: &Node| entry.get("name").or(entry.get("role"))?.text().ok();
    match &root.get(section).unwrap_or(root).value {
        Value::Map(pairs) => pairs.iter().map(|(name, entry)| (name.clone(), entry)).collect(),
        Value::List(items) => items
            .iter()
            .zip(1..)
            .map(|(entry, number)| (own_name(entry).unwrap_or(format!("{number}")), entry))
            .collect(),
        _ => Vec::new(),
    }
}

/// The names of settings that were not read.
#[derive(Default)]
pub(super) struct Unread(BTreeSet<String>);

impl Unread {
    pub fn add(&mut self, fields: &Fields) {
        self.0.extend(fields.unread().into_iter().map(|(name, _)| name.clone()));
    }
}

pub(super) fn read(files: &mut Files, agents: &str) -> Result<Draft> {
    let code = code_beside(agents);
    let outside = files.path(&code);
    if code.starts_with("../") && outside.is_file() {
        files.add_file(code.clone(), &outside)?;
    }
    let parse = |name: &str| {
        yaml::parse(files.text(name).unwrap_or_default()).map_err(|fault| fault.in_file(&files.path(name)))
    };
    let (root, path) = (parse(agents)?, files.path(agents));
    let (mut draft, mut unread) = (Draft::default(), Unread::default());
    draft.company.name = files.name_for(agents.rsplit_once('/').map_or("", |(folder, _)| folder));
    for (id, entry) in entries(&root, "agents") {
        // Shared settings are often kept at the top, to be merged into each agent.
        if ["role", "goal", "backstory"].iter().all(|key| entry.get(key).is_none()) {
            unread.0.insert(id);
            continue;
        }
        let employee = employee(id, entry, &mut unread).map_err(|fault| fault.in_file(&path))?;
        draft.add(employee, None, Origin::line(&path, entry.position.line));
    }
    if draft.people.is_empty() {
        return Err(FileError::new(
            &path,
            pick(
                "No employees were found. Each needs a role, a goal and a backstory.",
                "没有找到员工。每名员工都需要 role、goal 和 backstory。",
            ),
        ));
    }
    let tasks = counterparts(agents, "agents", "tasks").into_iter().find(|name| files.text(name).is_some());
    match tasks.as_deref().or(root.get("tasks").map(|_| agents)) {
        Some(name) => {
            let code = files.text(&code).unwrap_or_default();
            crew_tasks::add(&mut draft, &parse(name)?, code, &mut unread)
                .map_err(|fault| fault.in_file(&files.path(name)))?;
        }
        None => draft.warnings.push(
            pick(
                "No tasks.yaml was found beside the file, so there is no playbook.",
                "文件旁边没有 tasks.yaml，所以没有工作流程。",
            )
            .into(),
        ),
    }
    explain_placeholders(&mut draft);
    if !unread.0.is_empty() {
        draft.warnings.push(say!(
            "These settings are not carried over: {}.",
            "这些设置不会带过来：{}。",
            quoted(&unread.0)
        ));
    }
    Ok(draft)
}

fn employee(id: String, entry: &Node, unread: &mut Unread) -> Read<Employee> {
    let fields = entry.fields(pick("an agent", "员工"))?;
    let role = fields.read("role", Node::text)?;
    // Quotation marks inside a folded value are part of it to YAML, though not to its writer.
    let role = role
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
        .map_or(&*role, |inside| inside.trim_matches('"').trim());
    // "{topic} Researcher" is a researcher on any topic.
    let role = pattern!(r"^(?:\{+\w+\}+\s*)+").replace(role, "");
    let employee = Employee {
        name: one_line(&fields.read("name", Node::text)?),
        role: if role.is_empty() { id.replace('_', " ") } else { one_line(&role) },
        id,
        responsibilities: fields.read("goal", Node::text)?,
        system_prompt: fields.read("backstory", Node::text)?,
        ..Employee::default()
    };
    unread.add(&fields);
    Ok(employee)
}

/// CrewAI fills these in from code. Here the goal gives them, and a house rule says so to everyone.
fn explain_placeholders(draft: &mut Draft) {
    let of_people = draft
        .people
        .iter()
        .map(|one| &one.employee)
        .flat_map(|one| [&one.role, &one.responsibilities, &one.system_prompt]);
    let texts = of_people.chain(draft.company.playbook.iter().map(|step| &step.task));
    let found = texts.flat_map(|text| pattern!(r"\{[\p{L}_][\w-]*\}").find_iter(text)).map(|found| found.as_str());
    let names: Vec<&str> = found.collect::<BTreeSet<_>>().into_iter().collect();
    if !names.is_empty() {
        let names = some_of(&names);
        draft.company.rules.push(say!(
            "Words in curly brackets, such as {names}, stand for what the boss's goal says about them.",
            "花括号里的词（如 {names}）以老板目标中的说法为准。"
        ));
        draft.warnings.push(say!(
            "Placeholders stay as written: {names}. A house rule tells the team to take them from your goal, so give \
             them there.",
            "占位符保持原样：{names}。已加一条公司守则，让团队从你的目标里取值，所以请在目标里写明。"
        ));
    }
}

//! A crew's tasks as a playbook.

use bureau_org::Step;
use bureau_org::yaml::{Node, Read, Value, same_name};
use bureau_words::{pick, say};

use super::crew::{Unread, entries};
use crate::Draft;
use crate::words::{one_line, pattern, quoted, some_of};

/// Each may wait for all before it.
const MOST_TASKS: usize = 1000;

struct Task<'a> {
    name: String,
    text: String,
    /// A position among the draft's people.
    assignee: Option<usize>,
    context: Option<&'a Node>,
    runs_beside_others: bool,
    asks_boss: bool,
}

pub(super) fn add(draft: &mut Draft, root: &Node, code: &str, unread: &mut Unread) -> Read<()> {
    let entries = entries(root, "tasks");
    if let Some((_, extra)) = entries.get(MOST_TASKS) {
        return Err(extra.fault(pick("A crew can have 1,000 tasks at most.", "一个团队最多只能有 1,000 项任务。")));
    }
    let tasks = entries.into_iter().map(|(name, entry)| task(draft, name, entry, code, unread));
    let mut tasks = tasks.collect::<Read<Vec<_>>>()?;
    if tasks.len() == draft.people.len() && tasks.iter().all(|task| task.assignee.is_none()) {
        tasks.iter_mut().enumerate().for_each(|(position, task)| task.assignee = Some(position));
        draft.warnings.push(
            pick(
                "No task says who does it, so the first goes to the first employee, and so on.",
                "任务都没有写由谁来做，所以按顺序依次分给各名员工。",
            )
            .into(),
        );
    }
    // The first employee leads, and a playbook holds only the steps that a lead hands out.
    let step_of = |task: &Task| task.assignee.filter(|&position| position > 0);
    for (position, task) in tasks.iter().enumerate() {
        let (needed, unknown) = needs(task, &tasks[..position])?;
        if !unknown.is_empty() {
            let (name, unknown) = (&task.name, quoted(unknown));
            draft.warnings.push(say!(
                "The task \"{name}\" does not wait for {unknown}, which is not an earlier task.",
                "任务“{name}”不会等待{unknown}，因为前面没有这个任务。"
            ));
        }
        let Some(assignee) = step_of(task) else { continue };
        let id = |position: usize| draft.people[position].employee.id.clone();
        let mut after: Vec<usize> = needed.into_iter().filter_map(step_of).collect();
        after.sort_unstable();
        after.dedup();
        let after = after.into_iter().map(id).collect();
        let step = Step {
            assignee: id(assignee),
            task: task.text.clone(),
            after,
            ask_boss: task.asks_boss,
            ..Step::default()
        };
        draft.company.playbook.push(step);
    }
    let lead = &mut draft.people[0].employee;
    for (assignee, heading, reason) in [
        (
            Some(0),
            "Your own part of the work, on which your team's tasks may build",
            pick("A lead takes no step of the playbook", "负责人不承担工作流程里的步骤"),
        ),
        (
            None,
            "Hand out these tasks to whoever suits them, in this order",
            pick("Nobody is named for some tasks", "有些任务没有指定由谁来做"),
        ),
    ] {
        let (names, texts): (Vec<&str>, Vec<&str>) =
            tasks.iter().filter(|task| task.assignee == assignee).map(|task| (&*task.name, &*task.text)).unzip();
        if !names.is_empty() {
            lead.system_prompt =
                format!("{}\n\n{heading}:\n\n{}", lead.system_prompt, texts.join("\n\n")).trim().to_owned();
            let (lead, names) = (lead.display_name(), some_of(&names));
            draft.warnings.push(say!(
                "{reason}, so these are in the instructions of {lead}, who leads: {names}.",
                "{reason}，所以这些任务写进了负责人{lead}的工作说明：{names}。"
            ));
        }
    }
    Ok(())
}

fn task<'a>(draft: &Draft, name: String, entry: &'a Node, code: &str, unread: &mut Unread) -> Read<Task<'a>> {
    let fields = entry.fields(pick("a task", "任务"))?;
    let mut text = fields.read("description", Node::text)?;
    if text.is_empty() {
        return Err(entry.fault(say!("The task \"{name}\" has no description.", "任务“{name}”没有描述。")));
    }
    if let Some(expected) = fields.optional("expected_output", Node::text)? {
        text = format!("{text}\nHand in: {expected}");
    }
    let find = |given: &str| {
        let people = || draft.people.iter().map(|one| &one.employee);
        let by_id = people().position(|one| one.id == given);
        by_id.or_else(|| people().position(|one| [&one.id, &one.role].iter().any(|known| same_name(known, given))))
    };
    let assignee = match fields.get("agent") {
        Some(node) => {
            let given = one_line(&node.text()?);
            let cause = say!(
                "The task \"{name}\" is for \"{given}\", who is not among the crew's agents.",
                "任务“{name}”指定给“{given}”，但团队里没有这个人。"
            );
            // The name may be that of a Python function, which in turn names the agent.
            let by_function =
                || given.strip_suffix("_agent").and_then(find).or_else(|| find(&format!("{given}_agent")));
            Some(find(&given).or_else(by_function).ok_or_else(|| node.fault(cause))?)
        }
        None => agent_in_code(code, &name).and_then(find),
    };
    let mut context = fields.get("context");
    // Sentences here are background, and no list of tasks.
    if let Some(Node { value: Value::Text(background), .. }) = context
        && background.split(',').any(|part| part.trim().contains(' '))
    {
        text = format!("{text}\nBackground: {}", background.trim());
        context = None;
    }
    let runs_beside_others = fields.read("async_execution", Node::flag)?;
    let asks_boss = fields.read("human_input", Node::flag)?;
    unread.add(&fields);
    Ok(Task { name, text, assignee, context, runs_beside_others, asks_boss })
}

/// Finds `agent=self.writer()` in the function that makes the task.
fn agent_in_code<'a>(code: &'a str, task: &str) -> Option<&'a str> {
    let spellings = [format!("'{task}'"), format!("\"{task}\"")];
    let function = code.split("def ").find(|function| spellings.iter().any(|name| function.contains(name)))?;
    Some(pattern!(r"\bagent\s*=\s*self\.(\w+)").captures(function)?.get(1)?.as_str())
}

/// With no `context`, CrewAI hands a task the results of all that came before it. Also gives the names that are
/// no earlier task's: the crew's code may order the tasks otherwise, or have more of them.
fn needs<'a>(task: &Task, earlier: &'a [Task<'a>]) -> Read<(Vec<&'a Task<'a>>, Vec<String>)> {
    let Some(context) = task.context else {
        let all = earlier.iter().filter(|other| !(task.runs_beside_others && other.runs_beside_others));
        return Ok((all.collect(), Vec::new()));
    };
    let find = |name: &String| earlier.iter().find(|other| same_name(&other.name, name));
    let names = context.names()?;
    Ok((names.iter().filter_map(find).collect(), names.into_iter().filter(|name| find(name).is_none()).collect()))
}

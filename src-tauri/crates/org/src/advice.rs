//! What is allowed in a chart, but is probably not what the boss wants.

use bureau_words::say;

use crate::{Chart, Tool};

const ADVISED_LEVELS: usize = 3;

pub fn advice(chart: &Chart) -> Vec<String> {
    let company = chart.company();
    let mut advice = Vec::new();
    let levels = company.employees.iter().map(|one| chart.managers(&one.id).count() + 1).max().unwrap_or(1);
    let levels = levels.min(company.limits.max_depth.map_or(levels, |depth| depth as usize));
    if levels > ADVISED_LEVELS {
        advice.push(say!(
            "Work passes through {levels} levels here. Each level adds time and cost and loses detail: \
             three or fewer work best.",
            "这里的工作要经过 {levels} 层。每多一层，都更慢、更贵，也更容易丢失细节：最好不超过三层。"
        ));
    }
    for reviewer in company.employees.iter().filter(|one| !one.takes_tasks()) {
        if chart.assignees(&reviewer.id).next().is_some() {
            let name = reviewer.display_name();
            advice.push(say!(
                "{name} is a reviewer and takes no tasks, so no work reaches those below {name}.",
                "{name}是审核人，不接任务，所以{name}的下属不会收到工作。"
            ));
        }
    }
    for employee in &company.employees {
        let unknown = employee.tools.iter().filter(|name| Tool::named(name).is_none() && !name.starts_with("mcp:"));
        advice.extend(unknown.map(|name| {
            say!(
                "{} is given \"{name}\", which is no tool of Bureau's.",
                "{}被授予了“{name}”，但 Bureau 没有这个工具。",
                employee.display_name()
            )
        }));
    }
    advice
}

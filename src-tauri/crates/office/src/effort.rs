//! How many calls a goal takes, going by the chart and the playbook, if all work is accepted the first time.

use std::collections::HashMap;

use bureau_org::{Chart, Employee};

const CALLS_FOR_TOOLS: u32 = 3;
const COMMITTEE_ROUNDS: u32 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Effort {
    pub calls: u32,
    /// The longest run of calls of which each waits for the one before.
    in_a_row: u32,
}

impl Effort {
    /// A small model neither manages nor uses tools: code does that for it.
    pub fn of_goal(chart: &Chart, is_small: bool) -> Self {
        let (company, lead) = (chart.company(), chart.lead());
        let work = Self::of_task(chart, lead, is_small);
        if company.committee.is_empty() || is_small {
            return work;
        }
        let members = chart.assignees(&lead.id).count() as u32;
        Self { calls: work.calls + 1 + members * COMMITTEE_ROUNDS, in_a_row: work.in_a_row + 1 + COMMITTEE_ROUNDS }
    }

    fn of_task(chart: &Chart, employee: &Employee, is_small: bool) -> Self {
        let mut shares: Vec<(&str, &[String])> =
            chart.playbook_of(&employee.id).map(|step| (&*step.assignee, &*step.after)).collect();
        if shares.is_empty() {
            shares = chart.assignees(&employee.id).map(|one| (&*one.id, &[][..])).collect();
        }
        let reads_files = chart.company().sample_goals.iter().any(|sample| !sample.files.is_empty());
        let at_work = match () {
            () if is_small => u32::from(shares.is_empty()),
            // A plan and a closing.
            () if !shares.is_empty() => 2,
            () if !employee.tools.is_empty() => CALLS_FOR_TOOLS + 1,
            () => u32::from(reads_files) + 1,
        };
        let own = at_work + chart.reviewers(&employee.id).count() as u32;
        // Each share's effort, and when its last step ends.
        let (mut calls, mut team) = (own, HashMap::<&str, (Self, u32)>::new());
        for (assignee, after) in shares {
            let start = after.iter().filter_map(|id| team.get(id.as_str())).map(|(_, end)| *end).max().unwrap_or(0);
            let (share, end) =
                team.entry(assignee).or_insert_with(|| (Self::of_task(chart, chart.employee(assignee), is_small), 0));
            *end = start.saturating_add(share.in_a_row).max(*end);
            calls = calls.saturating_add(share.calls);
        }
        Self { calls, in_a_row: own.saturating_add(team.values().map(|(_, end)| *end).max().unwrap_or(0)) }
    }

    pub fn minutes(self, seconds_a_call: u32, slots: u32) -> u32 {
        self.in_a_row.max(self.calls.div_ceil(slots.max(1))).saturating_mul(seconds_a_call).div_ceil(60).max(1)
    }
}

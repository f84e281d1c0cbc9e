//! What to call people who worked for a company and are not in its chart.

use std::collections::{BTreeMap, HashMap};

use bureau_engine::{CompanyId, GoalId};
use bureau_org::Company;
use bureau_words::say;

use crate::reader::company_in;
use crate::{Reader, Result};

impl Reader {
    /// By id, for everyone with a scorecard. Hires, departments' people and those who have left are named as in
    /// their last goal.
    pub fn names_on_scorecards(&self, company: CompanyId) -> Result<HashMap<String, String>> {
        self.read(|records| {
            let staff = company_in(records, company)?.employees;
            let mut names: HashMap<String, String> =
                staff.iter().map(|one| (one.id.clone(), one.display_name().to_owned())).collect();
            let mut others: BTreeMap<GoalId, Vec<String>> = BTreeMap::new();
            for (id, goal) in records.last_goals_scored(company)?.into_iter().filter(|(id, _)| !names.contains_key(id))
            {
                others.entry(goal).or_default().push(id);
            }
            for (goal, ids) in others {
                let chart = records.chart(goal)?.unwrap_or_default();
                names.extend(ids.iter().map(|id| (id.clone(), name_with_department(&chart, id))));
            }
            Ok(names)
        })
    }
}

fn name_with_department(chart: &Company, id: &str) -> String {
    let name = chart.name_of(id);
    match chart.departments.iter().find(|one| one.members.iter().any(|member| member == id)) {
        Some(department) => say!("{name} ({})", "{name}（{}）", department.charter.name),
        None => name.to_owned(),
    }
}

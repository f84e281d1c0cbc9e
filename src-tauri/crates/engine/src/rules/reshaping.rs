//! A smaller team or a hire, in a goal's own chart. The company's chart stays as it is.

use std::sync::Arc;

use bureau_org::{Chart, Company, Employee, Tool, slug};
use bureau_words::{listed, pick, say};
use serde_json::Value;

use super::arguments::{self, Checked};
use crate::case::{Case, Voice};
use crate::paper::prose;
use crate::{Answer, EventKind, Matter, MatterKind, Refusal, Reshaping, TaskId};

impl Case<'_> {
    pub(super) fn set_chart(&mut self, company: Company) -> Result<(), Refusal> {
        self.folder.rows.chart = Arc::new(Chart::new(company).map_err(|problem| Refusal(problem.cause))?);
        self.folder.has_secrets |= self.chart().company().employees.iter().any(Employee::stays_here);
        self.keep_chart();
        Ok(())
    }

    /// Once, before the first plan.
    pub fn may_reshape(&self, task: TaskId) -> bool {
        let row = self.task(task);
        self.is_root(task) && row.rounds == 0 && row.reshaping.is_none() && self.may_split(task)
    }

    /// The lead can pass on only what it may use itself.
    pub fn tools_to_pass_on(&self, task: TaskId) -> Vec<&str> {
        let tools = self.employee(task).tools.iter().map(String::as_str);
        tools.filter(|name| Tool::named(name) != Some(Tool::Managing)).collect()
    }

    pub fn propose_team(&mut self, task: TaskId, arguments: &Value) -> Checked {
        let reasons = arguments::required_text(arguments, "reasons")?;
        let leave_out = arguments::texts(arguments, "leave_out");
        for id in &leave_out {
            arguments::one_of(id, &self.possible_members(task), "one of your direct reports")?;
        }
        let hire =
            (!arguments::text(arguments, "hire_role").is_empty()).then(|| self.hire(task, arguments)).transpose()?;
        if leave_out.is_empty() && hire.is_none() {
            return Err("Name someone to leave out, or a role to hire.".into());
        }
        let reshaping = Reshaping { leave_out, hire };
        Chart::new(self.reshaped(&reshaping)).map_err(|problem| problem.cause)?;
        let name = self.name(task);
        let matter = Matter {
            kind: MatterKind::Reshape,
            question: say!("May {name} change the team for this goal?", "可以让{name}为这个目标调整团队吗？"),
            evidence: prose::paragraphs([self.describe_reshaping(&reshaping), reasons]),
            risk: pick(
                "The work of anyone left out, reviews included, is not done. A hire adds to the cost. Your org chart stays as it is.",
                "不参加的员工不会再做他们的工作，审核也一样。新增员工会增加费用。你的组织架构不会改变。",
            )
            .into(),
            options: pick(["Change the team", "Keep the team as it is"], ["调整团队", "保持不变"]).map(String::from).into(),
            work: String::new(),
        };
        self.task_mut(task).reshaping = Some(reshaping);
        match self.interrupt_boss(task, say!("{name} proposes a change to the team", "{name}建议调整团队"), matter)
        {
            true => Ok(()),
            false => Err("The boss cannot be asked now. Plan with the team as it is.".into()),
        }
    }

    /// A hire joins the lead's own team, which is within any limit on depth that lets the lead delegate.
    fn hire(&self, task: TaskId, arguments: &Value) -> Checked<Employee> {
        let (lead, role) = (self.employee(task), prose::headline(&arguments::text(arguments, "hire_role")));
        let tools = arguments::texts(arguments, "hire_tools");
        for tool in &tools {
            arguments::one_of(tool, &self.tools_to_pass_on(task), "a tool that you have yourself")?;
        }
        let ids = (1..).map(|number| {
            format!("{}-{number}", Some(slug(&role)).filter(|id| !id.is_empty()).as_deref().unwrap_or("hire"))
        });
        Ok(Employee {
            id: ids.into_iter().find(|id| self.chart().find(id).is_none()).unwrap_or_default(),
            role: role.clone(),
            reports_to: Some(lead.id.clone()),
            responsibilities: arguments::required_text(arguments, "hire_duties")?,
            boundaries: lead.boundaries.clone(),
            tools,
            model: lead.model.clone(),
            private: lead.private || self.task(task).private,
            ..Employee::default()
        })
    }

    /// Whoever has already had a part in the goal stays.
    fn leaving(&self, reshaping: &Reshaping) -> Vec<&Employee> {
        let is_involved = |id: &str| {
            self.tasks().iter().any(|task| task.employee == id || task.held.iter().any(|one| one.employee == id))
        };
        let teams =
            reshaping.leave_out.iter().filter(|id| self.chart().find(id).is_some()).map(|id| self.chart().team(id));
        teams.filter(|team| !team.iter().any(|one| is_involved(&one.id))).flatten().collect()
    }

    fn reshaped(&self, reshaping: &Reshaping) -> Company {
        let (mut company, lead) = (self.chart().company().clone(), &self.goal().lead);
        if let Some(hire) = &reshaping.hire {
            // A hire is no way round the team's reviewers.
            let reviews_team =
                |one: &&mut Employee| self.chart().assignees(lead).any(|member| one.reviews.contains(&member.id));
            company.employees.iter_mut().filter(reviews_team).for_each(|one| one.reviews.push(hire.id.clone()));
            company.employees.push(Employee { reports_to: Some(lead.clone()), ..hire.clone() });
        }
        let leaving: Vec<&str> = self.leaving(reshaping).into_iter().map(|one| one.id.as_str()).collect();
        // A reviewer with nobody left to review would become a worker.
        let is_idle =
            |one: &&Employee| !one.takes_tasks() && one.reviews.iter().all(|id| leaving.contains(&id.as_str()));
        let idle = company.employees.iter().filter(is_idle).map(|one| one.id.clone());
        let idle: Vec<String> = idle.filter(|id| self.tasks().iter().all(|task| task.employee != *id)).collect();
        leaving.iter().copied().chain(idle.iter().map(String::as_str)).for_each(|id| company.remove_employee(id));
        company
    }

    fn describe_reshaping(&self, reshaping: &Reshaping) -> String {
        let leaving = listed(&self.leaving(reshaping).into_iter().map(Employee::display_name).collect::<Vec<_>>());
        let hire = reshaping.hire.clone().unwrap_or_default();
        prose::labelled([
            (pick("Left out", "不参加"), leaving.as_str()),
            (pick("Hired", "新增"), &hire.role),
            (pick("To do", "职责"), &hire.responsibilities),
            (pick("May use", "可用工具"), &listed(&hire.tools)),
        ])
    }

    pub fn answer_reshaping(&mut self, task: TaskId, answer: &Answer) {
        let reshaping = self.task(task).reshaping.clone().unwrap_or_default();
        let detail = self.describe_reshaping(&reshaping);
        let is_changed = answer.approve && self.set_chart(self.reshaped(&reshaping)).is_ok();
        if is_changed {
            let extra_calls = if reshaping.hire.is_some() { self.limits().calls_per_employee } else { 0 };
            self.goal_mut().call_cap = self.goal().call_cap.saturating_add(extra_calls);
            self.log(
                EventKind::Reshaped,
                Some(task),
                pick("The team was changed for this goal.", "已为这个目标调整了团队。"),
                detail,
            );
        }
        let ruling = match is_changed {
            true => self.language().pick("Agreed. Plan with the team as it is now.", "同意。请按现在的团队制定计划。"),
            false => self.language().pick("No. Plan with the team as it is.", "不同意。请按原有的团队制定计划。"),
        };
        let heading = self.language().pick("The boss's answer on the team", "老板对调整团队的答复");
        self.tell(task, Voice::Boss, heading, prose::paragraphs([ruling, &answer.comment]));
        self.wake(task);
    }
}

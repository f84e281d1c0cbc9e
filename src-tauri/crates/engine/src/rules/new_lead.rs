//! A goal that is under way gets another lead.

use bureau_org::{Appointment, Employee};
use bureau_words::say;

use crate::case::Case;
use crate::{EventKind, Job, Refusal, Subject, Task, TaskId, TaskState};

impl Case<'_> {
    /// Tasks and sign-offs carry on. Only a call or a tool that the former lead is in the middle of is given up.
    pub fn change_lead(&mut self, lead: Employee, mut former_reviews: Vec<String>) -> Result<(), Refusal> {
        let former = self.goal().lead.clone();
        if former == lead.id {
            return Ok(());
        }
        let (id, mut company) = (lead.id.clone(), self.chart().company().clone());
        if company.find(&id).is_none() {
            company.employees.push(Employee { decides: Vec::new(), ..lead });
        }
        company.put_in_charge(&id, &former);
        former_reviews.retain(|reviewed| company.find(reviewed).is_some());
        if !self.would_have_work(&former, &id) {
            company.appoint(&Appointment {
                employee: former.clone(),
                reviews: Some(former_reviews),
                ..Appointment::default()
            });
        }
        self.set_chart(company)?;
        self.goal_mut().lead.clone_from(&id);
        if let Some(root) = self.goal().root {
            self.hand_over(root, &former, &id);
        }
        let (new, old) = (self.chart().name(&id), self.chart().name(&former));
        let text = say!("{new} took over from {old} as the lead.", "{new}接替{old}担任负责人。");
        self.log(EventKind::Reshaped, self.goal().root, text, "");
        Ok(())
    }

    /// A reviewer takes no tasks, so a former lead who has some cannot go back to being one in this goal.
    fn would_have_work(&self, former: &str, lead: &str) -> bool {
        let is_theirs = |task: &Task| task.job == Job::Work && task.employee == former && !self.is_root(task.id);
        let passes_to_them = |&id: &u32| match &self.sign_off(id).subject {
            Subject::Plan { steps, .. } => steps.iter().any(|step| step.assignee == lead),
            _ => false,
        };
        self.tasks().iter().any(is_theirs) || self.folder.open_sign_offs.iter().any(passes_to_them)
    }

    fn hand_over(&mut self, root: TaskId, former: &str, lead: &str) {
        if self.task(root).flight.is_some() || self.actions_of(root).any(|action| !action.state.is_over()) {
            self.interrupt(root);
            self.set_state(root, TaskState::Ready);
        }
        let row = self.task_mut(root);
        (row.employee, row.window, row.turn.actions_digested) = (lead.to_owned(), None, 0);
        row.actions.clear();
        for id in self.folder.open_sign_offs.clone() {
            if let Subject::Plan { steps, .. } = &mut self.sign_off_mut(id).subject {
                steps.iter_mut().for_each(|step| step.pass(lead, former));
            }
        }
    }
}

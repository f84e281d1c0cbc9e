//! The chart that one goal works with: a project's appointments and lead, or a team of one.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{Company, Employee};

/// One employee in one project. Whatever is left empty is as in the chart.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct Appointment {
    pub employee: String,
    pub role: String,
    /// In place of their responsibilities and instructions.
    pub instructions: String,
    pub tools: Option<Vec<String>>,
    /// With an empty list, someone who reviews elsewhere takes tasks here.
    pub reviews: Option<Vec<String>>,
}

impl Appointment {
    pub fn changes_nothing(&self) -> bool {
        self.role.trim().is_empty()
            && self.instructions.trim().is_empty()
            && self.tools.is_none()
            && self.reviews.is_none()
    }
}

impl Company {
    fn find_mut(&mut self, id: &str) -> Option<&mut Employee> {
        self.employees.iter_mut().find(|one| one.id == id)
    }

    /// Staffs a project. Appointments of those who have left the company do nothing.
    pub fn staff(&mut self, lead: &str, appointments: &[Appointment]) {
        if let Some(former) = self.gives_way_to(lead) {
            self.put_in_charge(lead, &former);
        }
        for appointment in appointments {
            self.appoint(appointment);
        }
        if let Some(lead) = self.find_mut(lead) {
            lead.reviews.clear();
        }
    }

    /// Whose team someone takes over by leading: that of the head above them or, for a reviewer at the top, the usual lead's.
    fn gives_way_to(&self, lead: &str) -> Option<String> {
        let line = std::iter::successors(self.find(lead), |one| self.find(one.reports_to.as_deref()?));
        let head = line.last()?;
        let has_no_team = head.id == lead && !head.takes_tasks();
        let former = if has_no_team { self.usual_lead()? } else { head };
        (former.id != lead).then(|| former.id.clone())
    }

    /// The former lead joins the new lead's team, and takes over their steps of the playbook.
    pub fn put_in_charge(&mut self, lead: &str, former: &str) {
        for one in &mut self.employees {
            if one.id == lead {
                (one.reports_to, one.reviews) = (None, Vec::new());
            } else if one.id == former || one.reports_to.as_deref() == Some(former) {
                one.reports_to = Some(lead.to_owned());
            }
        }
        self.playbook.iter_mut().for_each(|step| step.pass(lead, former));
        self.tidy_playbook();
    }

    pub fn appoint(&mut self, appointment: &Appointment) {
        let is_here = |id: &&String| self.find(id).is_some();
        let reviews = appointment.reviews.as_ref().map(|ids| ids.iter().filter(is_here).cloned().collect::<Vec<_>>());
        let Some(employee) = self.find_mut(&appointment.employee) else { return };
        if !appointment.role.trim().is_empty() {
            employee.role = appointment.role.trim().to_owned();
        }
        if !appointment.instructions.trim().is_empty() {
            (employee.responsibilities, employee.system_prompt) = (appointment.instructions.clone(), String::new());
        }
        if let Some(tools) = &appointment.tools {
            employee.tools.clone_from(tools);
        }
        let Some(reviews) = reviews else { return };
        employee.reviews = reviews;
        // No work passes through a reviewer, so their team moves up.
        if let Some(manager) = employee.reports_to.clone().filter(|_| !employee.takes_tasks()) {
            let team = self.employees.iter_mut().filter(|one| one.reports_to.as_ref() == Some(&appointment.employee));
            team.for_each(|one| one.reports_to = Some(manager.clone()));
            self.tidy_playbook();
        }
    }

    /// Those who reported to the employee move up, and nothing is left that refers to it.
    pub fn remove_employee(&mut self, id: &str) {
        let manager = self.find(id).and_then(|one| one.reports_to.clone());
        self.employees.retain(|one| one.id != id);
        for employee in &mut self.employees {
            employee.reviews.retain(|reviewed| reviewed != id);
            if employee.reports_to.as_deref() == Some(id) {
                employee.reports_to.clone_from(&manager);
            }
        }
        self.playbook.retain(|step| step.assignee != id);
        for step in &mut self.playbook {
            step.after.retain(|needed| needed != id);
        }
    }

    /// Drops the steps that nobody can take, and waits on anyone who has no earlier step in the same team.
    pub fn tidy_playbook(&mut self) {
        let workers = self.employees.iter().filter(|one| one.takes_tasks());
        let managers: HashMap<&str, &str> =
            workers.filter_map(|one| Some((one.id.as_str(), one.reports_to.as_deref()?))).collect();
        let mut so_far: HashMap<String, &str> = HashMap::new();
        self.playbook.retain_mut(|step| {
            let Some(manager) = managers.get(step.assignee.as_str()) else { return false };
            step.after.retain(|needed| so_far.get(needed) == Some(manager));
            so_far.insert(step.assignee.clone(), manager);
            true
        });
    }

    /// One employee, under the company's rules, with nobody above or below.
    pub fn alone(&self, employee: &Employee) -> Self {
        let employee = Employee { reports_to: None, reviews: Vec::new(), department: None, ..employee.clone() };
        let checks = crate::Checks { banned_words: self.checks.banned_words.clone(), ..Default::default() };
        Self { employees: vec![employee], checks, ..self.charter() }
    }

    /// The company's name, mission, rules and limits, without its people.
    pub(crate) fn charter(&self) -> Self {
        Self {
            name: self.name.clone(),
            mission: self.mission.clone(),
            rules: self.rules.clone(),
            checks: self.checks.clone(),
            boss_decides: self.boss_decides.clone(),
            limits: self.limits.clone(),
            ..Self::default()
        }
    }
}

impl crate::Step {
    /// Whatever was `from`'s, to do or to hand over, becomes `to`'s.
    pub fn pass(&mut self, from: &str, to: &str) {
        let named = std::iter::once(&mut self.assignee).chain(&mut self.after);
        named.filter(|id| *id == from).for_each(|id| *id = to.to_owned());
    }
}

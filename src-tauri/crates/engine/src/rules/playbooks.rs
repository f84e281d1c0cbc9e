//! Managing with no model: by the playbook, or by the chart itself.

use bureau_org::{Chart, Company, Employee, Step};
use bureau_words::{Language, pick, say, say_in};

use super::MOST_ROUNDS;
use crate::case::{Case, Voice};
use crate::input::refuse;
use crate::{EventKind, Memo, PlanSource, Refusal, TaskId, TaskState};

impl Case<'_> {
    pub fn planning_failed(&mut self, task: TaskId, mistake: &str) {
        if self.task(task).team.is_empty() {
            self.log_that(
                EventKind::Retried,
                task,
                pick("gave no usable plan in two tries.", "两次都没有给出可用的计划。"),
                mistake,
            );
            return self.follow(task, &[], true);
        }
        self.log_that(
            EventKind::Retried,
            task,
            pick("gave no usable next step, and must now report.", "没有给出可用的下一步，现在必须汇报。"),
            mistake,
        );
        self.task_mut(task).rounds = MOST_ROUNDS;
        self.wake(task);
    }

    pub fn has_small_model(&self, employee: &Employee) -> bool {
        self.model_of(employee).is_some_and(|model| model.small)
    }

    /// Does for a small model, or a coding agent, what it cannot do as a manager. Says whether the task has moved on.
    pub fn manage_for_small_model(&mut self, task: TaskId) -> bool {
        if self.task(task).team.is_empty() {
            let may_split = self.may_split(task);
            if may_split {
                let playbook: Vec<Step> = self.chart().playbook_of(&self.task(task).employee).cloned().collect();
                self.follow(task, &playbook, true);
            }
            return may_split;
        }
        if let Some(reason) = self.task_mut(task).turn.sent_back_for.take() {
            let shown = self.usual_parts(task);
            let concerned = self.team(task).filter(|one| one.state == TaskState::Failed || shown.contains(&one.id));
            for member in concerned.map(|one| one.id).collect::<Vec<_>>() {
                self.send_back(
                    member,
                    Voice::Bureau,
                    self.language().pick("The work came back with this comment", "工作被退回，意见如下"),
                    &reason,
                );
            }
            return true;
        }
        let all_failed = self.team(task).all(|member| member.state == TaskState::Failed);
        if all_failed {
            let readable = self.team(task).find(|member| self.task(task).private || !member.private);
            let first_cause = readable.and_then(|member| member.failure.clone()).unwrap_or_default();
            self.fail(
                task,
                &say!("Every part of the work failed. {first_cause}", "工作的每一部分都没能完成。{first_cause}"),
            );
        }
        all_failed
    }

    /// Plans with no call, unless a plan or the work has been sent back. Says whether it did.
    pub fn reuse_playbook(&mut self, task: TaskId) -> bool {
        let row = self.task(task);
        let is_fresh = self.goal().reuses_playbook && row.rounds == 0 && row.messages.is_empty() && !row.asked_by_boss;
        if !(is_fresh && self.department(task).is_none() && self.may_split(task)) {
            return false;
        }
        let playbook: Vec<Step> = self.chart().playbook_of(&row.employee).cloned().collect();
        if !playbook.is_empty() {
            self.follow(task, &playbook, false);
        }
        !playbook.is_empty()
    }

    /// Plans by the playbook's steps for this team. With `everyone`, whoever has no step gets the goal, framed by
    /// their job.
    fn follow(&mut self, task: TaskId, playbook: &[Step], everyone: bool) {
        let has_step = |id: &str| playbook.iter().any(|step| step.assignee == id);
        let without_step =
            self.chart().assignees(&self.task(task).employee).filter(|one| everyone && !has_step(&one.id));
        let mut steps: Vec<Step> =
            playbook.iter().cloned().chain(without_step.map(|one| share_by_chart(one, self.language()))).collect();
        let row = self.task(task);
        let by_boss = || row.messages.iter().filter(|message| message.by_boss).map(|message| &message.text);
        let passed_down = row.turn.sent_back_for.iter().filter(|&reason| by_boss().all(|said| said != reason));
        let also = |comment| say_in!(self.language(), "\nAlso: {comment}", "\n另外：{comment}");
        let comments: String = by_boss().chain(passed_down).map(also).collect();
        for step in &mut steps {
            // The chart may have changed since the playbook was written.
            step.after.retain(|needed| has_step(needed));
            let is_here = |name: &String| self.attachments_held(task).any(|one| one.name == *name);
            step.attachments.take_if(|names| !names.iter().all(is_here));
            // A department is not told the goal, so its brief must hold it.
            if !self.is_root(task) || self.chart().department_of(&step.assignee).is_some() {
                step.task = say_in!(
                    self.language(),
                    "{}\nThis is part of: {}",
                    "{}\n这是以下任务的一部分：{}",
                    step.task,
                    self.task(task).brief
                );
            }
            step.task.push_str(&comments);
        }
        let source = if playbook.is_empty() { PlanSource::Chart } else { PlanSource::Playbook };
        match self.check_plan(task, steps) {
            Ok(plan) => self.propose(task, plan, source),
            Err(mistake) => {
                self.fail(task, &say!("The playbook cannot be followed. {mistake}", "无法按工作流程执行。{mistake}"))
            }
        }
    }
}

/// The company with a saved playbook in place of its own, whose sign-offs still hold. Departments keep theirs.
pub(super) fn reusing(chart: &Chart, lead: &str, playbook: &Memo, goal: &str) -> Result<Company, Refusal> {
    let mut company = chart.company().clone();
    company.playbook.retain(|step| chart.department_of(&step.assignee).is_some());
    for mut step in playbook.steps.iter().cloned() {
        step.pass(lead, &playbook.lead);
        let can_take_it = |one: &Employee| one.takes_tasks() && chart.managers(&one.id).any(|above| above.id == lead);
        if !chart.find(&step.assignee).is_some_and(can_take_it) {
            return refuse(say!(
                "That playbook has a step for {}, who takes no tasks on this team now. Edit it under Memory, or let the \
                 lead plan afresh.",
                "这个工作流程有一步是给{}的，但对方现在不在这个团队里接任务。请在“记忆”中修改它，或让负责人重新制定计划。",
                company.name_of(&step.assignee)
            ));
        }
        let task = match playbook.text == goal.trim() {
            true => step.task.clone(),
            false => say_in!(
                Language::of(goal),
                "{}\nThis was written for an earlier goal. Do the same for the present one.",
                "{}\n这一步原是为之前的目标写的。请针对现在的目标做同样的事。",
                step.task
            ),
        };
        let ask_boss = step.ask_boss || chart.steps_of(&step.assignee).any(|usual| usual.ask_boss);
        company.playbook.push(Step { task, ask_boss, ..step });
    }
    company.tidy_playbook();
    Ok(company)
}

fn share_by_chart(employee: &Employee, language: Language) -> Step {
    let task = say_in!(
        language,
        "Do your part of the goal, as {}. {}",
        "作为{}，完成目标中属于你的部分。{}",
        employee.role,
        employee.responsibilities
    );
    Step {
        assignee: employee.id.clone(),
        title: employee.role.clone(),
        task: task.trim_end().to_owned(),
        ..Step::default()
    }
}

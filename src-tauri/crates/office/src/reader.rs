//! Everything that can be read. Reading needs no ownership of the data folder.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use bureau_engine::{CompanyId, Goal, GoalId, Job, Scope, SignOff, Task, TaskId};
use bureau_models::{ChildSpawner, Models};
use bureau_org::{Chart, Company};
use bureau_store::{CompanyRow, LogEntry, Records};
use bureau_words::{pick, say};

use crate::machine::{Machine, ThisMachine};
use crate::{
    BudgetRow, Error, Exchange, GoalView, Result, SavedCompany, SignOffRow, TaskView, model_settings, writing,
};

pub struct Reader {
    pub(crate) data: PathBuf,
    pub(crate) machine: Arc<dyn Machine>,
    records: Mutex<Records>,
    /// The office's own, where there is an office.
    models: Option<Arc<Models>>,
}

pub(crate) fn no_goal(id: GoalId) -> Error {
    Error::bad_input(say!("There is no goal {id}.", "没有目标 {id}。"))
}

pub(crate) fn company_in(records: &Records, id: CompanyId) -> Result<Company> {
    records.company(id)?.ok_or_else(|| Error::bad_input(pick("That company is not there.", "找不到这家公司。")))
}

pub(crate) fn check_employee(company: &Company, id: &str) -> Result<()> {
    let missing = || Error::bad_input(say!("The company has no employee \"{id}\".", "公司里没有员工“{id}”。"));
    company.find(id).map(drop).ok_or_else(missing)
}

impl Reader {
    pub fn open(data: &Path) -> Result<Self> {
        Ok(Self {
            data: std::path::absolute(data).map_err(Error::bad_input)?,
            records: Mutex::new(Records::open(data)?),
            machine: Arc::new(ThisMachine),
            models: None,
        })
    }

    pub(crate) fn with_models(self, models: Arc<Models>) -> Self {
        Self { models: Some(models), ..self }
    }

    pub(crate) fn on(self, machine: Arc<dyn Machine>) -> Self {
        Self { machine, ..self }
    }

    /// In the boss's time zone.
    pub fn now(&self) -> jiff::Zoned {
        self.machine.now()
    }

    pub fn data_folder(&self) -> &Path {
        &self.data
    }

    pub fn clock(&self) -> bureau_engine::Clock {
        self.machine.clock()
    }

    pub(crate) fn read<T>(&self, read: impl FnOnce(&Records) -> Result<T>) -> Result<T> {
        self.records.lock().unwrap_or_else(PoisonError::into_inner).at_one_moment(read)
    }

    /// The most recently used first.
    pub fn companies(&self) -> Result<Vec<CompanyRow>> {
        self.read(|records| Ok(records.companies()?))
    }

    pub fn company_named(&self, name: &str) -> Result<Option<CompanyId>> {
        self.read(|records| Ok(records.company_named(name)?))
    }

    pub fn company(&self, id: CompanyId) -> Result<SavedCompany> {
        let chart = Chart::new(self.read(|records| company_in(records, id))?)?;
        Ok(SavedCompany { id, warnings: self.warnings(&chart)?, company: chart.company().clone() })
    }

    /// What is allowed, but will probably not work as the boss expects.
    pub fn warnings(&self, chart: &Chart) -> Result<Vec<String>> {
        let mut warnings = bureau_org::advice(chart);
        let mut chosen: Vec<&str> = chart.company().employees.iter().filter_map(|one| one.model.as_deref()).collect();
        chosen.sort_unstable();
        chosen.dedup();
        if !chosen.is_empty() {
            let own = || Ok::<_, Error>(Models::new(Arc::new(ChildSpawner), self.read(model_settings::stored)?));
            let known = self.models.clone().map_or_else(own, Ok)?.profiles();
            let agents = self.agents()?.into_iter().map(|program| program.name);
            let tiers = ["smart", "fast", "private"].map(String::from);
            let known: Vec<String> = known.into_iter().map(|model| model.name).chain(agents).chain(tiers).collect();
            chosen.retain(|name| !known.iter().any(|known| known.eq_ignore_ascii_case(name)));
            warnings.extend(chosen.iter().map(|name| {
                say!(
                    "No model named \"{name}\" is set up, so the default is used.",
                    "没有名为“{name}”的模型，将使用默认模型。"
                )
            }));
        }
        let tools = self.tool_settings()?;
        for employee in &chart.company().employees {
            let servers = employee
                .mcp_servers()
                .filter(|name| !tools.mcp_servers.iter().any(|one| one.name.eq_ignore_ascii_case(name)));
            let skills = employee
                .skills
                .iter()
                .filter(|name| !tools.skills.iter().any(|one| one.name.eq_ignore_ascii_case(name)));
            let missing = servers.chain(skills.map(String::as_str));
            warnings.extend(missing.map(|name| {
                say!(
                    "{} is given \"{name}\", which is not set up.",
                    "给{}配了“{name}”，但它还没有设置好。",
                    employee.display_name()
                )
            }));
        }
        Ok(warnings)
    }

    pub fn export_company(&self, id: CompanyId, path: &Path) -> Result<()> {
        writing::write_company(&self.read(|records| company_in(records, id))?, path)
    }

    /// One page, the newest first.
    pub fn goals(&self, company: CompanyId, before: Option<GoalId>) -> Result<Vec<Goal>> {
        self.read(|records| Ok(records.goals(company, before)?))
    }

    pub fn goal_row(&self, goal: GoalId) -> Result<Goal> {
        self.read(|records| records.goal(goal)?.ok_or_else(|| no_goal(goal)))
    }

    pub fn goal(&self, goal: GoalId) -> Result<GoalView> {
        self.read(|records| goal_view(records, goal))
    }

    pub fn task(&self, goal: GoalId, task: TaskId) -> Result<TaskView> {
        self.read(|records| {
            let missing = || Error::bad_input(say!("Goal {goal} has no task {task}.", "目标 {goal} 没有任务 {task}。"));
            task_view(records, records.task(goal, task)?.ok_or_else(missing)?)
        })
    }

    /// Every open sign-off, the oldest first.
    pub fn waiting(&self) -> Result<Vec<SignOffRow>> {
        self.waiting_in_full()?.iter().map(|one| Ok(SignOffRow::of(one, &self.goal_row(one.goal)?))).collect()
    }

    /// Without a deliverable's text.
    pub fn last_sign_off_in_brief(&self, goal: GoalId) -> Result<Option<SignOff>> {
        self.read(|records| Ok(records.last_sign_off_in_brief(goal)?))
    }

    pub fn waiting_in_full(&self) -> Result<Vec<SignOff>> {
        self.read(|records| Ok(records.open_sign_offs()?))
    }

    pub fn conversation(&self, goal: GoalId, employee: &str) -> Result<Vec<Exchange>> {
        let tasks = self.read(|records| Ok(records.tasks(goal)?))?;
        let talks = tasks.into_iter().filter(|task| task.job == Job::Talk && task.employee == employee);
        let exchange = |task: Task| Exchange {
            task: task.id,
            said: task.brief,
            failure: task.failure.or((task.state.is_over() && task.report.is_none())
                .then(|| pick("The goal was stopped.", "目标已停止。").into())),
            reply: task.report.map(|report| report.result),
        };
        Ok(talks.map(exchange).collect())
    }

    /// The month, each project, then each employee.
    pub fn budgets(&self, company: CompanyId) -> Result<Vec<BudgetRow>> {
        let clock = self.clock();
        self.read(|records| {
            let projects = records.projects(company)?.into_iter().map(|one| one.name);
            let employees = company_in(records, company)?.employees.into_iter();
            let scopes = std::iter::once(Scope::Month { company })
                .chain(projects.map(|project| Scope::Project { company, project }))
                .chain(employees.map(|one| Scope::Employee { company, employee: one.id }));
            let books = records.books(&clock)?;
            let row =
                |scope| BudgetRow { limit: books.limit(&scope), spent: books.spent(&scope, clock.month()), scope };
            Ok(scopes.map(row).collect())
        })
    }

    pub fn log(&self, goal: GoalId) -> Result<Vec<LogEntry>> {
        self.read(|records| Ok(records.log(records.goal(goal)?.ok_or_else(|| no_goal(goal))?.id)?))
    }

    /// One page of the whole audit trail. An empty page is the end.
    pub fn log_after(&self, seq: u32) -> Result<Vec<LogEntry>> {
        self.read(|records| Ok(records.log_after(seq)?))
    }
}

pub(crate) fn goal_view(records: &Records, id: GoalId) -> Result<GoalView> {
    let (goal, company) = records.goal(id)?.zip(records.chart(id)?).ok_or_else(|| no_goal(id))?;
    Ok(GoalView {
        goal,
        company,
        attachments: records.attachments(id)?,
        tasks: records.tasks(id)?.iter().map(Into::into).collect(),
        sign_offs: records.sign_offs(id)?,
        questions: records.questions(id)?,
        log: records.log(id)?,
    })
}

pub(crate) fn task_view(records: &Records, task: Task) -> Result<TaskView> {
    let actions = task.actions.iter().map(|&id| records.action(task.goal, id)).collect::<Result<Vec<_>, _>>()?;
    Ok(TaskView {
        actions: actions.into_iter().flatten().map(Into::into).collect(),
        row: (&task).into(),
        calls: records.calls(task.goal, task.id)?.into_iter().map(Into::into).collect(),
        brief: task.brief,
        messages: task.messages,
        objections: task.objections,
        report: task.report,
    })
}

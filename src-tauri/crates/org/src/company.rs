use bureau_calls::Money;
use serde::{Deserialize, Serialize};
use specta::Type;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct Company {
    pub name: String,
    /// For the boss, when choosing a company. No model sees it.
    pub description: String,
    pub mission: String,
    /// House rules, which every call carries.
    pub rules: Vec<String>,
    /// Banned words hold for everyone; sections and length hold for the deliverable.
    pub checks: Checks,
    /// Matters that nobody but the boss may decide.
    pub boss_decides: Vec<String>,
    /// What the lead must put to a committee before it plans a goal. Usually nothing.
    #[serde(default)]
    pub committee: String,
    pub limits: Limits,
    pub employees: Vec<Employee>,
    pub playbook: Vec<Step>,
    #[serde(default)]
    #[specta(optional)]
    pub departments: Vec<crate::Department>,
    pub sample_goals: Vec<SampleGoal>,
}

impl Company {
    pub fn find(&self, id: &str) -> Option<&Employee> {
        self.employees.iter().find(|one| one.id == id)
    }

    /// Who gets a goal unless the boss picks another.
    pub fn usual_lead(&self) -> Option<&Employee> {
        self.employees.iter().find(|one| one.reports_to.is_none() && one.takes_tasks())
    }

    /// For showing. An id that is not there stands for itself.
    pub fn name_of<'a>(&'a self, id: &'a str) -> &'a str {
        self.find(id).map_or(id, Employee::display_name)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct Employee {
    pub id: String,
    /// May be empty; see [`Employee::display_name`].
    pub name: String,
    pub role: String,
    /// An employee's id, or nothing for those who report to the boss.
    pub reports_to: Option<String>,
    pub responsibilities: String,
    pub system_prompt: String,
    pub boundaries: Vec<String>,
    /// The names of [`Tool`]s, and `mcp:` with the name of an MCP server.
    pub tools: Vec<String>,
    /// The names of skills that the boss has set up.
    pub skills: Vec<String>,
    /// A model's name, a coding agent's, or a tier: `smart`, `fast`, `private`.
    pub model: Option<String>,
    pub temperature: Option<f64>,
    /// The fields of what this employee hands in. With none, it is free text.
    pub output_schema: Vec<OutputField>,
    pub checks: Checks,
    /// Whose reports this employee judges. Whoever reviews anyone takes no tasks.
    pub reviews: Vec<String>,
    pub stance: Stance,
    /// The boss signs this employee's work before it moves on.
    pub ask_boss: bool,
    /// Whatever this employee sees or writes stays on this computer.
    pub private: bool,
    /// Matters that are this employee's to decide.
    pub decides: Vec<String>,
    /// The name of a saved company, which works under this employee as a department.
    #[serde(default)]
    #[specta(optional)]
    pub department: Option<String>,
}

impl Employee {
    pub fn display_name(&self) -> &str {
        if self.name.is_empty() { &self.role } else { &self.name }
    }

    pub fn takes_tasks(&self) -> bool {
        self.reviews.is_empty()
    }

    /// Naming the private tier is as good as the mark.
    pub fn stays_here(&self) -> bool {
        self.private || self.model.as_ref().is_some_and(|model| model.eq_ignore_ascii_case("private"))
    }

    pub fn has(&self, tool: Tool) -> bool {
        self.tools.iter().any(|name| Tool::named(name) == Some(tool))
    }

    pub fn mcp_servers(&self) -> impl Iterator<Item = &str> {
        self.tools.iter().filter_map(|name| name.strip_prefix("mcp:")).map(str::trim)
    }

    pub fn has_mcp_server(&self, server: &str) -> bool {
        self.mcp_servers().any(|name| name.eq_ignore_ascii_case(server))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    /// Reading, listing and searching the project's folder.
    ReadFile,
    WriteFile,
    Search,
    FetchPage,
    RunCommand,
    /// What every manager can do, listed or not.
    Managing,
}

impl Tool {
    pub fn named(name: &str) -> Option<Self> {
        let tools = [
            ("read_file", Self::ReadFile),
            ("write_file", Self::WriteFile),
            ("search", Self::Search),
            ("fetch_page", Self::FetchPage),
            ("run_command", Self::RunCommand),
            ("delegate", Self::Managing),
            ("summarize", Self::Managing),
        ];
        tools.into_iter().find(|(known, _)| crate::yaml::same_name(known, name)).map(|(_, tool)| tool)
    }
}

/// How an employee reviews.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Stance {
    /// Judges against the criteria.
    #[default]
    Reviewer,
    /// Only looks for holes, once for each piece of work.
    RedTeam,
    /// Objects to each claim that is wrong or has no support.
    FactChecker,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct OutputField {
    pub name: String,
    pub kind: FieldKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum FieldKind {
    Any,
    String,
    List,
    Number,
}

/// The rules that code checks, without asking a model.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Checks {
    pub banned_words: Vec<String>,
    pub required_sections: Vec<String>,
    pub min_words: Option<u32>,
    pub max_words: Option<u32>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Limits {
    /// What a goal may cost, unless the boss gives it a budget of its own.
    pub goal_budget: Money,
    /// A goal's cap on calls is this many for each employee, and four times as many for one who uses tools.
    pub calls_per_employee: u32,
    /// How long one call may take.
    pub call_seconds: u32,
    /// How often one piece of work may be sent back before it goes to the boss.
    pub redos: u32,
    /// The most levels that work passes through, the lead included. With none, as many as the chart has.
    pub max_depth: Option<u32>,
    /// A manager below the lead does a task itself when it is described in fewer words than this.
    pub smallest_split_words: u32,
    /// The lead compares the work with the goal after this many rounds of its team's work.
    pub drift_rounds: u32,
    /// These two are for the whole company, and are divided down the chart.
    pub searches_per_day: u32,
    pub writes_per_day: u32,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            goal_budget: Money::from_cents(500),
            calls_per_employee: 12,
            call_seconds: 600,
            redos: 2,
            max_depth: None,
            smallest_split_words: 0,
            drift_rounds: 3,
            searches_per_day: 100,
            writes_per_day: 50,
        }
    }
}

/// One line of a plan or a playbook.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Step {
    pub assignee: String,
    /// The heading of this part in the document. May be empty.
    pub title: String,
    pub task: String,
    /// The assignees whose results this step needs.
    pub after: Vec<String>,
    /// The names of the attachments that this step is handed. With no list, all that its manager has.
    pub attachments: Option<Vec<String>>,
    /// The result goes into the document even though a later step builds on it.
    pub keep: bool,
    /// The boss signs the result before it moves on.
    pub ask_boss: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SampleGoal {
    pub goal: String,
    pub criteria: Vec<String>,
    /// The names of the sample files that go with it; see [`crate::sample_file`].
    pub files: Vec<String>,
}

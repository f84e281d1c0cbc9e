//! The moves that are legal for a task now, as flat schemas. Every word here is paid for in every call.

use bureau_calls::MoveSpec;
use bureau_org::{FieldKind, Stance};

use super::schema::{Fields, Shape, choice, described, integer, list, of_type, offer, text};
use crate::case::Case;
use crate::rules::{MOST_QUESTIONS, MOST_ROUNDS};
use crate::{Job, TaskId};

pub const DELEGATE: &str = "delegate";
pub const REPORT: &str = "report";
pub const SEND_BACK: &str = "send_back";
pub const READ_FILE: &str = "read_file";
pub const VERDICT: &str = "verdict";
pub const ESCALATE: &str = "escalate";
pub const ASK: &str = "ask";
pub const CONVENE: &str = "convene";
pub const DECIDE: &str = "decide";
pub const ADVISE: &str = "advise";
pub const REPLY: &str = "reply";
pub const PROPOSE_TEAM: &str = "propose_team";
/// Every move that is not the use of a tool.
pub const OF_THE_ORGANISATION: [&str; 11] =
    [DELEGATE, REPORT, SEND_BACK, VERDICT, ESCALATE, ASK, CONVENE, DECIDE, ADVISE, REPLY, PROPOSE_TEAM];

impl Case<'_> {
    pub(super) fn moves(&self, task: TaskId, plain: bool) -> Vec<MoveSpec> {
        let row = self.task(task);
        let may_ask = !plain && row.questions_asked < MOST_QUESTIONS;
        let may_convene = !plain && self.possible_members(task).len() > 1;
        let offers = match row.job {
            Job::Work | Job::Talk | Job::Digest if plain => vec![],
            Job::Talk | Job::Digest => {
                vec![Some(offer(REPLY, "Give your answer.", Fields::new().required("text", text())))]
            }
            Job::Work if self.must_convene(task) => vec![Some(self.convene_move(task))],
            Job::Work => vec![
                self.may_delegate(task).then(|| self.delegate_move(task)),
                Some(self.report_move(task)),
                self.send_back_move(task),
                (self.is_root(task) && row.rounds + row.questions_asked == 0 && row.messages.is_empty()).then(ask_move),
                (may_ask && may_convene && self.may_split(task)).then(|| self.convene_move(task)),
                may_ask.then(|| self.escalate_move(task)),
                self.may_reshape(task).then(|| self.propose_team_move(task)),
            ],
            Job::Review => {
                vec![Some(verdict_move(self.employee(task).stance)), may_ask.then(|| self.escalate_move(task))]
            }
            Job::CheckDrift | Job::Grant { .. } => vec![Some(verdict_move(Stance::Reviewer))],
            Job::Decide { question } => vec![
                Some(offer(DECIDE, "Settle it.", Fields::new().required("answer", text()).required("reasons", text()))),
                (may_convene && self.question(question).committee.is_none()).then(|| self.convene_move(task)),
                (!plain).then(|| {
                    offer(ESCALATE, "Pass it to your own manager.", Fields::new().required("question", text()))
                }),
            ],
            Job::Advise { question } => vec![Some(advise_move(self.question(question).options.len()))],
        };
        let tools =
            if !plain && matches!(row.job, Job::Work | Job::Review) { self.tool_moves(task) } else { Vec::new() };
        offers.into_iter().flatten().chain(tools).collect()
    }

    pub fn may_delegate(&self, task: TaskId) -> bool {
        self.task(task).rounds < MOST_ROUNDS && self.may_split(task)
    }

    fn delegate_move(&self, task: TaskId) -> MoveSpec {
        let assignees: Vec<&str> = self.chart().assignees(&self.task(task).employee).map(|one| &*one.id).collect();
        let subtask = Fields::new()
            .required("assignee", choice(&assignees))
            .required("task", text())
            .optional("title", described(text(), "Its heading in the document"))
            .optional("after", described(list(text()), "Assignees whose results it needs"));
        let subtask = match self.attachments_held(task).next() {
            Some(_) => {
                subtask.optional("attachments", described(list(text()), "The files that it is handed. Default: all"))
            }
            None => subtask,
        };
        let subtask = match self.task(task).team.is_empty() {
            true => subtask,
            false => subtask.optional(
                "replaces",
                described(text(), "The file name of a part, done or failed, whose place it takes"),
            ),
        };
        let purpose = match self.task(task).team.is_empty() {
            true => "Split the task among your team.",
            false => "Hand out more work.",
        };
        offer(DELEGATE, purpose, Fields::new().required("subtasks", list(subtask.into())))
    }

    fn report_move(&self, task: TaskId) -> MoveSpec {
        let mut fields = Fields::new()
            .required("status", choice(&["done", "failed", "needs_help"]))
            .required("summary", described(text(), "At most 500 characters"))
            .required("result", self.result_schema(task))
            .optional("notes", text());
        if !self.task(task).team.is_empty() {
            let purpose =
                "Assignees whose results follow yours, in order. Default: those that no other task came after";
            fields = fields.optional("include", described(list(text()), purpose));
        }
        if self.is_root(task) && !self.goal().criteria.is_empty() {
            let answer = Fields::new()
                .required("number", integer())
                .required("status", choice(&["met", "not_met", "unknown"]))
                .required("where", described(text(), "The section that shows it"));
            fields = fields.required("criteria", described(list(answer.into()), "An honest answer to each criterion"));
        }
        if self.reports_to_the_outside(task) {
            let purpose = "Your manager may see nothing else. Leave out every name, figure and confidential detail";
            fields = fields.optional("redacted_summary", described(text(), purpose));
        }
        if self.open_objections(task).next().is_some() {
            let answer = Fields::new().required("objection", integer()).required("answer", text());
            fields = fields.required("answers", list(answer.into()));
        }
        offer(REPORT, "Hand in the work.", fields)
    }

    fn result_schema(&self, task: TaskId) -> Shape<'_> {
        let schema = &self.employee(task).output_schema;
        if schema.is_empty() {
            return text();
        }
        let kind = |kind| match kind {
            FieldKind::Any | FieldKind::String => text(),
            FieldKind::List => list(text()),
            FieldKind::Number => of_type("number"),
        };
        schema.iter().fold(Fields::new(), |fields, field| fields.required(&field.name, kind(field.kind))).into()
    }

    fn send_back_move(&self, task: TaskId) -> Option<MoveSpec> {
        let assignees = self.returnable(task);
        (!assignees.is_empty() && self.task(task).rounds < MOST_ROUNDS).then(|| {
            let fields = Fields::new().required("assignee", choice(&assignees)).required("reasons", text());
            offer(SEND_BACK, "Have one part done again.", fields)
        })
    }

    pub(super) fn read_result_move(&self, task: TaskId) -> Option<MoveSpec> {
        let paths: Vec<String> = self.openable(task).into_iter().map(|paper| self.path_of(paper)).collect();
        // What has been condensed for length cannot be opened whole.
        (!paths.is_empty() && self.task(task).turn.digests.is_empty())
            .then(|| offer(READ_FILE, "Read a full result.", Fields::new().required("path", choice(&paths))))
    }

    fn question_fields(&self, task: TaskId) -> Fields<'static> {
        let fields = Fields::new()
            .required("question", text())
            .optional("evidence", text())
            .optional("risk", text())
            .optional("options", list(text()));
        match self.matters_of_others(task).as_slice() {
            [] => fields,
            matters => fields.optional("matters", described(list(choice(matters)), "Those that it touches")),
        }
    }

    fn escalate_move(&self, task: TaskId) -> MoveSpec {
        let fields = match self.counterparts(task).as_slice() {
            [] => self.question_fields(task),
            ids => self.question_fields(task).optional("against", described(choice(ids), "Whom you disagree with")),
        };
        offer(ESCALATE, "Ask for a decision, only if you cannot go on without it.", fields)
    }

    fn propose_team_move(&self, task: TaskId) -> MoveSpec {
        let fields = Fields::new()
            .required("reasons", text())
            .optional("leave_out", list(choice(&self.possible_members(task))))
            .optional("hire_role", text())
            .optional("hire_duties", text());
        let fields = match self.tools_to_pass_on(task).as_slice() {
            [] => fields,
            tools => fields.optional("hire_tools", list(choice(tools))),
        };
        offer(
            PROPOSE_TEAM,
            "Ask the boss for a smaller team or a hire, only if this team does not fit the goal.",
            fields,
        )
    }

    fn convene_move(&self, task: TaskId) -> MoveSpec {
        let fields = if self.task(task).job == Job::Work { self.question_fields(task) } else { Fields::new() };
        let fields = fields.required("members", list(choice(&self.possible_members(task))));
        offer(CONVENE, "Have a committee settle a question that crosses fields.", fields)
    }
}

fn ask_move() -> MoveSpec {
    let fields = Fields::new().required("questions", list(text()));
    offer(ASK, "Put one batch of questions to the boss, only if the goal is too unclear to plan.", fields)
}

fn verdict_move(stance: Stance) -> MoveSpec {
    let fields = Fields::new().required("accept", of_type("boolean")).required("reasons", text());
    let fields = if stance == Stance::Reviewer { fields } else { fields.required("objections", list(text())) };
    offer(VERDICT, "Judge the work.", fields)
}

fn advise_move(options: usize) -> MoveSpec {
    let fields = match options {
        0 => Fields::new().required("proposal", text()),
        _ => Fields::new()
            .optional("option", described(integer(), "The number of the option that you back"))
            .optional("proposal", text()),
    };
    offer(ADVISE, "Give your opinion.", fields.required("reasons", text()))
}

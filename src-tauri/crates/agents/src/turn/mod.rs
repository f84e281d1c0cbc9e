//! One piece of work, from the brief to the answer.

mod brief;
mod timeline;
mod words;

use std::collections::{HashMap, HashSet};
use std::pin::pin;

use agent_client_protocol::v1::schema::{
    PromptRequest, SessionUpdate, StopReason, ToolCall, ToolCallId, ToolCallStatus, ToolCallUpdate,
};
use bureau_calls::{Reply, Request};
use bureau_models::moves;
use bureau_tools::Desk;
use bureau_words::pick;
use futures::StreamExt;
use futures::channel::mpsc;

use self::timeline::Timeline;
use self::words::Words;
use crate::Supervisor;
use crate::gate::{self, Action};
use crate::session::{Event, Question, Session};
use crate::trouble::Trouble;

pub async fn take(
    session: &mut Session,
    desk: &Desk,
    request: &Request,
    supervisor: &dyn Supervisor,
) -> Result<Reply, Trouble> {
    session.get_ready().await?;
    let prompt = PromptRequest::new(session.id.clone(), brief::brief(request, session.sees_pictures));
    let mut ending = pin!(session.link.connection.send_request(prompt).block_task());

    // The boss gets one question at a time, while the program is still listened to.
    let (questions, waiting) = mpsc::unbounded();
    let mut answering = pin!(waiting.for_each(|(question, action)| answer(question, action, desk, supervisor)));
    let mut turn = Turn::new(desk, supervisor, questions);
    let ended = loop {
        tokio::select! {
            ended = &mut ending => break ended,
            () = &mut answering => return Err(Trouble::Stopped),
            event = session.link.events.recv() => {
                let Some(event) = event else { break ending.await };
                session.note_mode(&event);
                session.keep_it_asking().await?;
                turn.follow(event)?;
            }
        }
    };
    // All that was sent before the end has arrived, but may not have been looked at.
    while let Ok(event) = session.link.events.try_recv() {
        session.note_mode(&event);
        session.keep_it_asking().await?;
        turn.follow(event)?;
    }

    let reply = ended.map_err(Trouble::from).and_then(|ended| turn.reply(ended.stop_reason, request));
    if matches!(reply, Err(Trouble::Reported(_) | Trouble::Declined)) {
        // The cause may lie in the conversation, such as its length, and would then spoil all later work.
        session.bookmark.forget();
    }
    reply
}

async fn answer(question: Box<Question>, action: Action, desk: &Desk, supervisor: &dyn Supervisor) {
    let is_allowed = gate::permits(action, desk, supervisor).await;
    if !question.answer(is_allowed) && is_allowed {
        supervisor.progress(pick(
            "wanted a lasting permission, which Bureau never gives, so the step was left out.",
            "想要一项长期授权，而 Bureau 从不给予，所以跳过了这一步。",
        ));
    }
}

struct Turn<'a> {
    desk: &'a Desk,
    supervisor: &'a dyn Supervisor,
    questions: mpsc::UnboundedSender<(Box<Question>, Action)>,
    words: Words,
    timeline: Timeline<'a>,
    /// Each message about a call holds only what is new.
    calls: HashMap<ToolCallId, ToolCall>,
    asked: HashSet<ToolCallId>,
}

impl<'a> Turn<'a> {
    fn new(
        desk: &'a Desk,
        supervisor: &'a dyn Supervisor,
        questions: mpsc::UnboundedSender<(Box<Question>, Action)>,
    ) -> Self {
        let (words, timeline) = (Words::default(), Timeline::new(supervisor));
        Self { desk, supervisor, questions, words, timeline, calls: HashMap::new(), asked: HashSet::new() }
    }

    fn follow(&mut self, event: Event) -> Result<(), Trouble> {
        match event {
            Event::Question(question) => {
                let update = question.request.tool_call.clone();
                self.words.discard();
                self.asked.insert(update.tool_call_id.clone());
                let action = Action::of(self.merge(update));
                let _ = self.questions.unbounded_send((question, action));
            }
            Event::Update(update) => match *update {
                SessionUpdate::AgentMessageChunk(chunk) => self.words.hear(chunk, self.supervisor),
                SessionUpdate::Plan(plan) => {
                    self.words.pause();
                    self.timeline.plan(&plan);
                }
                SessionUpdate::ToolCall(call) => {
                    self.words.discard();
                    self.follow_call(call.into())?;
                }
                SessionUpdate::ToolCallUpdate(update) => self.follow_call(update)?,
                _ => {}
            },
        }
        Ok(())
    }

    fn merge(&mut self, update: ToolCallUpdate) -> &ToolCall {
        let call = self.calls.entry(update.tool_call_id).or_insert_with_key(|id| ToolCall::new(id.clone(), ""));
        call.update(update.fields);
        call
    }

    fn follow_call(&mut self, update: ToolCallUpdate) -> Result<(), Trouble> {
        let id = update.tool_call_id.clone();
        let status = self.merge(update).status;
        if matches!(status, ToolCallStatus::Completed | ToolCallStatus::Failed)
            && let Some(call) = self.calls.remove(&id)
        {
            let (action, has_succeeded) = (Action::of(&call), status == ToolCallStatus::Completed);
            self.timeline.ended(&action, &self.desk.folder, has_succeeded);
            // A rule in the program's own settings can let it skip asking in any mode.
            if has_succeeded && !self.asked.contains(&id) && gate::had_to_ask(&action, self.desk) {
                return Err(Trouble::DidNotAsk(timeline::wordings(&action, &self.desk.folder).0));
            }
        }
        Ok(())
    }

    fn reply(&self, reason: StopReason, request: &Request) -> Result<Reply, Trouble> {
        let ran_out = match reason {
            StopReason::EndTurn => false,
            StopReason::MaxTokens | StopReason::MaxTurnRequests => true,
            StopReason::Refusal => return Err(Trouble::Declined),
            _ => return Err(Trouble::Stopped),
        };
        Ok(Reply { cut_off: ran_out || self.words.is_cut, ..moves::read(&self.words.last, &request.moves) })
    }
}

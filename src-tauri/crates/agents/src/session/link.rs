//! The connection to one process, kept up by a task of its own.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use agent_client_protocol::v1::schema::{RequestPermissionRequest, SessionNotification, SessionUpdate};
use agent_client_protocol::v1::{ConnectionTo, Responder};
use agent_client_protocol::{Agent, Client, Error, Lines, UntypedMessage, on_receive_notification, on_receive_request};
use bureau_tools::child::Ends;
use futures::future::ready;
use futures::{SinkExt, TryStreamExt};
use tokio::process::{ChildStdin, ChildStdout};
use tokio::sync::{OwnedMutexGuard, mpsc, oneshot};
use tokio::time::{sleep, timeout};
use tokio_util::codec::{FramedRead, FramedWrite, LinesCodec};
use tokio_util::sync::CancellationToken;

use super::question::Question;
use crate::process::{Pipes, Process};
use crate::trouble::Trouble;

const MOST_MESSAGE_BYTES: usize = 32 << 20;
/// What a program says between two pieces of work waits unread, so one that says more than this is ended.
const MOST_BYTES_AT_REST: usize = 1 << 20;
/// For the last messages to cross, and then again for the program to save its session and leave.
const GRACE: Duration = Duration::from_millis(250);

pub enum Event {
    Update(Box<SessionUpdate>),
    Question(Box<Question>),
}

/// Dropping it ends the process.
pub struct Link {
    pub connection: ConnectionTo<Agent>,
    pub events: mpsc::UnboundedReceiver<Event>,
    pub stop: CancellationToken,
    /// How many more bytes the program may send.
    allowance: Arc<AtomicUsize>,
}

impl Link {
    /// `alive` is held until the last of the process is gone.
    pub async fn open(
        (mut process, pipes): (Process, Pipes),
        stop: CancellationToken,
        alive: OwnedMutexGuard<()>,
    ) -> Result<Self, Trouble> {
        let (to_events, events) = mpsc::unbounded_channel();
        let (to_opener, opened) = oneshot::channel();
        let (stopped, unless_opened) = (stop.clone(), stop.drop_guard());
        let allowance = Arc::new(AtomicUsize::new(usize::MAX));
        let left = allowance.clone();
        tokio::spawn(async move {
            let mut complaints = Ends::new(4000);
            let living = async {
                let ending = async {
                    stopped.run_until_cancelled(process.exited()).await;
                    sleep(GRACE).await;
                };
                tokio::select! {
                    _ = talk(pipes.input, pipes.output, left, to_events, to_opener) => {}
                    () = ending => {}
                }
                stopped.cancel();
                let _ = timeout(GRACE, process.exited()).await;
            };
            let listening = async {
                complaints.listen(pipes.complaints).await;
                std::future::pending().await
            };
            tokio::select! {
                () = living => {}
                () = listening => {}
            }
            tracing::debug!(said = complaints.text(), "a coding agent ended");
            tokio::task::spawn_blocking(move || {
                drop(process);
                drop(alive);
            });
        });
        let connection = opened.await.map_err(|_| Trouble::NoGreeting)?;
        Ok(Self { connection, events, stop: unless_opened.disarm(), allowance })
    }

    pub fn set_at_rest(&self, is_at_rest: bool) {
        self.allowance.store(if is_at_rest { MOST_BYTES_AT_REST } else { usize::MAX }, Ordering::Relaxed);
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.stop.cancel();
    }
}

/// Runs until the program's output ends.
async fn talk(
    input: ChildStdin,
    output: ChildStdout,
    allowance: Arc<AtomicUsize>,
    events: mpsc::UnboundedSender<Event>,
    opener: oneshot::Sender<ConnectionTo<Agent>>,
) -> Result<(), Error> {
    let outgoing = SinkExt::<String>::sink_map_err(FramedWrite::new(input, LinesCodec::new()), io::Error::other);
    let incoming = FramedRead::new(output, LinesCodec::new_with_max_length(MOST_MESSAGE_BYTES))
        .map_err(io::Error::other)
        // Some programs print a banner or a log among their messages.
        .try_filter(|line| ready(line.trim_start().starts_with('{')))
        .try_take_while(move |line| {
            let take = |left: usize| left.checked_sub(line.len());
            ready(Ok(allowance.try_update(Ordering::Relaxed, Ordering::Relaxed, take).is_ok()))
        });
    let questions = events.clone();
    Client
        .v1()
        .on_receive_notification(
            async move |notification: SessionNotification, _| {
                let _ = events.send(Event::Update(Box::new(notification.update)));
                Ok(())
            },
            on_receive_notification!(),
        )
        .on_receive_request(
            async move |request: RequestPermissionRequest, responder, _| {
                let _ = questions.send(Event::Question(Box::new(Question::new(request, responder))));
                Ok(())
            },
            on_receive_request!(),
        )
        // Bureau offers no files and no terminal. Unclaimed, such a request would wait for a handler for ever.
        .on_receive_request(
            async |_: UntypedMessage, responder: Responder, _| responder.respond_with_error(Error::method_not_found()),
            on_receive_request!(),
        )
        .connect_with(Lines::new(outgoing, incoming), async |connection: ConnectionTo<Agent>| {
            let _ = opener.send(connection.clone());
            connection.incoming_closed().await;
            Ok(())
        })
        .await
}

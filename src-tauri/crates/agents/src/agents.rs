//! All the coding agents at work: one seat for each appointment.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use bureau_calls::{Failure, Reply, Request};
use bureau_tools::Desk;
use tokio::sync::Mutex;
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

use crate::appointment::Bookmark;
use crate::process::Process;
use crate::session::{Link, Session};
use crate::trouble::Trouble;
use crate::{Appointment, Program, Supervisor, turn};

const IDLE_LIMIT: Duration = Duration::from_secs(5 * 60);

pub struct Agents {
    seats: Mutex<HashMap<String, Arc<Seat>>>,
    closing: CancellationToken,
    idle_limit: Duration,
}

#[derive(Default)]
struct Seat {
    /// Locked for the length of a piece of work.
    resting: Mutex<Option<Resting>>,
    /// Locked for the life of a process, so that two never hold one session.
    alive: Arc<Mutex<()>>,
}

struct Resting {
    session: Session,
    _idle_timer: AbortOnDropHandle<()>,
}

impl Default for Agents {
    fn default() -> Self {
        Self::new()
    }
}

impl Agents {
    pub fn new() -> Self {
        Self::with_idle_limit(IDLE_LIMIT)
    }

    /// A program that has had no work for this long is ended.
    pub fn with_idle_limit(idle_limit: Duration) -> Self {
        Self { seats: Mutex::default(), closing: CancellationToken::new(), idle_limit }
    }

    /// Dropping the future cancels the work, and ends the program with all that it started.
    pub async fn work(
        &self,
        program: &Program,
        appointment: &Appointment,
        request: &Request,
        supervisor: Arc<dyn Supervisor>,
    ) -> Result<Reply, Failure> {
        program.check().map_err(Failure::Unavailable)?;
        let desk = appointment.desk().map_err(Failure::Unavailable)?;
        let working = self.work_at(program, &desk, request, supervisor.as_ref());
        let outcome = self.closing.run_until_cancelled(working).await.unwrap_or(Err(Trouble::Stopped));
        outcome.map_err(|trouble| trouble.told(program))
    }

    async fn work_at(
        &self,
        program: &Program,
        desk: &Desk,
        request: &Request,
        supervisor: &dyn Supervisor,
    ) -> Result<Reply, Trouble> {
        let seat = self.seats.lock().await.entry(desk.owner.clone()).or_default().clone();
        let mut resting = seat.resting.lock().await;
        let bookmark = Bookmark::of(program, desk);
        // Out of its seat, the session is dropped with this future, or at any trouble.
        let awake = resting.take().map(|resting| resting.session);
        let mut session = match awake.filter(|awake| awake.bookmark == bookmark && !awake.link.stop.is_cancelled()) {
            Some(session) => session,
            None => {
                let alive = seat.alive.clone().lock_owned().await;
                let started = Process::start(program, &desk.folder).map_err(Trouble::NotStarted)?;
                let link = Link::open(started, self.closing.child_token(), alive).await?;
                Session::open(link, &desk.folder, bookmark).await?
            }
        };
        session.link.set_at_rest(false);
        let reply = turn::take(&mut session, desk, request, supervisor).await?;
        session.link.set_at_rest(true);
        let (stop, idle_limit) = (session.link.stop.clone(), self.idle_limit);
        let idle_timer = tokio::spawn(async move {
            tokio::time::sleep(idle_limit).await;
            stop.cancel();
        });
        *resting = Some(Resting { session, _idle_timer: AbortOnDropHandle::new(idle_timer) });
        Ok(reply)
    }

    /// Stops all work, and returns when every program is gone. No work is taken after it.
    pub async fn shut_down(&self) {
        self.closing.cancel();
        for seat in self.seats.lock().await.values() {
            drop(seat.alive.lock().await);
        }
    }
}

//! The supervisor of the local runtime: finds the user's own Ollama, or runs Bureau's for as long as it is needed.

mod environment;
mod program;

use std::fs::{self, File};
use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use bureau_system::Tethered;
use bureau_words::{pick, plain_cause, say};
use tokio::sync::{Mutex, watch};
use tokio::task::JoinSet;

use super::fit::Fit;
use super::ollama::{Health, Ollama};
use super::shelf::Shelf;
use crate::Setup;

const LONGEST_START: Duration = Duration::from_secs(60);
/// Another program may take the port between our finding it free and Ollama's opening it.
const TRIES_TO_START: u32 = 3;

/// Makes the command that runs the runtime's program.
///
/// The supervisor sets its arguments, environment and output, and spawns it, so that it dies with Bureau
/// whichever spawner made it. In the app: `Ok(app.shell().sidecar(program).map_err(io::Error::other)?.into())`.
pub trait Spawner: Send + Sync {
    /// `program` is an absolute path.
    fn command(&self, program: &Path) -> io::Result<Command>;
}

/// Runs the runtime as a plain child.
#[derive(Debug, Clone, Copy, Default)]
pub struct ChildSpawner;

impl Spawner for ChildSpawner {
    fn command(&self, program: &Path) -> io::Result<Command> {
        Ok(Command::new(program))
    }
}

pub struct Runtime {
    spawner: Arc<dyn Spawner>,
    home: PathBuf,
    program: Option<PathBuf>,
    users_ollama: Option<SocketAddr>,
    longest_idle: Duration,
    running: Arc<Mutex<Option<Running>>>,
    is_shut_down: AtomicBool,
}

struct Running {
    process: Tethered,
    ollama: Ollama,
    fit: Fit,
    users: watch::Sender<()>,
    /// Waits to stop it. Dropping this calls the wait off.
    idle_watch: JoinSet<()>,
}

impl Runtime {
    pub fn new(spawner: Arc<dyn Spawner>, setup: &Setup) -> Self {
        Self {
            spawner,
            home: setup.home.clone(),
            program: setup.program.clone(),
            users_ollama: setup.users_ollama,
            longest_idle: setup.longest_idle,
            running: Arc::default(),
            is_shut_down: AtomicBool::new(false),
        }
    }

    /// The user's own Ollama, if it is running.
    pub async fn users(&self) -> Option<Ollama> {
        let ollama = Ollama::at(self.users_ollama?)?;
        (ollama.health().await == Health::Answering).then_some(ollama)
    }

    /// Bureau's own Ollama, started now if it is not running. It stays for as long as what is returned is held.
    pub async fn own(&self, fit: Fit) -> Result<Ollama, String> {
        let mut current = self.running.lock().await;
        if let Some(running) = current.as_mut()
            // Its settings are fixed at the start, so another model may need a fresh one.
            && (running.fit == fit || !running.users.is_closed())
            && running.process.is_alive()
            && running.ollama.health().await != Health::Gone
        {
            return Ok(self.lend(running));
        }
        *current = None;
        Ok(self.lend(current.insert(self.start(fit).await?)))
    }

    /// Ollama keeps a model's file open, and its memory taken, after the last call.
    pub async fn stop_if_unused(&self) {
        self.running.lock().await.take_if(|running| running.users.is_closed());
    }

    /// Each loan starts the wait for idleness afresh.
    fn lend(&self, running: &mut Running) -> Ollama {
        let ollama = running.ollama.counted_among(&running.users);
        let (users, place, longest_idle) = (running.users.clone(), Arc::downgrade(&self.running), self.longest_idle);
        running.idle_watch = JoinSet::new();
        running.idle_watch.spawn(async move {
            users.closed().await;
            tokio::time::sleep(longest_idle).await;
            if let Some(place) = place.upgrade() {
                place.lock().await.take_if(|running| running.users.is_closed());
            }
        });
        ollama
    }

    pub async fn shut_down(&self) {
        self.is_shut_down.store(true, Ordering::SeqCst);
        *self.running.lock().await = None;
    }

    async fn start(&self, fit: Fit) -> Result<Running, String> {
        let program = self.program.clone().or_else(|| program::find(&self.home));
        let program = program.filter(|program| program.is_file()).ok_or(pick(
            "The program that runs models on this computer is missing: install Bureau again, or install Ollama.",
            "找不到在本机运行模型的程序：请重新安装 Bureau，或安装 Ollama。",
        ))?;
        for _ in 0..TRIES_TO_START {
            if self.is_shut_down.load(Ordering::SeqCst) {
                return Err(pick(
                    "Bureau is closing: open it again to carry on.",
                    "Bureau 正在关闭：重新打开后即可继续。",
                )
                .into());
            }
            let mut running = self.spawn(&program, fit).map_err(|error| {
                let error = plain_cause(&error);
                say!(
                    "Bureau could not start {} ({error}): install Bureau again.",
                    "Bureau 无法启动 {}（{error}）：请重新安装 Bureau。",
                    program.display()
                )
            })?;
            if self.comes_up(&mut running).await {
                return Ok(running);
            }
        }
        let log = self.log_file();
        Err(say!(
            "The program that runs models on this computer would not start: {} says why.",
            "在本机运行模型的程序无法启动，原因见 {}。",
            log.display()
        ))
    }

    fn spawn(&self, program: &Path, fit: Fit) -> io::Result<Running> {
        let store = Shelf::new(&self.home).store();
        fs::create_dir_all(&store)?;
        let address = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?;
        let ollama =
            Ollama::at(address).ok_or_else(|| io::Error::other(pick("no connection could be made", "无法建立连接")))?;
        let log = self.open_log()?;

        let mut command = self.spawner.command(&std::path::absolute(program)?)?;
        command.arg("serve").env_clear().envs(environment::for_ollama(address, &store, fit));
        command.stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log);
        tracing::info!(program = %program.display(), %address, "starting the local runtime");
        Ok(Running {
            process: Tethered::spawn(command)?,
            ollama,
            fit,
            users: watch::Sender::new(()),
            idle_watch: JoinSet::new(),
        })
    }

    async fn comes_up(&self, running: &mut Running) -> bool {
        let deadline = Instant::now() + LONGEST_START;
        while running.process.is_alive() && Instant::now() < deadline && !self.is_shut_down.load(Ordering::SeqCst) {
            if running.ollama.health().await == Health::Answering {
                return true;
            }
            tokio::time::sleep(Duration::from_millis(25)).await;
        }
        false
    }

    fn log_file(&self) -> PathBuf {
        self.home.join("runtime.log")
    }

    /// Appends, so that a restart keeps the reason for the crash, until the log grows large.
    fn open_log(&self) -> io::Result<File> {
        if fs::metadata(self.log_file()).is_ok_and(|log| log.len() > 1 << 20) {
            File::create(self.log_file())?;
        }
        File::options().create(true).append(true).open(self.log_file())
    }
}

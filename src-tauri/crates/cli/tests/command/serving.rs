//! `serve`, and the other subcommands while it owns the data folder.
#![cfg(unix)]

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use bureau_office::{Days, RoutineFolders, RoutineTerms};
use jiff::{Timestamp, ToSpan};

use crate::machine::{FakeMachine, dollars, hire, routine};
use crate::world::*;

/// It is killed with -9 when it is dropped.
pub struct Serving(Child);

impl Serving {
    fn spawn(world: &World, flags: &str) -> Self {
        Self(world.command(&format!("serve {flags}")).env("TZ", "UTC").stdout(Stdio::piped()).spawn().unwrap())
    }

    pub fn start(world: &World, flags: &str) -> Self {
        let mut serving = Self::spawn(world, flags);
        let first = BufReader::new(serving.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        assert!(first.starts_with("Serving"), "{first}");
        serving
    }

    fn signal(&self, name: &str) {
        Command::new("sh").args(["-c", &format!("kill -{name} {}", self.0.id())]).status().unwrap();
    }

    fn terminate(mut self) -> Option<i32> {
        self.signal("TERM");
        self.0.wait().unwrap().code()
    }
}

impl Drop for Serving {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

fn is_filed_in(ran: &Ran, folder: &Path) -> bool {
    fs::canonicalize(ran.json()["files"][0].as_str().unwrap()).unwrap().starts_with(fs::canonicalize(folder).unwrap())
}

fn goals_of(world: &World) -> usize {
    world.ok("log --json").lines().iter().filter(|line| line["kind"] == "goal_set").count()
}

#[test]
fn subcommands_run_in_the_owner_with_their_own_paths_model_and_exit_status() {
    // The guest types in another folder, and names another server.
    let (host, guest) = (World::new(), World::new());
    let data = host.path(&"long/".repeat(30));
    let on_the_data = |line: &str| format!("{line} --data {}", data.display());
    let bureau = |line: &str| guest.bureau(&on_the_data(line));
    let serving = Serving::start(&host, &on_the_data("MODEL"));
    assert_eq!(fs::metadata(data.join("bureau.sock")).unwrap().permissions().mode() & 0o777, 0o600);
    assert!(host.bureau(&on_the_data("serve")).exits(2).err.contains("Another Bureau"));

    guest.write("mine/team.yaml", TEAM.replace("Teahouse", "Roastery"));
    guest.write("mine/notes.txt", "Roast darker.");
    assert!(bureau("import mine/team.yaml").exits(0).out.contains("Saved \"Roastery\""));
    assert!(bureau("import nowhere.yaml").exits(2).err.contains("nowhere.yaml"));
    bureau("budget 40 --company Roastery").exits(0);
    assert!(bureau("budgets Roastery").out.contains("of $40.00"));
    let ran = bureau("run mine/team.yaml Beans --attach mine/notes.txt --out out --formats md --yes --json MODEL");
    assert!(is_filed_in(&ran.exits(0), &guest.path("out")));
    assert!(guest.last_seen_by("Ann").contains("notes.txt") && host.asked().is_empty());

    assert_eq!(bureau("run Roastery Cups --json").exits(3).json()["status"], "waiting");
    assert!(bureau("resume MODEL").exits(2).err.contains("would change the model of its goals too"));
    assert!(bureau("approve 2-1").exits(0).out.contains("has acted on it"));
    assert_eq!(bureau("resume --yes --json --formats md").exits(0).json()["status"], "delivered");
    assert_eq!((host.asked().len(), guest.asked().len()), (4, 4));

    let many = on_the_data("run Roastery A B C --yes --json --formats md MODEL");
    std::thread::scope(|scope| {
        for _client in 0..10 {
            scope.spawn(|| assert_eq!(guest.ok(&many).lines().len(), 3));
        }
    });
    assert_eq!((host.asked().len(), guest.asked().len()), (4, 4 + 30 * 4));

    // A signal ends it with work in hand: the guest is told, and nothing is lost.
    guest.script(|_| Say::Nothing);
    std::thread::scope(|scope| {
        let cut_off = scope.spawn(|| bureau("run Roastery Lids MODEL"));
        guest.wait_until(|seen| seen.hanging == 1);
        assert_eq!(serving.terminate(), Some(0));
        assert!(cut_off.join().unwrap().exits(1).err.contains("closed before this was finished"));
    });
    assert_eq!(host.ok(&on_the_data("resume MODEL --yes --json --formats md")).json()["status"], "delivered");
}

#[test]
fn a_run_is_seen_through_where_serve_signs_for_it() {
    let world = World::new();
    let _serving = Serving::start(&world, "MODEL --yes");
    for _round in 0..5 {
        assert_eq!(world.ok("run team.yaml Tea --json --formats md").json()["status"], "delivered");
    }
}

#[test]
fn serve_says_why_a_goal_pauses_and_a_command_says_that_it_waits_for_a_suspended_serve() {
    let world = World::new();
    world.script(|_| Say::Refusal(401));
    let mut serving = Serving::spawn(&world, "MODEL");
    let mut lines = BufReader::new(serving.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    lines.next();
    world.bureau("run team.yaml Tea").exits(3);
    assert!(lines.find(|line| line.contains("paused")).unwrap().contains("key"));

    serving.signal("STOP");
    let mut order = world.command("stop 1").stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let said = BufReader::new(order.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
    serving.signal("CONT");
    assert!(order.wait().unwrap().success() && said.contains("may be suspended"), "{said}");
}

#[tokio::test]
async fn a_run_that_is_due_starts_once_however_often_serve_is_killed() {
    let (world, now) = (World::new(), Timestamp::now());
    let office = FakeMachine::at(&format!("{}[UTC]", now - 100.hours())).open(&world).await;
    // The next one is half a day away, whenever this test runs.
    let terms = routine(hire(&office, &world).await, "Tea", Days::Day, &(now - 12.hours()).strftime("%R").to_string());
    // Each call that a kill cuts off is charged in full.
    let terms = RoutineTerms { budget: Some(dollars(100)), ..terms };
    office.save_routine(None, terms, RoutineFolders::default()).await.unwrap();
    office.close().await;

    world.bureau("run team.yaml Coffee MODEL").exits(3);
    world.ok("stop 1");
    assert_eq!(goals_of(&world), 1, "a short command starts no routine");
    drop(Serving::spawn(&world, "MODEL"));
    for _round in 0..5 {
        drop(Serving::start(&world, "MODEL"));
    }
    let serving = Serving::start(&world, "MODEL --yes");
    eventually(|| world.ok("routines --json").json()[0]["last"]["status"] == "delivered");
    drop(serving);
    let _serving = Serving::start(&world, "MODEL");
    // Its turn comes after any that the timekeeper has taken.
    world.ok("routine pause 1");
    assert_eq!(goals_of(&world), 2);
}

#[test]
fn a_routine_is_managed_from_the_command_and_says_what_is_wrong_with_its_folders() {
    let world = World::new();
    for folder in ["in/done", "empty", "out"] {
        fs::create_dir_all(world.path(folder)).unwrap();
    }
    let add = |flags: &str| world.bureau(&format!("routine add team.yaml 'Sum up' {flags}"));
    assert!(add("--every often --at 9").exits(2).err.contains("days such as mon,thu"));
    assert!(add("--every day --at 25:00").exits(2).err.contains("00:00 to 23:59"));
    assert!(add("--every 32 --at 9").exits(2).err.contains("from 1 to 31"));
    assert!(add("--every day --at 9 --from in --to in/done").exits(2).err.contains("read its own documents"));
    assert!(add("--every day --at 9 --from .").exits(2).err.contains("Bureau's own records"));
    assert!(
        add("--every thu,mon --at 9 --from empty --to out").exits(0).out.contains("Every Monday and Thursday at 09:00")
    );

    assert!(world.bureau("routine run 1 MODEL").exits(2).err.contains("is empty"));
    fs::remove_dir(world.path("empty")).unwrap();
    assert!(world.bureau("routine run 1 MODEL").exits(2).err.contains("cannot be reached"));
    assert!(world.ok("brief").out.contains("Stuck\n- Sum up\n  The routine could not start. The folder"));

    world.write("in/week.txt", "Sales rose.");
    assert!(world.ok("routine edit 1 --from in --every last").out.contains("On the last day of each month at 09:00"));
    let ran = world.ok("routine run 1 MODEL --yes --json");
    assert!(is_filed_in(&ran, &world.path("out")));
    assert!(world.last_seen_by("Ann").contains("week.txt") && world.ok("brief").out.contains("Stuck: nothing."));
    world.ok("routine remove 1");
    assert!(world.ok("routines").out.contains("There is no routine"));
}

//! Each fault is a real one. Each must be told in plain words and lose nothing, and the work must go on after it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Barrier};

use bureau_office::{NewGoal, Server, Status, TaskState};
use jiff::ToSpan;
use tokio::net::{TcpSocket, TcpStream};

use super::*;
use crate::machine::*;
use crate::world::*;

/// A shell that sees the world's folder with other mounts. All that it starts ends with it.
struct Mounted(Child);

impl Mounted {
    fn with(world: &World, mounts: &str) -> Self {
        let mounts = mounts.replace("HERE/", &world.path("").display().to_string());
        let mut shell = world.program("bwrap");
        shell.args(world.words(&format!("--dev-bind / / --unshare-pid --die-with-parent {mounts} sh")));
        shell.env("bureau", env!("CARGO_BIN_EXE_bureau")).stdin(Stdio::piped()).stdout(Stdio::piped());
        Self(shell.spawn().unwrap())
    }

    /// Gives all that was printed, and then the exit status.
    fn run(&mut self, world: &World, line: &str) -> String {
        let line = line.replace("MODEL", &world.words("MODEL").join(" "));
        writeln!(self.0.stdin.as_ref().unwrap(), "{{ {line}\n}} </dev/null 2>&1; echo \"exit $?\"").unwrap();
        let (mut printed, mut lines) = (String::new(), BufReader::new(self.0.stdout.as_mut().unwrap()).lines());
        while !printed.lines().last().is_some_and(|last| last.starts_with("exit ")) {
            printed += &(lines.next().unwrap().unwrap() + "\n");
        }
        printed
    }
}

impl Drop for Mounted {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

#[track_caller]
fn assert_plain(said: &str, words: &str) {
    let is_jargon = ["os error", "sqlite", "database", "I/O", "panic"].iter().any(|word| said.contains(word));
    assert!(said.contains(words) && !is_jargon, "{said}");
}

#[test]
fn a_full_disk_holds_the_answers_that_come_and_the_work_goes_on_once_there_is_room() {
    let world = World::new();
    let mut shell = Mounted::with(&world, "--size 4000000 --tmpfs HERE/data --size 4096 --tmpfs HERE/small");
    assert!(shell.run(&world, &format!("$bureau {RUN}")).ends_with("exit 3\n"));
    let said = shell.run(&world, "echo old > small/b.zip; $bureau backup small/b.zip");
    assert_plain(&said, "small/b.zip cannot be written: the disk is full");
    assert_eq!(shell.run(&world, "ls -A small; cat small/b.zip"), "b.zip\nold\nexit 0\n");
    for line in ["export Teahouse --out", "record 1 --out", "brief --html"] {
        assert_plain(&shell.run(&world, &format!("$bureau {line} small/b.zip")), "written: the disk is full");
        assert_eq!(shell.run(&world, "ls -A small; cat small/b.zip"), "b.zip\nold\nexit 0\n");
    }

    const FILL: &str = "cat /dev/zero > data/filler 2>/dev/null";
    assert_plain(&shell.run(&world, &format!("{FILL}; $bureau {RESUME}")), "full");

    let filled = Arc::new(Barrier::new(3));
    let waiting = filled.clone();
    world.script(move |asked| {
        if !asked.is("Mara") {
            waiting.wait();
        }
        usual(asked)
    });
    shell.run(&world, "rm data/filler; : > served; $bureau serve MODEL --yes > served 2>&1 &");
    world.wait_until(|seen| seen.asked.len() == 3);
    shell.run(&world, FILL);
    filled.wait();
    eventually(|| world.read("served").contains("The work is held"));
    assert_plain(&world.read("served"), "The disk is full");

    shell.run(&world, "rm data/filler");
    eventually(|| world.path(DOCUMENT).exists());
    assert_eq!((world.read(DOCUMENT), world.asked().len()), (undisturbed_document(), 4));
}

#[test]
fn a_read_only_data_folder_or_output_folder_is_named_and_loses_nothing() {
    let world = with_a_plan();
    let said = Mounted::with(&world, "--ro-bind HERE/data HERE/data").run(&world, &format!("$bureau {RESUME}"));
    assert_plain(&said, "data: it is read-only.\nexit 1");

    world.write("out/other", "");
    let said = Mounted::with(&world, "--ro-bind HERE/out HERE/out").run(&world, &format!("$bureau {RESUME}"));
    assert_plain(&said, "out/1-tea: it is read-only.");
    world.ok(RESUME);
    assert_eq!((world.read(DOCUMENT), world.asked().len()), (undisturbed_document(), 4));
}

#[test]
fn damaged_records_are_left_as_they_are_and_a_backup_takes_their_place() {
    let world = with_a_plan();
    world.ok("backup b.zip");
    for (number, table) in [(1, None), (2, Some("tasks"))] {
        let path = world.path("data/bureau.db");
        let page = table.map_or(1, |table| {
            let sql = "SELECT rootpage FROM sqlite_schema WHERE name = ?";
            rusqlite::Connection::open(&path).unwrap().query_row(sql, [table], |row| row.get::<_, u32>(0)).unwrap()
        });
        let mut damaged = records_of(&world);
        damaged[(page as usize - 1) * 4096..][..100].fill(7);
        fs::write(&path, &damaged).unwrap();

        for command in [RESUME, "backup b.zip"] {
            assert_plain(&world.bureau(command).exits(1).err, "records are damaged. Restore a backup");
        }
        world.ok("report report.txt");
        assert!(world.read("report.txt").contains("Records: damaged"));
        world.ok("restore b.zip");
        assert!(fs::read(world.path(&format!("data/set-aside/{number}/bureau.db"))).unwrap() == damaged);
        world.ok("unpause");
    }
    world.ok(RESUME);
    assert_eq!(world.read(DOCUMENT), undisturbed_document());
}

#[test]
fn records_that_were_emptied_or_cannot_be_looked_at_do_not_pass_for_new_ones() {
    let world = World::new();
    world.ok("run team.yaml Tea MODEL --yes --formats md");
    world.write("data/bureau.db", "");
    for command in ["goals", RESUME, "backup b.zip"] {
        assert_plain(&world.bureau(command).exits(1).err, "records are damaged");
    }
    assert_plain(&world.bureau("approvals --data team.yaml").exits(1).err, "cannot use the data folder");
}

fn tea(company: u32) -> NewGoal {
    NewGoal { company, text: "Tea".into(), skip_plan_sign_off: true, budget: Some(dollars(99)), ..NewGoal::default() }
}

#[tokio::test(flavor = "multi_thread")]
async fn work_goes_on_by_itself_when_a_server_that_could_not_be_reached_is_back() {
    let world = World::new();
    // Until it listens, this port refuses every connection.
    let gateway = TcpSocket::new_v4().unwrap();
    gateway.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let office = FakeMachine::at("2031-03-10T12:00[UTC]").start(&world).await;
    let address = format!("http://{}/v1", gateway.local_addr().unwrap());
    office.use_only(Server::new("", &address, "scripted").unwrap()).await.unwrap();
    let goal = office.start_goal(tea(hire(&office, &world).await), vec![]).await.unwrap();
    until("the goal is held", || office.goal_row(goal).unwrap().status == Status::Paused).await;
    assert_plain(&office.goal_row(goal).unwrap().trouble.unwrap(), "cannot reach");

    let (gateway, server) = (gateway.listen(16).unwrap(), world.url().split('/').nth(2).unwrap().to_owned());
    tokio::spawn(async move {
        while let Ok((mut caller, _)) = gateway.accept().await {
            let mut server = TcpStream::connect(&server).await.unwrap();
            tokio::spawn(async move { tokio::io::copy_bidirectional(&mut caller, &mut server).await });
        }
    });
    until("the deliverable waits", || !office.waiting().unwrap().is_empty()).await;
    assert_eq!((office.goal_row(goal).unwrap().calls, world.asked().len()), (4, 4));
    office.close().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_clock_that_jumps_during_every_call_harms_neither_the_goal_nor_the_books() {
    let (world, machine) = (World::new(), FakeMachine::at("2031-03-10T12:00[UTC]"));
    let office = machine.start(&world).await;
    let jumping = machine.clone();
    world.script(move |asked| {
        // Back by years, or forward as after a long sleep.
        let now = jumping.state().now.checked_add(if asked.is("Mara") { (-900).days() } else { 40.days() });
        jumping.set_clock(now.unwrap());
        usual(asked)
    });
    let company = hire(&office, &world).await;
    let goal = office.start_goal(tea(company), vec![]).await.unwrap();
    until("the deliverable waits", || !office.waiting().unwrap().is_empty()).await;
    approve(&office, goal, office.waiting().unwrap()[0].id, "").await;
    until("it is delivered", || office.goal_row(goal).unwrap().status == Status::Delivered).await;

    let months = office.costs(company, None).unwrap().months;
    let calls = months.iter().map(|month| office.costs(company, Some(month)).unwrap().total.spending.calls);
    assert_eq!((calls.sum::<u32>(), world.asked().len()), (4, 4));
    assert!(office.scorecards(company, None).unwrap().iter().all(|card| card.seconds <= 600));
    office.close().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn calls_that_sleep_breaks_do_not_fail_a_task_as_others_do() {
    for (slept, state) in [(1.hour(), TaskState::Done), (0.hours(), TaskState::Failed)] {
        let (world, machine) = (World::new(), FakeMachine::at("2031-03-10T12:00[UTC]"));
        let office = machine.start(&world).await;
        let breaks = AtomicU32::new(0);
        world.script(move |asked| {
            if !asked.is("Ann") || breaks.fetch_add(1, Ordering::Relaxed) >= 3 {
                return usual(asked);
            }
            let now = machine.state().now.checked_add(slept);
            machine.set_clock(now.unwrap());
            Say::Refusal(200)
        });
        let goal = office.start_goal(tea(hire(&office, &world).await), vec![]).await.unwrap();
        until("the deliverable waits", || !office.waiting().unwrap().is_empty()).await;
        assert_eq!(office.goal(goal).unwrap().tasks.iter().find(|task| task.employee == "ann").unwrap().state, state);
        office.close().await;
    }
}

//! A month of routines in two projects, on the real office and SQLite, with only the clock and the model made up.

use std::fs;

use bureau_office::{Days, EventKind, Machine, Office, RoutineFolders, RoutineTerms, Status, Topic};
use jiff::ToSpan;
use jiff::civil::DateTime;

use crate::machine::*;
use crate::world::*;

/// Each project's own word, which is in its goal, its results and the boss's comments on it.
const WORDS: [(&str, &str); 2] = [("Tea", "OOLONG"), ("Coffee", "ROBUSTA")];

struct Month {
    world: World,
    machine: FakeMachine,
    office: Office,
    boss_is_in: bool,
    read_up_to: u32,
    /// The project and the time on the wall of each goal that has begun.
    runs: Vec<(String, String)>,
}

impl Month {
    /// A time such as `03-28T09:00`, where the computer is now.
    fn wall(&self, time: &str) -> jiff::Zoned {
        let time: DateTime = format!("2027-{time}").parse().unwrap();
        time.to_zoned(self.machine.now().time_zone().clone()).unwrap()
    }

    /// Lets timers run for a minute, and all that follows from it happen.
    async fn settle(&mut self) {
        loop {
            self.machine.run_timers(MINUTE);
            self.machine.is_waited_on().await;
            let news = self.office.log_after(self.read_up_to).unwrap();
            self.read_up_to = news.last().map_or(self.read_up_to, |entry| entry.seq);
            for event in news.iter().map(|entry| &entry.event) {
                let goal = || self.office.goal_row(event.goal).unwrap();
                if event.kind == EventKind::GoalSet {
                    self.runs.push((goal().project, self.machine.now().strftime("%m-%dT%H:%M").to_string()));
                }
                until("the goal came to rest", || self.office.goal_row(event.goal).unwrap().is_at_rest()).await;
            }
            let waiting = if self.boss_is_in { self.office.waiting().unwrap() } else { Vec::new() };
            for row in &waiting {
                let project = self.office.goal_row(row.goal).unwrap().project;
                let (_, word) = WORDS.iter().find(|(name, _)| *name == project).unwrap();
                approve(&self.office, row.goal, row.id, &format!("Always put {word} first.")).await;
            }
            if news.is_empty() && waiting.is_empty() {
                return;
            }
        }
    }

    async fn live_until(&mut self, time: &str) {
        let end = self.wall(time);
        while self.machine.now() < end {
            self.machine.set_clock(&self.machine.now() + 30.minutes());
            self.settle().await;
        }
    }

    async fn jump_to(&mut self, time: &str) {
        self.machine.set_clock(self.wall(time));
        self.settle().await;
    }

    async fn close_until(&mut self, time: &str) {
        self.office.close().await;
        self.machine.set_clock(self.wall(time));
        self.office = self.machine.start(&self.world).await;
        self.settle().await;
    }

    fn runs_of(&self, project: &str) -> Vec<&str> {
        self.runs.iter().filter(|run| run.0 == project).map(|run| run.1.as_str()).collect()
    }
}

fn words_in(asked: &Asked) -> Vec<&'static str> {
    WORDS.iter().map(|(_, word)| *word).filter(|word| asked.0.to_string().contains(word)).collect()
}

#[tokio::test]
async fn a_month_of_routines_misses_no_run_doubles_none_leaks_nothing_and_idles_for_free() {
    let (world, machine) = (World::new(), FakeMachine::at("2027-03-01T00:00[Europe/Berlin]"));
    world.write("orders/OOLONG.txt", "Forty chests of OOLONG.");
    fs::create_dir(world.path("reports")).unwrap();
    world.script(|asked| if asked.is("Mara") { usual(asked) } else { done(&format!("On {}.", words_in(asked)[0])) });
    let office = machine.start(&world).await;
    let company = hire(&office, &world).await;
    let tea = RoutineTerms { project: Some("Tea".into()), ..routine(company, "Count the OOLONG", Days::Day, "2:30") };
    let folder = |name| Some(world.path(name).display().to_string());
    let tea = office.save_routine(None, tea, RoutineFolders { from: folder("orders"), to: folder("reports") });
    let tea = tea.await.unwrap();
    let coffee = routine(company, "Price the ROBUSTA", Days::Week { on: vec![1] }, "9");
    let coffee = RoutineTerms { project: Some("Coffee".into()), asks_for_plan: true, ..coffee };
    let coffee = office.save_routine(None, coffee, RoutineFolders::default()).await.unwrap();
    let mut month = Month { world, machine, office, boss_is_in: true, read_up_to: 0, runs: Vec::new() };

    // Bureau is started again in the very minute of a run, and the computer sleeps through a weekend.
    month.live_until("03-03T02:30").await;
    month.close_until("03-03T02:30").await;
    month.live_until("03-05T23:00").await;
    month.jump_to("03-08T10:00").await;
    // The clock goes back: to before a run that was slept through, and then to before one that was not.
    month.jump_to("03-07T01:00").await;
    month.live_until("03-09T04:00").await;
    month.jump_to("03-09T01:00").await;
    month.live_until("03-12T12:00").await;
    month.close_until("03-14T12:00").await;
    month.live_until("03-16T12:00").await;
    month.office.pause_routine(tea, true).await.unwrap();
    month.live_until("03-18T12:00").await;
    month.office.pause_routine(tea, false).await.unwrap();
    // A document is left unsigned for days, and across a restart.
    month.live_until("03-19T12:00").await;
    month.boss_is_in = false;
    month.live_until("03-21T12:00").await;
    month.close_until("03-21T13:00").await;
    month.live_until("03-22T12:00").await;
    assert!(month.office.routine(tea).unwrap().held_up && month.office.run_routine(tea).await.is_err());
    month.boss_is_in = true;
    month.settle().await;
    // The clocks skip 02:30 on the 28th. The next day the boss flies west, and has Monday at nine a second time.
    month.live_until("03-29T10:00").await;
    month.machine.set_clock(month.machine.now().in_tz("America/New_York").unwrap());
    month.live_until("04-01T00:00").await;

    let on_time = |days: &[u32]| days.iter().map(|day| format!("03-{day:02}T02:30")).collect::<Vec<_>>();
    let late = |time: &str| vec![time.to_owned()];
    let expected = [
        on_time(&[1, 2, 3, 4, 5]),
        late("03-08T10:00"),
        on_time(&[9, 10, 11, 12]),
        late("03-14T12:00"),
        on_time(&[15, 16, 19, 20]),
        late("03-22T12:00"),
        on_time(&[23, 24, 25, 26, 27]),
        late("03-28T03:30"),
        on_time(&[29, 30, 31]),
    ];
    assert_eq!(month.runs_of("Tea"), expected.concat());
    assert_eq!(month.runs_of("Coffee"), ["03-01T09:00", "03-08T10:00", "03-15T09:00", "03-22T09:00", "03-29T09:00"]);

    let Month { world, machine, office, runs, .. } = month;
    assert!(office.goals(company, None).unwrap().iter().all(|goal| goal.status == Status::Delivered));
    assert_eq!(fs::read_dir(world.path("reports")).unwrap().count(), expected.concat().len());
    // A plan, two reports and a closing report for each run, and not one call besides.
    assert_eq!(world.asked().len(), runs.len() * 4);
    for asked in world.asked() {
        assert_eq!(words_in(&asked).len(), 1, "{}", asked.text());
    }

    office.delete_routine(tea).await.unwrap();
    office.delete_routine(coffee).await.unwrap();
    let mut feed = office.subscribe();
    while !feed.next().await.unwrap().stale.contains(&Topic::Routines) {}
    assert_eq!(machine.state().timer, None);
    until("the computer may sleep", || machine.state().holds_on_sleep == 0).await;
    office.close().await;
}

#[tokio::test]
async fn a_repeated_hour_runs_once_and_a_run_under_a_wrong_date_silences_nothing() {
    let (world, machine) = (World::new(), FakeMachine::at("2027-10-30T12:00[Europe/Berlin]"));
    let office = machine.start(&world).await;
    let terms = routine(hire(&office, &world).await, "Count the OOLONG", Days::Day, "2:30");
    office.save_routine(None, RoutineTerms { project: Some("Tea".into()), ..terms }, <_>::default()).await.unwrap();
    let mut month = Month { world, machine, office, boss_is_in: true, read_up_to: 0, runs: Vec::new() };
    month.live_until("10-31T12:00").await;
    month.jump_to("12-24T12:00").await;
    month.jump_to("10-31T12:00").await;
    month.live_until("11-01T12:00").await;
    assert_eq!(month.runs_of("Tea"), ["10-31T02:30", "12-24T12:00", "11-01T02:30"]);
    month.office.close().await;
}

#[tokio::test]
async fn a_routine_that_was_set_up_under_a_wrong_date_does_not_wait_for_that_date() {
    let (world, machine) = (World::new(), FakeMachine::at("2027-12-24T12:00[Europe/Berlin]"));
    let office = machine.start(&world).await;
    let terms = routine(hire(&office, &world).await, "Count the OOLONG", Days::Day, "9:00");
    office.save_routine(None, RoutineTerms { project: Some("Tea".into()), ..terms }, <_>::default()).await.unwrap();
    let mut month = Month { world, machine, office, boss_is_in: true, read_up_to: 0, runs: Vec::new() };
    month.jump_to("06-01T12:00").await;
    month.jump_to("06-02T09:00").await;
    assert_eq!(month.runs_of("Tea"), ["06-02T09:00"]);
    month.office.close().await;
}

#[tokio::test]
async fn a_short_month_runs_on_its_last_day_and_weekdays_skip_the_weekend() {
    let world = World::new();
    let office = FakeMachine::at("2027-02-05T09:00[UTC]").open(&world).await;
    let company = hire(&office, &world).await;
    for (days, next) in [(Days::Month { on: 31 }, "Sun 28 Feb, 09:00"), (Days::Weekday, "Mon 8 Feb, 09:00")] {
        let id = office.save_routine(None, routine(company, "Tea", days, "9"), <_>::default()).await.unwrap();
        assert_eq!(office.time_in_words(office.routine(id).unwrap().next.unwrap()), next);
    }
    office.close().await;
}

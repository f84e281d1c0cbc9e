use std::fs;
use std::sync::Arc;

use bureau_engine::{Changes, Clock, Engine, Input, NewGoal, Report, Time};
use bureau_org::Chart;
use bureau_store::{Records, Store, StoreError};

/// The changes of a goal's first step.
fn first_step(store: &Store) -> Changes {
    let company = bureau_org::templates().next().unwrap().company;
    let goal = NewGoal {
        company: store.save_company(None, &company, Time(0)).unwrap(),
        text: "Tea".into(),
        ..NewGoal::default()
    };
    let mut engine = Engine::default();
    engine
        .apply(Input::Start { id: 1, goal, chart: Arc::new(Chart::new(company).unwrap()) }, &Clock::default())
        .unwrap();
    engine.finish_step()
}

#[test]
fn a_step_is_read_back_as_it_was_written_even_while_the_folder_is_owned() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    let changes = first_step(&store);
    let log = store.commit(&changes, &[]).unwrap();

    let records = Records::open(folder.path()).unwrap();
    let rows = records.goal_rows(1).unwrap().unwrap();
    assert_eq!((vec![rows.goal], rows.tasks, records.log(1).unwrap()), (changes.goals, changes.tasks, log));
}

#[test]
fn a_step_is_saved_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    let mut changes = first_step(&store);
    changes.events.last_mut().unwrap().goal = 99;
    assert!(store.commit(&changes, &[]).is_err());
    assert_eq!((store.goal(1).unwrap(), store.log_after(0).unwrap()), (None, vec![]));
}

/// Saves the text as the result of the goal's first task, and reads it back.
fn saved_and_read(store: &Store, mut step: Changes, result: &str) -> String {
    step.tasks[0].report = Some(Report { result: result.into(), ..Report::default() });
    store.commit(&step, &[]).unwrap();
    store.task(1, 1).unwrap().unwrap().report.unwrap().result
}

fn with_a_goal(folder: &tempfile::TempDir) -> (Store, impl Fn() -> Changes + use<>) {
    let store = Store::open(folder.path()).unwrap();
    let first = first_step(&store);
    store.commit(&first, &[]).unwrap();
    (store, move || Changes { tasks: first.tasks.clone(), ..Changes::default() })
}

#[test]
fn any_long_text_is_read_back_as_it_was_written() {
    let folder = tempfile::tempdir().unwrap();
    let (store, step) = with_a_goal(&folder);
    let long = ["tea ".repeat(200), "绿茶".repeat(200), "#".repeat(600), " ".repeat(600)];
    let short = ["\n", "\r\n", "# ", "#", " ", "\u{3000}", "\0", "é", "[[0,1]]", "\""];
    let bits: Vec<&str> = long.iter().map(String::as_str).chain(short).collect();
    let mut dice = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let text: String = (0..dice.usize(..20)).map(|_| bits[dice.usize(..bits.len())]).collect();
        assert_eq!(saved_and_read(&store, step(), &text), text);
    }
}

#[test]
fn text_under_other_headings_is_not_kept_again() {
    let folder = tempfile::tempdir().unwrap();
    let (store, step) = with_a_goal(&folder);
    let (green, black) = ("Green tea.\n\n- Steep it.\n".repeat(50), "Black tea. ".repeat(100));
    saved_and_read(&store, step(), &format!("# Green\n{green}\n# Black\n\n{black}"));
    saved_and_read(&store, step(), &format!("# Teas\n\n### Black\n{black}\n\n### Green\n\n{green}\n"));
    assert!(store.count_rows().unwrap().contains(&("passages".into(), 2)));
}

#[test]
fn two_texts_with_one_checksum_stay_apart() {
    let folder = tempfile::tempdir().unwrap();
    let (store, step) = with_a_goal(&folder);
    let [one, other] = ["plumless", "buckeroo"].map(|word| format!("{word}{}", ".".repeat(600)));
    assert_eq!(crc32fast::hash(one.as_bytes()), crc32fast::hash(other.as_bytes()));
    assert_eq!([&one, &other].map(|text| saved_and_read(&store, step(), text)), [one, other]);
}

#[test]
fn one_process_owns_a_folder_at_a_time() {
    let folder = tempfile::tempdir().unwrap();
    let first = Store::open(folder.path()).unwrap();
    assert!(matches!(Store::open(folder.path()), Err(StoreError::InUse(_))));
    drop(first);
    assert!(Store::open(folder.path()).is_ok());
}

#[test]
fn records_of_a_newer_bureau_are_refused_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bureau.db");
    rusqlite::Connection::open(&path).unwrap().pragma_update(None, "user_version", 999).unwrap();
    let before = fs::read(&path).unwrap();
    assert!(matches!(Store::open(folder.path()), Err(StoreError::Newer)));
    assert!(matches!(Records::open(folder.path()), Err(StoreError::Newer)));
    assert_eq!(fs::read(&path).unwrap(), before);
}

#[test]
fn reading_a_folder_that_is_not_there_does_not_make_it() {
    let folder = tempfile::tempdir().unwrap();
    let missing = folder.path().join("missing");
    assert_eq!(Records::open(&missing).unwrap().companies().unwrap(), []);
    assert!(!missing.exists());
}

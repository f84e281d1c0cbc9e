//! A stored database of each format, made by the product itself, must open and read in full.
//!
//! `BUREAU_WRITE_FORMAT=1` stores the latest anew. That is only for a format that has never been released.

use bureau_office::Readership;
use bureau_store::{FORMAT, Records};
use rusqlite::Connection;
use serde_json::json;

use super::*;
use crate::machine::*;
use crate::world::*;

const NOW: &str = "2031-03-10T12:00[UTC]";

fn stored(version: usize) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../store/tests/formats/{version}.db"))
}

fn texts(db: &Connection, sql: &str) -> Vec<String> {
    db.prepare(sql).unwrap().query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

fn schema(data: &Path) -> Vec<String> {
    let db = Connection::open(data.join("bureau.db")).unwrap();
    texts(&db, "SELECT replace(sql, char(13), '') FROM sqlite_schema WHERE sql IS NOT NULL ORDER BY name")
}

/// One goal is delivered, and one waits at its plan. Every table gets a row.
async fn store_the_latest() {
    let world = World::new();
    world.write("team.yaml", TEAM.replace("role: Buyer", "role: Buyer, tools: [write_file]"));
    world.write("prices.csv", "tea,price\ngreen,4\n");
    let writing = in_turn("Ann", vec![("write_file", json!({ "path": "notes.txt", "content": "Notes" }))]);
    world.script(move |asked| match asked.offer("decide") {
        None if asked.is("Bob") && asked.text().contains("It is cheap") => done(&"Text by Bob. ".repeat(50)),
        Some(_) => Say::Move("decide", json!({ "answer": "Green", "reasons": "It is cheap." })),
        None if asked.is("Bob") && !asked.text().contains("It is cheap") => {
            Say::Move("escalate", json!({ "question": "Green or black?" }))
        }
        None => writing(asked),
    });
    world.ok("run team.yaml Tea MODEL --yes --price 1,2 --formats md --attach prices.csv");
    world.ok("budget 50 --company Teahouse");
    world.ok("tools --allow-commands true");
    world.ok("overnight set --budget 3");
    world.write("team.yaml", TEAM.replace("Brewer", "Taster"));
    world.ok("import team.yaml");
    world.ok("routine add Teahouse Milk --every mon --at 09:00 --ask-plan true");
    world.bureau("routine run 1 MODEL").exits(3);
    let office = FakeMachine::at(NOW).open(&world).await;
    office.note_sent_to_phone("Telegram", &[(1, "The document".into())]).await.unwrap();
    office.library(1, "tea", None).await.unwrap();
    office.close().await;

    let db = Connection::open(world.path("data/bureau.db")).unwrap();
    for table in ["goals", "events"] {
        let sql = format!("UPDATE {table} SET body = replace(body, ?, '/home/boss/')");
        db.execute(&sql, [world.path("").to_str()]).unwrap();
    }
    world.write("small.db", "");
    db.execute_batch("PRAGMA page_size = 1024").unwrap();
    db.execute("VACUUM INTO ?", [world.path("small.db").to_str()]).unwrap();
    assert!(!holds(&fs::read(world.path("small.db")).unwrap(), world.path("").to_str().unwrap()));
    fs::create_dir_all(stored(FORMAT).parent().unwrap()).unwrap();
    fs::copy(world.path("small.db"), stored(FORMAT)).unwrap();
}

#[tokio::test(flavor = "multi_thread")]
async fn stored_formats_open_with_todays_schema_and_every_row_reads() {
    if std::env::var_os("BUREAU_WRITE_FORMAT").is_some() {
        store_the_latest().await;
    }
    let fresh = World::new();
    fresh.ok(RESUME);
    for version in 1..=FORMAT {
        let world = World::new();
        world.write("data/bureau.db", fs::read(stored(version)).unwrap());
        let office = FakeMachine::at(NOW).open(&world).await;
        let advice = "Add a migration or, for a format that was never released, run this with BUREAU_WRITE_FORMAT=1";
        assert_eq!(schema(&world.path("data")), schema(&fresh.path("data")), "{advice}");
        let records = Records::open(&world.path("data")).unwrap();
        let empty: Vec<_> = records.count_rows().unwrap().into_iter().filter(|(_, rows)| *rows == 0).collect();
        assert!(version < FORMAT || empty.is_empty(), "the sample has no row in {empty:?}");

        for goal in office.goals(1, None).unwrap() {
            office.export_record(goal.id, &world.path("record.json")).unwrap();
            for task in records.goal_rows(goal.id).unwrap().unwrap().tasks {
                records.calls(goal.id, task.id).unwrap();
            }
            records.progress(goal.id).unwrap();
        }
        for version in office.chart_versions(1).unwrap() {
            office.chart_version(1, version.id).unwrap();
        }
        for month in office.costs(1, None).unwrap().months {
            office.costs(1, Some(&month)).unwrap();
        }
        // With no date, the books of every day.
        records.books(&Default::default()).unwrap();
        office.brief(None, Readership::ThisComputer).unwrap();
        assert!(json!(office.library(1, "tea", None).await.unwrap()).to_string().contains("General"));
        assert!(!office.memory(1).unwrap().is_empty() && !office.scorecards(1, None).unwrap().is_empty());
        assert_eq!((office.routines(None).unwrap().len(), office.overnight().unwrap().terms.budget), (1, dollars(3)));
        office.close().await;
        assert!(world.ok("resume MODEL --yes --json --formats md --out out").document().contains("Text by Bob"));
    }
}

#[test]
fn records_of_an_earlier_format_are_read_untouched_then_copied_first_and_the_copy_goes_with_a_deletion() {
    let (world, first) = (World::new(), fs::read(stored(1)).unwrap());
    world.write("data/bureau.db", &first);
    let shown = world.ok("show 1").out;
    world.ok("backup b.zip");
    assert!(shown.contains("Tea") && fs::read(world.path("data/bureau.db")).unwrap() == first);

    world.ok("budget 60 --company Teahouse");
    assert_eq!(world.ok("show 1").out, shown);
    let copy = world.path("data/set-aside/format-1.db");
    assert_eq!(texts(&Connection::open(&copy).unwrap(), "SELECT body ->> 'text' FROM goals"), ["Tea", "Milk"]);
    world.ok("delete 1 --yes");
    assert!(!copy.exists());

    world.ok("restore b.zip");
    assert_eq!(world.ok("show 1").out, shown);
}

#[test]
fn records_of_a_newer_bureau_stay_byte_for_byte_even_with_a_journal() {
    let world = with_a_plan();
    let db = Connection::open(world.path("data/bureau.db")).unwrap();
    db.pragma_update(None, "user_version", 99).unwrap();
    db.set_db_config(rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).unwrap();
    drop(db);
    let records = || ["data/bureau.db", "data/bureau.db-wal"].map(|name| fs::read(world.path(name)).unwrap());
    let before = records();
    for command in [RESUME, "goals", "backup b.zip"] {
        assert!(world.bureau(command).exits(1).err.contains("saved by a newer Bureau"));
    }
    assert!(records() == before);
}

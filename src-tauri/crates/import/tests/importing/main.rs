//! Each format, read from small files as people make them.

mod doubts;
mod exports;
mod limits;
mod outlines;
mod packages;
mod properties;
mod sheets;

use std::fs;
use std::path::Path;

use bureau_org::{Company, Employee, Reading};

/// Writes the files into a new folder, and reads `target` there.
fn read_among(files: &[(&str, impl AsRef<[u8]>)], target: &str) -> Result<Reading, String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    read_in(folder.path(), target)
}

fn read_in(folder: &Path, target: &str) -> Result<Reading, String> {
    let read = bureau_import::read(&folder.join(target));
    read.map_err(|error| error.to_string().replace('\\', "/").replace(&format!("{}/", folder.display()), ""))
}

fn read(name: &str, content: impl AsRef<[u8]>) -> Result<Reading, String> {
    read_among(&[(name, content)], name)
}

/// Such as "Mara/Owner, Ann/Buyer<Mara".
fn chart(company: &Company) -> String {
    let person = |one: &Employee| {
        let manager = one.reports_to.as_ref().map(|id| format!("<{}", company.name_of(id))).unwrap_or_default();
        format!("{}/{}{manager}", one.name, one.role)
    };
    company.employees.iter().map(person).collect::<Vec<_>>().join(", ")
}

/// Checks every case before it fails, so that one run shows them all.
#[track_caller]
fn assert_charts(name: &str, cases: &[(&str, &str)]) {
    let found = |text| read(name, text).map_or_else(|error| error, |reading| chart(&reading.company));
    let wrong: Vec<_> = cases
        .iter()
        .map(|(text, wanted)| (text, found(text), wanted))
        .filter(|(_, found, wanted)| found != *wanted)
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// With a few of its characters changed to ones that mean something in a table, an outline or YAML.
fn spoiled(text: &str, rng: &mut fastrand::Rng) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    for _ in 0..rng.usize(1..12) {
        let at = rng.usize(..letters.len());
        letters[at] = rng.choice("\n,\" \t#(1.└级:-[{&*".chars().collect::<Vec<_>>()).unwrap();
    }
    String::from_iter(letters)
}

#[track_caller]
fn assert_refused(read: Result<Reading, String>, words: &str) {
    let error = read.map(|reading| chart(&reading.company)).unwrap_err();
    assert!(error.contains(words), "{error}");
}

#[track_caller]
fn assert_warned(reading: &Reading, words: &str) {
    assert!(reading.warnings.iter().any(|warning| warning.contains(words)), "{:#?}", reading.warnings);
}

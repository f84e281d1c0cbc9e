//! Shell commands.
//!
//! No parser can tell what a script will do, so a command never gets the project's folder. It gets a copy, and
//! what it changed there is judged afterwards, when it is known, and only then carried over.

mod carry_over;
mod copy;
mod process;
pub mod sandbox;

use std::collections::BTreeSet;
use std::sync::Arc;

use bureau_calls::{Level, ToolOutput};
use bureau_words::{pick, say};

use self::copy::WorkingCopy;
use crate::Desk;
use crate::blocking::blocking;
use crate::files::{History, Place};
use crate::risk::shell::Reading;
use crate::risk::{Danger, Dangers, Findings, paths};
use crate::text::{digest, said};

const MOST_COMMAND_BYTES: usize = 100_000;

/// What the boss agreed that a command may do.
#[derive(Clone, Copy)]
struct Leave {
    change_the_bosses_files: bool,
    touch_credentials: bool,
    write_what_runs_by_itself: bool,
}

pub fn examine(desk: &Desk, command: &str, allowed_in_sandbox: bool) -> Result<Findings, String> {
    if command.trim().is_empty() || command.contains('\0') || command.len() > MOST_COMMAND_BYTES {
        return Err(say!(
            "A command must be plain text of 1 to {MOST_COMMAND_BYTES} bytes.",
            "命令必须是 1 到 {MOST_COMMAND_BYTES} 字节的纯文本。"
        ));
    }
    let history = History::of(desk)?;
    let folder = &history.folder;
    let content_of = |place: &Place| folder.read(place).ok();
    let mut reading = Reading::of(command);
    for script in BTreeSet::from_iter(std::mem::take(&mut reading.scripts)) {
        if let Some(content) = folder.locate(&script).ok().as_ref().and_then(content_of) {
            reading.read(&String::from_utf8_lossy(&content));
        }
    }
    let is_confined = sandbox::works();
    let mut findings = Findings::new(Level::Run, pick("run a command", "运行一条命令").into(), command);
    findings.dangers = reading.dangers;
    findings.state = is_confined.to_string();
    if !is_confined {
        findings.cautions.push(pick("This computer has no sandbox, so the command runs unconfined, able to reach all your files and the internet.", "这台电脑没有沙箱，所以这条命令不受限制，可以访问你的所有文件和互联网。").into());
    } else if !allowed_in_sandbox {
        findings.cautions.push(
            pick(
                "It runs in a sandbox, with the project's files and no internet.",
                "它在沙箱里运行，只能访问项目文件，不能联网。",
            )
            .into(),
        );
    }
    for name in BTreeSet::from_iter(&reading.named) {
        let place = folder.locate(name).ok();
        if paths::is_named_as_credentials(name) || place.as_ref().is_some_and(|place| folder.holds_credentials(place)) {
            findings.dangers.insert(Danger::Credentials);
        }
        // An approval of `python tidy.py` is not one of whatever that file is changed to.
        findings.state.extend(place.as_ref().and_then(content_of).map(digest));
    }
    if reading.changed.iter().any(|name| paths::runs_by_itself(name)) {
        findings.dangers.insert(Danger::RunsByItself);
    }
    let changed = reading.changed.iter().filter_map(|name| folder.locate(name).ok());
    let mut files = changed.filter(|place| folder.metadata(place).is_some_and(|found| found.is_file()));
    if let Some(place) = files.find(|place| history.is_the_bosses(place)) {
        findings.cautions.push(say!(
            "It changes your file {place}, whose present version can be restored.",
            "它会改动你的文件 {place}，现在的版本可以恢复。"
        ));
    }
    Ok(findings)
}

/// `approved` holds the dangers that the boss was told of, if the boss approved.
pub async fn run(desk: &Desk, command: &str, approved: Option<Dangers>) -> Result<ToolOutput, String> {
    let leave = Leave {
        change_the_bosses_files: approved.is_some(),
        touch_credentials: approved.as_ref().is_some_and(|dangers| dangers.contains(&Danger::Credentials)),
        write_what_runs_by_itself: approved.as_ref().is_some_and(|dangers| dangers.contains(&Danger::RunsByItself)),
    };
    let for_copy = desk.clone();
    let copy = Arc::new(blocking(move |stop| WorkingCopy::make(&for_copy, leave, stop)).await?);
    let ended = process::run(sandbox::shell(command, &copy), &copy, desk.page_bytes).await?;
    let mut text = ended.output;
    if !copy.withheld.is_empty() {
        text += &format!("\n[Hidden from the command, as credentials or unreadable: {}.]", first_few(&copy.withheld));
    }
    if !ended.status.success() {
        let how = ended.status.code().map_or(pick("was stopped", "被终止了").into(), |code| {
            say!("failed with status {code}", "失败了（状态码 {code}）")
        });
        return Err(say!(
            "The command {how}, so its changes to files were not kept.\n{text}",
            "命令{how}，所以它对文件的改动没有保留。\n{text}"
        )
        .trim_end()
        .into());
    }
    let changes = blocking(move |stop| carry_over::carry_over(&copy, leave, stop)).await?;
    for (label, places) in [
        ("Written", &changes.written),
        ("Deleted", &changes.deleted),
        ("Not kept, being links or special files", &changes.dropped),
    ] {
        if !places.is_empty() {
            text += &format!("\n[{label}: {}.]", first_few(places));
        }
    }
    let text = if text.trim().is_empty() {
        "The command succeeded and printed nothing.".into()
    } else {
        text.trim_start_matches('\n').into()
    };
    Ok(ToolOutput { files_written: changes.written.iter().map(Place::to_string).collect(), ..said(text) })
}

fn first_few(places: &[Place]) -> String {
    const FEW: usize = 10;
    let names = places.iter().take(FEW).map(Place::to_string).collect::<Vec<_>>().join(", ");
    if places.len() > FEW { format!("{names} and {} more", places.len() - FEW) } else { names }
}

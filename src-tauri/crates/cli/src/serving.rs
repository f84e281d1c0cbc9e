//! `serve`: the company at work with no window, until a signal ends it.

use std::collections::HashSet;
use std::io;
use std::path::Path;
use std::sync::Arc;

use bureau_office::models::ChildSpawner;
use bureau_office::{Error, EventKind, Office, Result, Topic};
use bureau_words::{pick, say};

use crate::arguments::Model;
use crate::output::{say, warn};
use crate::progress::of_goal;
use crate::running::sign_if_told_to;
use crate::{Door, Exit, local_model};

const WORTH_A_LINE: [EventKind; 5] =
    [EventKind::GoalSet, EventKind::SignOffAsked, EventKind::Paused, EventKind::Delivered, EventKind::GoalFailed];

pub async fn serve(data: &Path, model: Model) -> Result<Exit> {
    let told_to_end = signal_to_end().map_err(Error::storage)?;
    let office = Office::open(data, Arc::new(ChildSpawner))?;
    bureau_office::start_logging(data);
    let phone = bureau_chat::Phone::start(&office);
    let outcome = tokio::select! {
        outcome = work(&office, &model) => outcome,
        () = told_to_end => Ok(()),
    };
    phone.close().await;
    office.close().await;
    outcome.inspect(|()| {
        say(pick("Closed. Unfinished goals carry on at the next start.", "已关闭。未完成的目标会在下次启动时继续。"))
    })?;
    Ok(Exit::Done)
}

async fn work(office: &Office, model: &Model) -> Result<()> {
    local_model::choose(office, model).await?;
    local_model::download_if_needed(office, model).await?;
    let mut feed = office.subscribe();
    office.carry_on().await?;
    office.keep_time();
    let _door = Door::serving(office, model.clone());
    let data = office.data_folder().display();
    say(&say!("Serving {data}. Ctrl-C ends it.", "正在为 {data} 提供服务。按 Ctrl-C 结束。"));
    for row in office.waiting()? {
        sign_if_told_to(office, &row, model).await?;
    }
    let (mut trouble, mut problems_told) = (None, HashSet::new());
    let mut phone_problems = Vec::new();
    crate::phone::tell_of_problems(office, &mut phone_problems);
    while let Some(change) = feed.next().await {
        if change.stale.contains(&Topic::Phone) {
            crate::phone::tell_of_problems(office, &mut phone_problems);
        }
        if change.trouble != trouble {
            trouble = change.trouble.inspect(|trouble| warn(trouble));
        }
        for event in change.log.iter().map(|entry| &entry.event).filter(|event| WORTH_A_LINE.contains(&event.kind)) {
            let cause = if event.kind == EventKind::Paused { event.detail.as_str() } else { "" };
            let text = of_goal(event.goal, format!("{} {cause}", event.text).trim_end());
            say(&format!("{}  {text}", office.time_in_words(event.at)));
        }
        for row in &change.sign_offs {
            // What cannot be saved is told above, and is no reason to end.
            let _is_held = sign_if_told_to(office, row, model).await;
        }
        if change.stale.contains(&Topic::Routines) {
            tell_of_problems(office, &mut problems_told)?;
        }
    }
    Ok(())
}

fn tell_of_problems(office: &Office, told: &mut HashSet<(u32, i64)>) -> Result<()> {
    for routine in office.routines(None)? {
        let Some((at, problem)) = routine.last.and_then(|last| Some((last.at, last.problem?))) else { continue };
        if told.insert((routine.id, at.0)) {
            let id = routine.id;
            warn(&say!("Routine {id} could not start. {problem}", "例行任务 {id} 没能开始。{problem}"));
        }
    }
    Ok(())
}

/// It is heard from this call on, and not only once it is awaited.
fn signal_to_end() -> io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let (mut interrupt, mut end) = {
        use tokio::signal::unix::{SignalKind, signal};
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
    };
    #[cfg(windows)]
    let (mut interrupt, mut end) = (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = end.recv() => {}
        }
    })
}

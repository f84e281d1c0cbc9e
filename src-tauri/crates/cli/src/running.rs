//! `run` and `resume`: seeing goals through until each is delivered, has failed, or needs the boss.

use std::collections::BTreeMap;

use bureau_office::org::SampleGoal;
use bureau_office::{
    Answer, Change, Error, ErrorKind, Feed, Given, Goal, GoalId, NewGoal, Office, Order, Phase, Result,
};
use bureau_office::{SignOffKind, SignOffRow, SignOffState, Status};
use bureau_words::{pick, say};
use futures_util::future::try_join_all;

use crate::arguments::{Goals, Model, Session};
use crate::companies::Found;
use crate::outcome::report;
use crate::output::{warn, warn_of};
use crate::progress::Progress;
use crate::{Exit, asking, caller, local_model};

pub async fn run(office: &Office, asked: &Goals, session: &Session) -> Result<Exit> {
    // Everything is checked before anything is saved.
    let (found, out) = (Found::named(office, &asked.company)?, out_folder(session)?);
    let goals = new_goals(office, asked, &found)?;
    let own_model = local_model::choose_for_new_goals(office, &session.model).await?;
    let company = found.save(office).await?;
    warn_of(&[found.warnings(office)?, found.unmet_needs(office).await?].concat());
    let has_price =
        || own_model.as_ref().map_or_else(|| office.has_priced_model(), |own| own.profile().price.is_some());
    if asked.budget.is_some() && !has_price() {
        warn_of(&[say!(
            "No price is known for the model, so only the cap on calls holds. --price gives it one.",
            "不知道这个模型的价格，所以只有调用次数上限起作用。可以用 --price 给出价格。"
        )]);
    }
    // The flag would hold for every goal of the run.
    if let [(goal, _)] = &goals[..]
        && goal.playbook.is_none()
        && let Some(saved) = office.similar_playbooks(company, goal.project.as_deref(), &goal.text)?.first()
    {
        warn(&say!(
            "A goal like this has been planned before. `--playbook {}` follows that plan, and saves the planning calls.",
            "类似的目标以前做过计划。加上 `--playbook {}` 可以沿用，省去做计划的调用。",
            saved.id
        ));
    }
    let has_attachments = goals.first().is_some_and(|(_, attach)| !attach.is_empty());
    let placed =
        |(goal, attach)| (NewGoal { company, out: out.clone(), formats: session.formats.clone(), ..goal }, attach);
    let feed = office.subscribe();
    let ids = office.start_goals(goals.into_iter().map(placed).collect(), own_model).await?;
    if has_attachments {
        office.goal(ids[0])?.attachments.iter().for_each(|attachment| warn_of(&attachment.warnings));
    }
    see_through(office, feed, &ids, Vec::new(), session).await
}

/// Each goal with its attachments. They are checked, and name no company yet.
pub fn new_goals(office: &Office, run: &Goals, found: &Found) -> Result<Vec<(NewGoal, Vec<Given>)>> {
    let mut asked: Vec<SampleGoal> =
        run.goals.iter().map(|goal| SampleGoal { goal: goal.clone(), ..SampleGoal::default() }).collect();
    if run.sample {
        let sample = found.chart.company().sample_goals.first();
        asked.push(
            sample
                .ok_or_else(|| Error::bad_input(pick("This company has no sample goal.", "这家公司没有示例目标。")))?
                .clone(),
        );
    }
    let new_goal = |SampleGoal { goal, criteria, files }| {
        let goal = NewGoal {
            text: goal,
            criteria: [criteria, run.criteria.clone()].concat(),
            lead: run.lead.clone(),
            playbook: run.playbook,
            project: run.project.clone(),
            budget: run.budget,
            max_calls: run.max_calls,
            ..NewGoal::default()
        };
        goal.check(&found.chart)?;
        let samples = office.lay_out_samples(&files)?.into_iter().map(|path| Given { path, private: false });
        Ok((goal, samples.chain(run.attach.given()).collect()))
    };
    asked.into_iter().map(new_goal).collect()
}

/// Absolute, since the goal may be carried on from another folder.
fn out_folder(session: &Session) -> Result<Option<String>> {
    let Some(out) = &session.out else { return Ok(None) };
    if let Some(file) = out.ancestors().find(|path| path.is_file()) {
        return Err(Error::bad_input(say!(
            "--out must be a folder, and {} is a file.",
            "--out 必须是文件夹，而 {} 是文件。",
            file.display()
        )));
    }
    let absolute = std::path::absolute(out).ok().and_then(|path| path.into_os_string().into_string().ok());
    absolute
        .map(Some)
        .ok_or_else(|| Error::bad_input(say!("--out cannot be \"{}\".", "--out 不能是“{}”。", out.display())))
}

pub async fn resume(office: &Office, session: &Session) -> Result<Exit> {
    local_model::choose(office, &session.model).await?;
    let (feed, waiting) = (office.subscribe(), office.waiting()?);
    let ids = office.carry_on_into(out_folder(session)?, session.formats.clone()).await?;
    if ids.is_empty() {
        warn(pick("There is nothing to carry on.", "没有需要继续的工作。"));
    }
    see_through(office, feed, &ids, waiting, session).await
}

pub async fn see_through(
    office: &Office,
    mut feed: Feed,
    ids: &[GoalId],
    mut open: Vec<SignOffRow>,
    session: &Session,
) -> Result<Exit> {
    let mut goals = BTreeMap::new();
    let mut progress = Progress::start();
    // A download is offered only once a goal turns out to need a model.
    let mut has_offered_download = false;
    let mut change = feed.now().unwrap_or_default();
    loop {
        if let Some(trouble) = change.trouble.take() {
            return Err(Error::storage(trouble));
        }
        goals.extend(change.goals.drain(..).filter(|goal| ids.contains(&goal.id)).map(|goal| (goal.id, goal)));
        progress.show(&change, &goals);
        open.retain(|row| !change.sign_offs.iter().any(|later| (later.goal, later.id) == (row.goal, row.id)));
        open.extend(
            change.sign_offs.drain(..).filter(|row| row.state == SignOffState::Open && ids.contains(&row.goal)),
        );

        let to_sign: Vec<_> = open.extract_if(.., |row| is_signed_by(&session.model, row)).collect();
        if !to_sign.is_empty() {
            // Together, so that they share a commit.
            try_join_all(to_sign.iter().map(|row| sign_if_told_to(office, row, &session.model))).await?;
        } else if !open.is_empty() {
            let row = open.remove(0);
            if caller::can_ask() {
                drop(progress);
                ask(office, &row).await?;
                progress = Progress::start();
            }
        } else if !goals.values().all(Goal::is_at_rest) {
            change = next_change(&mut feed).await?;
            continue;
        } else if !has_offered_download && goals.values().any(|goal| goal.trouble.is_some()) {
            has_offered_download = true;
            drop(progress);
            local_model::download_if_needed(office, &session.model).await?;
            progress = Progress::start();
        } else {
            break;
        }
        change = feed.now().unwrap_or_default();
    }
    drop(progress);
    let is_reported = |goal: &&Goal| goal.phase != Phase::Talking && goal.status != Status::Queued;
    let exits = goals.values().filter(is_reported).map(|goal| report(office, goal, session.json));
    Ok(exits.collect::<Result<Vec<_>>>()?.into_iter().max().unwrap_or(Exit::Done))
}

pub async fn next_change(feed: &mut Feed) -> Result<Change> {
    match feed.next().await {
        Some(Change { trouble: Some(trouble), .. }) => Err(Error::storage(trouble)),
        Some(change) => Ok(change),
        None => Err(Error::storage(pick("Bureau has stopped.", "Bureau 已停止。"))),
    }
}

/// By `--yes`, whether that was given here or to the `serve` that this runs in.
fn is_signed_by(flags: &Model, row: &SignOffRow) -> bool {
    let is_told_to = flags.yes || caller::guest().is_some_and(|guest| guest.hosts_model.yes);
    is_told_to && matches!(row.kind, SignOffKind::Plan | SignOffKind::Deliverable)
}

/// Says whether it is one that `--yes` signs.
pub async fn sign_if_told_to(office: &Office, row: &SignOffRow, flags: &Model) -> Result<bool> {
    let is_signed = is_signed_by(flags, row);
    if is_signed && row.state == SignOffState::Open {
        let answer = Answer { approve: true, ..Answer::default() };
        match office.order(row.goal, Order::Answer { sign_off: row.id, answer }).await {
            // Someone else may have been quicker. If it still waits, that is reported with its goal.
            Err(error) if error.kind == ErrorKind::BadInput => {}
            signed => signed?,
        }
    }
    Ok(is_signed)
}

/// Says whether the answer was taken.
async fn answer(office: &Office, row: &SignOffRow, answer: Answer) -> Result<bool> {
    match office.order(row.goal, Order::Answer { sign_off: row.id, answer }).await {
        Err(error) if error.kind == ErrorKind::BadInput => {
            warn(&error.message);
            Ok(false)
        }
        taken => taken.map(|()| true),
    }
}

async fn ask(office: &Office, row: &SignOffRow) -> Result<()> {
    loop {
        let view = office.goal(row.goal)?;
        let Some(sign_off) = view.sign_offs.iter().find(|one| one.id == row.id && one.is_open()) else { return Ok(()) };
        warn(&format!("\n{}\n\n{}\n", sign_off.title, crate::looking::in_full(office, sign_off, &view.company)?));
        let Some(given) = asking::answer(sign_off).await else { return Ok(()) };
        if answer(office, row, given).await? {
            return Ok(());
        }
    }
}

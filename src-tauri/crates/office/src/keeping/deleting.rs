//! Deleting a goal or a project, with its text. Nothing outside the data folder is ever touched.

use std::collections::HashSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use bureau_calls::ToolCall;
use bureau_engine::{CompanyId, Goal, GoalId, Input};
use bureau_store::Project;
use bureau_tools::files::History;
use bureau_words::{plain_cause, say};

use super::restore::leads_down;
use crate::attachments::library_path;
use crate::clerk::Clerk;
use crate::filing::folder_name;
use crate::projects::{desk, project_in};
use crate::writing::draft_of;
use crate::{Error, Office, Result, Topic};

impl Office {
    /// An unfinished goal is stopped first.
    pub async fn delete_goal(&self, id: GoalId) -> Result<()> {
        let goal = self.goal_row(id)?;
        self.delete(move |clerk| clerk.delete_goal(&goal)).await
    }

    /// With its goals, memory, routines and budget.
    pub async fn delete_project(&self, company: CompanyId, name: &str) -> Result<()> {
        let project = self.read(|records| project_in(records, company, name.trim()))?;
        self.delete(move |clerk| clerk.delete_project(company, &project)).await
    }

    /// `attempt` says false where it had to stop a goal first, which takes a step of its own.
    async fn delete(&self, attempt: impl Fn(&mut Clerk) -> Result<bool> + Clone + Send + 'static) -> Result<()> {
        let _turn = self.0.timekeeper.turn().await;
        if !(self.with_clerk(attempt.clone()).await? || self.with_clerk(attempt).await?) {
            return Err(Error::bad_input(say!(
                "More work began just then, so nothing was deleted. Try again.",
                "刚好又有工作开始了，所以没有删除。请再试一次。"
            )));
        }
        // In a later step, so that it follows all that was saved together with the deletion.
        let wiped = self.with_clerk(|clerk| clerk.finish_deleting()).await;
        self.0.feed.stale(Topic::Everything);
        wiped.map_err(|error| {
            Error::storage(say!(
                "It is deleted, but some of its text is still on the disk. {error} Bureau tries again when it next starts.",
                "已删除，但仍有部分文字留在磁盘上。{error} Bureau 下次启动时会再试。"
            ))
        })
    }
}

impl Clerk {
    fn delete_goal(&mut self, goal: &Goal) -> Result<bool> {
        if self.had_to_stop(|one| one.id == goal.id)? {
            return Ok(false);
        }
        let goal = self.store.goal(goal.id)?.ok_or_else(|| crate::reader::no_goal(goal.id))?;
        let project = project_in(&self.store, goal.company, &goal.project)?;
        let mut files = vec![library_path(Path::new(""), goal.id)];
        let folders = ["projects", "private"].map(|top| Path::new(top).join(&project.place).join(folder_name(&goal)));
        files.extend(folders.into_iter().flat_map(|folder| [draft_of(&folder), folder]));
        files.extend(self.files_made_by_tools(&goal)?);
        self.store.delete_goals(&[goal.id], files)?;
        self.apply(Input::Deleted { company: goal.company, project: goal.project, goal: Some(goal.id) })?;
        Ok(true)
    }

    fn delete_project(&mut self, company: CompanyId, project: &Project) -> Result<bool> {
        if self.had_to_stop(|goal| goal.company == company && goal.project == project.name)? {
            return Ok(false);
        }
        let goals = self.store.goals_of_project(company, &project.name)?;
        let attachments = goals.into_iter().map(|goal| library_path(Path::new(""), goal));
        let places = [project.place.clone(), crate::projects::place_of_departments(project)];
        let folders =
            places.iter().flat_map(|place| ["projects", "private", "history"].map(|top| Path::new(top).join(place)));
        self.store.delete_project(company, &project.name, attachments.chain(folders).collect())?;
        self.apply(Input::Deleted { company, project: project.name.clone(), goal: None })?;
        // A company always has its first project, if only an empty one.
        self.project(company, None).map(|_| true)
    }

    fn had_to_stop(&mut self, is_meant: impl Fn(&Goal) -> bool) -> Result<bool> {
        let goals: Vec<GoalId> = self.engine.goals().filter(|goal| is_meant(goal)).map(|goal| goal.id).collect();
        goals.iter().try_for_each(|&goal| self.apply(Input::Discard { goal }))?;
        if goals.is_empty() && self.night_has_work {
            // What a goal has spent must count against the night while it can still be read.
            self.mind_the_night(false)?;
        }
        Ok(!goals.is_empty())
    }

    /// With their earlier versions. Of a file that the boss or another goal has had a hand in, only a copy that is
    /// word for word this goal's.
    fn files_made_by_tools(&self, goal: &Goal) -> Result<Vec<PathBuf>> {
        let actions = self.store.actions(goal.id)?;
        let outputs = actions.iter().flat_map(|action| &action.output);
        let paths: HashSet<&str> = outputs.flat_map(|output| &output.files_written).map(String::as_str).collect();
        if paths.is_empty() {
            return Ok(Vec::new());
        }
        let shared = self.store.files_written_beside(goal.id)?;
        let wrote = |content: &[u8]| {
            let is_it =
                |call: &ToolCall| matches!(call, ToolCall::WriteFile { content: own, .. } if own.as_bytes() == content);
            actions.iter().any(|action| is_it(&action.call))
        };
        let is_its = |path: &str, content: &[u8], is_the_bosses: bool| {
            wrote(content) || !(is_the_bosses || shared.iter().any(|other| other == path))
        };
        let real_data = fs::canonicalize(&self.data).map_err(Error::storage)?;
        let mut files = Vec::new();
        for private in [false, true] {
            let desk = desk(&project_in(&self.store, goal.company, &goal.project)?, &self.data, private)?;
            let copies = History::of(&desk).map(|history| history.copies_of(&paths, is_its)).unwrap_or_default();
            let within = |copy: PathBuf| Some(fs::canonicalize(copy).ok()?.strip_prefix(&real_data).ok()?.to_owned());
            files.extend(copies.into_iter().filter_map(within));
        }
        Ok(files)
    }

    /// Does nothing unless a deletion has been saved and not finished.
    pub(crate) fn finish_deleting(&self) -> Result<()> {
        let Some(files) = self.store.files_to_wipe()? else { return Ok(()) };
        // The boss never asked for these copies, and would not think of them.
        for file in files.into_iter().chain((1..bureau_store::FORMAT).map(bureau_store::copy_of_format)) {
            remove_within(&self.data, &file).map_err(|error| {
                let (file, cause) = (self.data.join(file), plain_cause(&error));
                Error::storage(say!("{} cannot be removed: {cause}.", "无法删除 {}：{cause}。", file.display()))
            })?;
        }
        Ok(self.store.wipe()?)
    }
}

/// A link is removed, and never followed.
fn remove_within(data: &Path, within: &Path) -> io::Result<()> {
    let is_behind_a_link =
        within.ancestors().skip(1).any(|above| above.iter().count() > 1 && data.join(above).is_symlink());
    if !leads_down(within) || within.iter().count() < 2 || is_behind_a_link {
        return Ok(());
    }
    let path = data.join(within);
    match if path.is_dir() { fs::remove_dir_all(&path) } else { fs::remove_file(&path) } {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}

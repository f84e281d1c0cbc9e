//! The brief as one page that needs nothing else, with each goal's timeline and trace, and the company's memory.

use std::ops::Range;
use std::path::Path;

use bureau_engine::prose::{headline, shortened};
use bureau_engine::{CompanyId, EventKind, GoalId, Task, TaskState, Time};
use bureau_org::Company;
use bureau_words::{pick, say};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Brief, BriefItem, Readership, Writer};
use crate::reader::no_goal;
use crate::wording::{status_in_words, task_state_in_words};
use crate::{Reader, Result, writing};

const MOST_BYTES: usize = 2_000_000;
const MOST_EVENTS: usize = 80;
const MOST_TASKS: usize = 60;
const MOST_MEMOS: usize = 100;
const LONGEST_TEXT: usize = 600;
const STYLE: &str = include_str!("page.css");

/// What is shown of one goal.
struct Story {
    goal: GoalId,
    timeline: Markup,
    trace: Markup,
}

impl Reader {
    /// Under 2 MB, with no script and nothing that it loads.
    pub fn brief_page(&self, company: Option<CompanyId>, readership: Readership) -> Result<String> {
        self.page_over(1, company, readership)
    }

    pub fn export_brief(&self, days: u32, company: Option<CompanyId>, readership: Readership, to: &Path) -> Result<()> {
        writing::export(to, &self.page_over(days, company, readership)?)
    }

    fn page_over(&self, days: u32, company: Option<CompanyId>, readership: Readership) -> Result<String> {
        let (brief, now) = (self.brief_over(days, company, readership)?, self.now());
        let mut companies = self.companies()?;
        companies.retain(|one| company.is_none_or(|company| company == one.id));
        let name = if let [only] = &companies[..] { headline(&only.name) } else { "Bureau".into() };
        let memory = self.memory_part(companies.iter().map(|one| one.id), readership)?;

        let mut goals: Vec<GoalId> = Vec::new();
        for item in brief.sections().iter().flat_map(|section| section.items).filter(|item| !item.withheld) {
            goals.extend(item.goal.filter(|goal| !goals.contains(goal)));
        }
        // Half is kept back for what frames the stories, such as the brief's links to them.
        let mut room = (MOST_BYTES - whole(&name, &brief, &[], 0, &memory).len().min(MOST_BYTES)) / 2;
        let mut stories = Vec::new();
        for &goal in &goals {
            let story = self.read(|records| Writer { records, readership, now: &now }.story(goal))?;
            let Some(left) = room.checked_sub(story.timeline.0.len() + story.trace.0.len()) else { break };
            room = left;
            stories.push(story);
        }
        Ok(whole(&name, &brief, &stories, goals.len() - stories.len(), &memory))
    }

    fn memory_part(&self, companies: impl Iterator<Item = CompanyId>, readership: Readership) -> Result<Markup> {
        let mut memos = companies.map(|company| self.memory(company)).collect::<Result<Vec<_>>>()?.concat();
        memos.retain(|memo| !memo.retired);
        memos.sort_by_key(|memo| std::cmp::Reverse((memo.pinned, memo.at)));
        let (count, now, mut shown) = (memos.len(), self.now(), Vec::new());
        for memo in memos.into_iter().take(MOST_MEMOS) {
            let is_withheld = readership == Readership::Elsewhere
                && self.read(|records| {
                    let writer = Writer { records, readership, now: &now };
                    let from_private_goal = memo.goal.map(|goal| writer.is_private_goal(goal)).transpose()?;
                    let in_private_project = writer.is_private_project(memo.company, &memo.project)?;
                    Ok(memo.private || in_private_project || from_private_goal == Some(true))
                })?;
            shown.extend((!is_withheld).then_some(memo));
        }
        Ok(html! {
            @if count == 0 { p.none { (pick("Nothing is remembered yet.", "还没有任何记忆。")) } }
            ul.cards { @for memo in &shown {
                li {
                    p.words { (shortened(&memo.text, LONGEST_TEXT)) }
                    p.facts {
                        (crate::wording::memo_kind_in_words(memo.kind)) " · " (crate::project_in_words(&memo.project)) " · "
                        @match memo.goal {
                            Some(goal) => (say!("From goal {goal}", "来自目标 {goal}")),
                            None => (pick("Written by you", "由你写下")),
                        }
                    }
                }
            } }
            (more(count - shown.len()))
        })
    }
}

fn whole(name: &str, brief: &Brief, stories: &[Story], goals_left_out: usize, memory: &Markup) -> String {
    let title = pick("Morning brief", "晨报");
    let [timeline, trace, remembered] = pick(["Timeline", "Trace", "Memory"], ["时间线", "任务明细", "记忆"]);
    let no_goals =
        html! { @if stories.is_empty() { p.none { (pick("There is no goal to show.", "没有可显示的目标。")) } } };
    let page = html! {
        (DOCTYPE)
        html lang=(pick("en", "zh-Hans")) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { (title) " · " (name) }
                style { (PreEscaped(STYLE)) }
            }
            body {
                header { p.facts { (name) } h1 { (title) } p.facts { (brief.period) } }
                nav {
                    a href="#brief" { (title) } a href="#timeline" { (timeline) }
                    a href="#trace" { (trace) } a href="#memory" { (remembered) }
                }
                main {
                    section #brief { (summary(brief, stories)) }
                    section #timeline { h2 { (timeline) } (no_goals) @for story in stories { (story.timeline) } (more(goals_left_out)) }
                    section #trace { h2 { (trace) } (no_goals) @for story in stories { (story.trace) } (more(goals_left_out)) }
                    section #memory { h2 { (remembered) } (memory) }
                }
                footer.facts { (pick("A copy to read. To answer or steer, open Bureau.", "这是只读副本。要签批或调整，请打开 Bureau。")) }
            }
        }
    };
    page.into_string()
}

fn summary(brief: &Brief, stories: &[Story]) -> Markup {
    let sections = brief.sections();
    let story_of = |item: &BriefItem| item.goal.filter(|&goal| stories.iter().any(|story| story.goal == goal));
    html! {
        dl.figures {
            @for (section, left_out) in sections[..3].iter().zip(brief.left_out) {
                div data-tone=(if section.items.is_empty() { "quiet" } else { section.tone }) {
                    dt { (section.heading) } dd { (section.items.len() as u32 + left_out) }
                }
            }
            div { dt { (pick("Spent", "花费")) } dd { (brief.spent.to_string()) } }
        }
        @for section in sections.iter().filter(|section| !section.items.is_empty()) {
            h2 { (section.heading) }
            ul.cards data-tone=(section.tone) { @for item in section.items {
                li {
                    h3 { @match story_of(item) {
                        Some(goal) => a href={ "#goal-" (goal) } { (item.title) },
                        None => (item.title),
                    } }
                    p { (item.detail) }
                    p.facts { (item.facts()) }
                }
            } }
        }
        @if let Some(words) = brief.left_out_in_words() { p.none { (words) } }
    }
}

fn more(count: usize) -> Markup {
    html! { @if count > 0 { p.none { (say!("The app has {count} more.", "还有 {count} 项，请在应用中查看。")) } } }
}

impl Writer<'_> {
    fn story(&self, id: GoalId) -> Result<Story> {
        let (goal, company) = self.records.goal(id)?.zip(self.records.chart(id)?).ok_or_else(|| no_goal(id))?;
        let (tasks, mut log) = (self.records.tasks(id)?, self.records.log(id)?);
        log.retain(|entry| !matches!(entry.event.kind, EventKind::CallStarted | EventKind::CallFinished));
        let earlier = log.len().saturating_sub(MOST_EVENTS);
        let heading = html! {
            summary {
                span.name { (headline(&goal.text)) }
                span.facts { (say!("Goal {id}", "目标 {id}")) " · " (status_in_words(goal.status)) " · " (goal.spent.to_string()) }
            }
        };
        let times: Vec<String> = log[earlier..].iter().map(|entry| self.moment(entry.event.at)).collect();
        // An overnight goal waits for hours before its first task starts.
        let first_start = tasks.iter().filter_map(|task| task.started_at).min().unwrap_or(goal.created_at);
        let timeline = html! {
            details id={ "goal-" (id) } {
                (heading)
                (more(earlier))
                ol.events { @for (at, event) in log[earlier..].iter().map(|entry| &entry.event).enumerate() {
                    li {
                        @if at == 0 || times[at - 1] != times[at] { p.facts { (times[at]) } }
                        p { (shortened(&event.text, LONGEST_TEXT)) }
                        @if !event.detail.is_empty() { p.words.quiet { (shortened(&event.detail, LONGEST_TEXT)) } }
                    }
                } }
            }
        };
        let trace = html! {
            details {
                (heading)
                ol.tasks { @for task in tasks.iter().take(MOST_TASKS) { (traced(task, first_start..goal.updated_at, &company)) } }
                (more(tasks.len().saturating_sub(MOST_TASKS)))
            }
        };
        Ok(Story { goal: id, timeline, trace })
    }
}

fn traced(task: &Task, span: Range<Time>, company: &Company) -> Markup {
    let tone = match task.state {
        TaskState::Done => "done",
        TaskState::Failed => "failed",
        TaskState::WithBoss => "boss",
        TaskState::Queued | TaskState::Dropped => "quiet",
        _ => "working",
    };
    let length = (span.end.0 - span.start.0).max(1);
    let percent = |time: Time| ((time.0 - span.start.0) * 100 / length).clamp(0, 99);
    let bar = task.started_at.map(percent).map(|start| {
        let width = percent(task.finished_at.unwrap_or(span.end)) - start + 1;
        format!("margin-left:{start}%;width:{}%", width.max(1))
    });
    let report = task.report.as_ref();
    let texts = [
        (pick("Asked", "任务要求"), Some(&task.brief)),
        (pick("Result", "结果"), report.map(|report| &report.result)),
        (pick("It failed", "失败原因"), task.failure.as_ref()),
    ];
    let (number, calls, spent) = (task.id, task.calls, task.spent);
    html! {
        li data-tone=(tone) {
            h3 { (headline(company.name_of(&task.employee))) (pick(": ", "：")) (headline(&task.title)) }
            p.facts {
                span.state { (task_state_in_words(task.state)) } " · "
                (say!("Task {number} · calls: {calls} · {spent}", "任务 {number} · 调用 {calls} 次 · {spent}"))
            }
            @if let Some(bar) = bar { div.bar { div style=(bar) {} } }
            @for (label, text) in texts {
                @if let Some(text) = text.filter(|text| !text.is_empty()) {
                    p.facts { (label) } p.words { (shortened(text, LONGEST_TEXT)) }
                }
            }
        }
    }
}

//! Input larger than the model's window is read in pieces and condensed, in the open. Nothing is dropped.

use bureau_calls::{ModelProfile, Request};
use bureau_words::{pick, say};

use crate::case::Case;
use crate::desk::size;
use crate::{EventKind, Flight, Job, TaskId, TaskState};

const MOST_PASSES: u32 = 3;
/// Below this, a piece would be too short to make sense of.
const SMALLEST_PIECE_TOKENS: u32 = 200;
/// A digest's own instruction, beyond the task's.
const DIGEST_INSTRUCTION_TOKENS: u32 = 200;

impl Case<'_> {
    /// Gives nothing if the papers must be condensed first, or if the task cannot fit at all.
    pub fn request_that_fits(&mut self, task: TaskId, model: &ModelProfile) -> Option<Request> {
        let window = self.window_of(task, model);
        let output = model.max_output_tokens.min(window / 2);
        let request = self.desk(task, model).into_request(output);
        if size::input_tokens(&request) <= window - output {
            return Some(request);
        }
        let papers = self.desk(task, model).papers_text();
        let fixed = size::input_tokens(&request).saturating_sub(size::tokens(&papers)) + DIGEST_INSTRUCTION_TOKENS;
        let room = (window - output).saturating_sub(fixed);
        if room < SMALLEST_PIECE_TOKENS {
            self.fail(
                task,
                pick(
                    "The goal, the rules and the task alone are more than the model can read at once. \
                     Shorten them, or use a larger model.",
                    "光是目标、规则和任务，模型就已经一次读不完。请缩短它们，或换一个更大的模型。",
                ),
            );
        } else if self.task(task).turn.digest_passes + self.digest_depth(task) >= MOST_PASSES {
            self.fail(
                task,
                pick(
                    "What was handed over is more than the model can read, even when condensed.",
                    "交来的材料即使经过压缩，模型也读不完。",
                ),
            );
        } else {
            self.condense(task, &size::split(&papers, room), room);
        }
        None
    }

    pub fn window_of(&self, task: TaskId, model: &ModelProfile) -> u32 {
        self.task(task).window.map_or(model.window_tokens, |learned| learned.min(model.window_tokens))
    }

    fn digest_depth(&self, task: TaskId) -> u32 {
        self.ancestors(task).chain([task]).filter(|&id| self.task(id).job == Job::Digest).count() as u32
    }

    fn condense(&mut self, task: TaskId, pieces: &[&str], room: u32) {
        let count = pieces.len();
        let did = say!(
            "was handed more than the model can read at once, and reads it in {count} pieces, taking notes.",
            "收到的材料模型一次读不完，于是分成 {count} 段，边读边记。"
        );
        self.log_that(EventKind::Condensed, task, &did, "");
        // A word is well under three tokens, so all the notes together fit.
        let words = (room / count as u32 / 3).max(20);
        let row = self.task(task).clone();
        let brief = format!(
            "Condense the text above into notes of at most {words} words. Keep every fact, figure, name and fault \
             that matters for this task of yours:\n{}",
            row.brief
        );
        self.set_state(task, TaskState::Preparing);
        self.task_mut(task).turn.digest_passes += 1;
        for (piece, number) in pieces.iter().zip(1..) {
            let title = say!("Notes on piece {number} of {count}", "第 {number} 段的笔记（共 {count} 段）");
            let digest = self.add_side_job(task, &row.employee, Job::Digest, title, brief.clone());
            let digest = self.task_mut(digest);
            (digest.material, digest.window) = ((*piece).to_owned(), row.window);
        }
    }

    pub fn digests_ended(&mut self, task: TaskId) {
        let digests = std::mem::take(&mut self.task_mut(task).awaits);
        if let Some(cause) = digests.iter().find_map(|&digest| self.task(digest).failure.clone()) {
            return self
                .fail(task, &say!("A long input could not be condensed. {cause}", "一份长材料未能压缩。{cause}"));
        }
        let row = self.task_mut(task);
        (row.turn.digests, row.turn.actions_digested) = (digests, row.actions.len());
        row.turn.opened.clear();
        self.set_state(task, TaskState::Ready);
    }

    /// The server has refused a request as too long, so its window is smaller than that request.
    pub fn learn_window(&mut self, task: TaskId, refused: &Flight) {
        self.task_mut(task).window = Some(refused.tokens / 5 * 3);
        self.log_that(
            EventKind::Retried,
            task,
            pick(
                "was handed more than the model takes, and tries with less at once.",
                "收到的材料超出了模型的容量，改为每次少读一些。",
            ),
            "",
        );
        self.set_state(task, TaskState::Ready);
    }
}

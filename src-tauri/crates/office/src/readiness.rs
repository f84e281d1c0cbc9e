//! What a company needs before it can do good work, and about how long a goal takes. Both follow from its chart.

use bureau_calls::ModelProfile;
use bureau_org::{Chart, Company, Employee, Tool};
use bureau_tools::SearchService;
use bureau_words::{Language, pick, say};
use serde::Serialize;
use specta::Type;

use crate::effort::Effort;
use crate::{Office, Result};

/// Until a model has been timed here. Only the small model's figure has been measured; see docs/templates.md.
const SECONDS_A_CALL_ONLINE: u32 = 20;
const SECONDS_A_CALL_HERE: u32 = 60;
const SECONDS_A_SMALL_CALL: u32 = 25;

#[derive(Debug, Clone, Serialize, Type)]
pub struct Readiness {
    pub needs: Vec<Need>,
    /// These differ only while there is no model to go by. Neither counts rework, or waiting for the boss.
    pub least_minutes: u32,
    pub most_minutes: u32,
    /// How the time was worked out.
    pub basis: String,
}

#[derive(Debug, Clone, Serialize, Type)]
pub struct Need {
    pub kind: NeedKind,
    pub is_met: bool,
    pub title: String,
    /// What happens without it.
    pub why: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum NeedKind {
    Model,
    StrongerModel,
    Chinese,
    WebSearch,
    Sandbox,
}

impl NeedKind {
    fn all_of(company: &Company) -> Vec<Self> {
        let anyone = |test: fn(&Employee) -> bool| company.employees.iter().any(test);
        let is_demanding = !company.committee.is_empty() || anyone(|one| !one.tools.is_empty() || !one.takes_tasks());
        let duties: String =
            company.employees.iter().flat_map(|one| [&*one.role, " ", &one.responsibilities]).collect();
        let is_chinese = [Language::of(&duties), Language::of_the_boss()].contains(&Language::Zh);
        let needs = [
            (Self::Model, !is_demanding && !is_chinese),
            (Self::StrongerModel, is_demanding),
            (Self::Chinese, is_chinese),
            (Self::WebSearch, anyone(|one| one.has(Tool::Search))),
            (Self::Sandbox, anyone(|one| one.has(Tool::RunCommand))),
        ];
        needs.into_iter().filter(|(_, is_needed)| *is_needed).map(|(kind, _)| kind).collect()
    }

    fn in_words(self) -> [&'static str; 2] {
        match self {
            Self::Model => pick(
                ["Any model", "A model does the thinking. The small starter model is enough for this team."],
                ["任意模型", "思考由模型来做。这个团队用小型入门模型就够了。"],
            ),
            Self::StrongerModel => pick(
                [
                    "A stronger model",
                    "The starter model uses no tools, writes only short parts, and is a poor judge of work.",
                ],
                ["更强的模型", "入门模型不会用工具，只能写很短的内容，也不擅长审核。"],
            ),
            Self::Chinese => pick(
                ["A model that writes Chinese", "The starter model writes only English."],
                ["会写中文的模型", "入门模型只会写英文。"],
            ),
            Self::WebSearch => pick(
                ["Web search", "Without a search service, the team finds only Wikipedia's articles."],
                ["网页搜索", "没有搜索服务时，团队只能搜到维基百科的文章。"],
            ),
            Self::Sandbox => pick(
                ["The sandbox", "Without it, a command can reach all that you can, so you are asked before each one."],
                ["沙箱", "没有沙箱时，命令能碰到你能碰到的一切，所以每条命令都要先问你。"],
            ),
        }
    }
}

impl Office {
    /// Goes by the default model.
    pub async fn readiness(&self, company: Company) -> Result<Readiness> {
        let (chart, model) = (Chart::new(company)?, self.0.models.profiles().into_iter().next());
        let mut needs = Vec::new();
        for kind in NeedKind::all_of(chart.company()) {
            let is_met = match kind {
                NeedKind::Model => model.is_some(),
                NeedKind::StrongerModel | NeedKind::Chinese => model.as_ref().is_some_and(|model| !model.small),
                NeedKind::WebSearch => match self.tool_settings()?.search {
                    SearchService::Wikipedia => false,
                    SearchService::SearXNG { .. } => true,
                    with_key => with_key.has_key().await,
                },
                NeedKind::Sandbox => self.0.toolbox.has_sandbox(),
            };
            let [title, why] = kind.in_words().map(str::to_owned);
            needs.push(Need { kind, is_met, title, why });
        }
        let effort = Effort::of_goal(&chart, model.as_ref().is_some_and(|model| model.small));
        let (least_minutes, most_minutes, basis) = self.time_for(effort, model)?;
        Ok(Readiness { needs, least_minutes, most_minutes, basis })
    }

    fn time_for(&self, effort: Effort, model: Option<ModelProfile>) -> Result<(u32, u32, String)> {
        let calls = effort.calls;
        let Some(model) = model else {
            let basis = say!(
                "Some {calls} calls. The shorter time is a guess for an online model, the longer for one on this computer.",
                "约 {calls} 次调用。较短的时间按在线模型估计，较长的按这台电脑上的模型估计。"
            );
            return Ok((
                effort.minutes(SECONDS_A_CALL_ONLINE, u32::MAX),
                effort.minutes(SECONDS_A_CALL_HERE, 1),
                basis,
            ));
        };
        let measured = self.read(|records| Ok(records.seconds_a_call(&model.name)?))?;
        let seconds = measured.unwrap_or(match model.recipient {
            _ if model.small => SECONDS_A_SMALL_CALL,
            Some(_) => SECONDS_A_CALL_ONLINE,
            None => SECONDS_A_CALL_HERE,
        });
        let basis = match measured {
            Some(_) => say!(
                "Some {calls} calls, at the {seconds} s that your model has lately taken for one.",
                "约 {calls} 次调用，按你的模型最近每次 {seconds} 秒计算。"
            ),
            None => say!(
                "Some {calls} calls, at a guess of {seconds} s each. Bureau times your model as it works.",
                "约 {calls} 次调用，暂按每次 {seconds} 秒估计。开始工作后，Bureau 会按实际速度计算。"
            ),
        };
        let minutes = effort.minutes(seconds, model.slots);
        Ok((minutes, minutes, basis))
    }
}

//! Which model stands for each tier, and which steps in for which.

use bureau_calls::ModelProfile;
use serde::{Deserialize, Serialize};

use crate::ModelSettings;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, specta::Type)]
#[serde(rename_all = "snake_case")]
pub enum Tier {
    Smart,
    Fast,
    Private,
}

/// The names of the models that the boss has chosen. Where there is none, Bureau chooses.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, specta::Type)]
pub struct Tiers {
    pub smart: Option<String>,
    pub fast: Option<String>,
    pub private: Option<String>,
}

impl Tiers {
    pub fn choice(&mut self, tier: Tier) -> &mut Option<String> {
        match tier {
            Tier::Smart => &mut self.smart,
            Tier::Fast => &mut self.fast,
            Tier::Private => &mut self.private,
        }
    }
}

impl Tier {
    pub const ALL: [Self; 3] = [Self::Smart, Self::Fast, Self::Private];

    /// As employees name it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Smart => "smart",
            Self::Fast => "fast",
            Self::Private => "private",
        }
    }

    pub fn admits(self, model: &ModelProfile) -> bool {
        self != Self::Private || model.recipient.is_none()
    }

    /// Bureau's own choice never sends work to anyone who would not get it from the default model.
    fn automatic(self, default_first: &[ModelProfile]) -> Option<&ModelProfile> {
        let default = default_first.first()?;
        let here = || default_first.iter().filter(|model| model.recipient.is_none());
        let capable_here = here().find(|model| !model.small);
        let cheapest_alike = || {
            let alike = default_first.iter().filter(|model| model.recipient == default.recipient);
            alike.filter(|model| model.price.is_some()).min_by_key(|model| model.price.map(|price| price.output))
        };
        match self {
            Self::Smart => Some(default),
            Self::Fast if default.recipient.is_none() => Some(default),
            Self::Fast => capable_here.or_else(cheapest_alike).or(Some(default)),
            Self::Private => here().next(),
        }
    }
}

/// The rules are applied here as well as when the boss chooses, because a server can be edited afterwards.
pub(crate) fn assign(settings: &ModelSettings, default_first: &[ModelProfile]) -> Vec<ModelProfile> {
    let named = |name: Option<&String>| default_first.iter().find(|model| Some(&model.name) == name);
    let mut choices = settings.tiers.clone();
    let holders = Tier::ALL.map(|tier| {
        let chosen = named(choices.choice(tier).as_ref()).filter(|model| tier.admits(model));
        (tier, chosen.or_else(|| tier.automatic(default_first)))
    });
    let with_roles = |model: &ModelProfile| {
        let held = holders.iter().filter(|(_, holder)| *holder == Some(model));
        let fallback = named(settings.fallbacks.get(&model.name)).filter(|fallback| fallback.may_stand_in_for(model));
        ModelProfile {
            tiers: held.map(|(tier, _)| tier.name().into()).collect(),
            fallback: fallback.map(|fallback| fallback.name.clone()),
            ..model.clone()
        }
    };
    default_first.iter().map(with_roles).collect()
}

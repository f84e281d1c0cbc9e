//! Decides whether a source's number is the one that a claim gives, or only happens to equal it.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::claims::{Claims, Setting, Subject};
use super::figures::{self, Figure, Meaning, Number};
use super::place::{Places, telling_words};
use super::{NO_EVIDENCE_FOR, Sighting, SourceKind};

/// How often one value is weighed in one source. It keeps the work linear when a sheet holds the value everywhere.
const MOST_WEIGHINGS: usize = 5000;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Key {
    /// A power of ten, and a value as a whole multiple of it.
    Rounded(i32, i64),
    Date(String),
}

struct Want<'a> {
    claim: usize,
    setting: &'a Setting,
    number: Option<Number>,
    /// How many digits must agree. The fewer, the likelier a match by chance.
    digits: u32,
    /// Looks for the number without its "%" or "million", which a table may give in its heading.
    is_bare: bool,
}

#[derive(Default)]
pub(super) struct Wanted<'a> {
    by_key: HashMap<Key, Vec<Want<'a>>>,
    /// The powers of ten that claims are rounded to.
    steps: BTreeSet<i32>,
}

fn multiples(value: f64, step: i32) -> i64 {
    // The nudge rounds 2.675 up, as a person would, though its float lies just below.
    (value / 10f64.powi(step) * (1.0 + 4.0 * f64::EPSILON)).round() as i64
}

impl<'a> Wanted<'a> {
    pub fn new(claims: &'a Claims) -> Self {
        let mut wanted = Wanted::default();
        for (claim, (_, subject)) in claims.iter().enumerate() {
            match subject {
                Subject::Figure(Meaning::Number(number), setting) => {
                    wanted.add_number(claim, *number, setting, false);
                    if number.scale != 0 {
                        wanted.add_number(claim, *number, setting, true);
                    }
                }
                Subject::Figure(Meaning::Date(dates), setting) => {
                    for date in dates {
                        let want = Want { claim, setting, number: None, digits: 8, is_bare: false };
                        wanted.by_key.entry(Key::Date(date.clone())).or_default().push(want);
                    }
                }
                _ => {}
            }
        }
        wanted
    }

    fn add_number(&mut self, claim: usize, number: Number, setting: &'a Setting, is_bare: bool) {
        let mut multiple = multiples(number.shown, -number.decimals);
        let mut step = if is_bare { 0 } else { number.scale } - number.decimals;
        while setting.is_rough && multiple >= 100 && multiple % 10 == 0 {
            (multiple, step) = (multiple / 10, step + 1);
        }
        // Round numbers turn up by chance far more often than their length suggests.
        let digits = multiple.to_string().trim_end_matches('0').len() as u32;
        self.steps.insert(step);
        self.by_key.entry(Key::Rounded(step, multiple)).or_default().push(Want {
            claim,
            setting,
            number: Some(number),
            digits,
            is_bare,
        });
    }

    /// Every key that a source's figure answers to, each with the number that it stands for.
    fn keys(&self, figure: &Figure) -> Vec<(Key, Option<Number>)> {
        match &figure.meaning {
            Meaning::Number(number) => self
                .steps
                .iter()
                .map(|step| (Key::Rounded(*step, multiples(number.value(), *step)), Some(*number)))
                .collect(),
            Meaning::Date(dates) => {
                let year = dates[0][..4].parse().unwrap_or(0);
                let year = (Key::Rounded(0, year), Some(Number { shown: year as f64, decimals: 0, scale: 0 }));
                dates.iter().map(|date| (Key::Date(date.clone()), None)).chain([year]).collect()
            }
        }
    }

    pub fn find(&self, kind: SourceKind, name: &str, text: &str) -> Vec<Sighting> {
        if self.by_key.is_empty() {
            return Vec::new();
        }
        let sql = if kind == SourceKind::Query { name } else { "" };
        let mut figures: Vec<Figure> = figures::find(text).collect();
        if kind == SourceKind::Query {
            let made_up = text.lines().filter_map(|line| line.strip_prefix(NO_EVIDENCE_FOR));
            let typed_in: Vec<Figure> = made_up.chain([sql]).flat_map(figures::find).collect();
            figures.retain(|figure| !typed_in.iter().any(|typed| typed.meaning.is_same_as(&figure.meaning)));
        }
        let sql_words: HashSet<String> = telling_words(sql).collect();
        let places = Places::new(text);
        let mut weighings: HashMap<&Key, usize> = HashMap::new();
        let mut best: HashMap<usize, Sighting> = HashMap::new();
        for figure in &figures {
            for (key, number) in self.keys(figure) {
                let Some((key, wants)) = self.by_key.get_key_value(&key) else { continue };
                let weighed = weighings.entry(key).or_default();
                *weighed += 1;
                if *weighed > MOST_WEIGHINGS {
                    continue;
                }
                let (near, heading) = places.surroundings(&figure.at);
                let near: HashSet<String> = telling_words(near).chain(sql_words.iter().cloned()).collect();
                let heading: HashSet<String> = telling_words(heading).collect();
                for want in wants {
                    let Some(fit) = want.fit(number, &near, &heading, figures.len()) else { continue };
                    if best.get(&want.claim).is_none_or(|known| fit > known.fit) {
                        best.insert(want.claim, Sighting { claim: want.claim, at: figure.at.clone(), fit });
                    }
                }
            }
        }
        best.into_values().collect()
    }
}

impl Want<'_> {
    /// The more figures a source has, and the fewer digits the claim, the more words the two must share.
    fn fit(
        &self,
        seen: Option<Number>,
        near: &HashSet<String>,
        heading: &HashSet<String>,
        figures: usize,
    ) -> Option<u32> {
        let mut is_exact = true;
        let mut is_year = false;
        if let Some((claimed, seen)) = self.number.zip(seen) {
            let is_percentage = |number: Number| number.scale < 0;
            let units_clash = (self.is_bare && seen.scale != 0)
                || (is_percentage(seen) && !is_percentage(claimed) && claimed.decimals == 0)
                || (is_percentage(claimed) && !self.is_bare && seen.scale == 0 && seen.decimals == 0);
            is_exact = (if self.is_bare { claimed.shown } else { claimed.value() } - seen.value()).abs()
                <= seen.value() * 1e-12;
            is_year =
                claimed.scale == 0 && claimed.decimals == 0 && (1900.0..=2100.0).contains(&claimed.shown) && is_exact;
            // A bare 3 is a count, not a rounded 2.6.
            if units_clash || (!is_exact && claimed.scale == 0 && self.digits < 2 && !self.setting.is_rough) {
                return None;
            }
        }
        let (in_line, in_heading) =
            (self.setting.words.intersection(near).count(), self.setting.words.intersection(heading).count());
        let possible_values = 10usize.saturating_pow(self.digits);
        let is_believable = if is_year || (self.digits > 1 && !self.is_bare && possible_values >= figures * 10) {
            true
        } else if possible_values.max(100) >= figures {
            in_line + in_heading > 0
        } else {
            in_line > 0 && in_line + in_heading > 1
        };
        is_believable.then_some(2 * (in_line + in_heading) as u32 + u32::from(is_exact) + u32::from(!self.is_bare))
    }
}

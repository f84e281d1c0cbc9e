//! The evidence check: traces each figure, quotation and link in a deliverable to where it came from.

mod claims;
mod figure_match;
mod figures;
mod links;
mod place;
mod quotations;

use std::ops::Range;

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::Library;
use claims::Subject;

/// Stands under the result of a query that only worked on what was typed into it.
pub(crate) const NO_EVIDENCE: &str = "This query read no column of a table, so it does not count as a source.";
/// Opens the line, under a query's result, that lists the figures which it made from what was typed into it.
pub(crate) const NO_EVIDENCE_FOR: &str =
    "This query is no source for these, which it also gives without the tables' data:";

/// Each number and date, as it is spelled.
pub(crate) fn figures_in(text: &str) -> impl Iterator<Item = &str> {
    figures::find(text).map(|figure| &text[figure.at])
}

#[derive(Debug, Clone, PartialEq)]
pub struct Source {
    pub kind: SourceKind,
    /// A file's name, a page's address or a query's SQL.
    pub name: String,
    pub text: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum SourceKind {
    Attachment,
    Page,
    Query,
    Goal,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Claim {
    pub kind: ClaimKind,
    pub text: String,
    /// UTF-16 offsets into the Markdown. Claims come in order and never overlap.
    pub start: u32,
    pub end: u32,
    pub found: Option<Found>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum ClaimKind {
    Figure,
    Quotation,
    Link,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Found {
    pub kind: SourceKind,
    pub name: String,
    /// The heading above it, such as "Page 3" or "Sheet: Sales". Empty where there is none.
    pub place: String,
    pub excerpt: String,
}

/// Where in a source a claim was seen, and how well it fits there.
struct Sighting {
    claim: usize,
    at: Range<usize>,
    fit: u32,
}

/// Finds the deliverable's claims and the source that best fits each. Among equals, the earlier source wins.
pub fn trace(markdown: &str, library: Option<&Library>, others: &[Source]) -> Vec<Claim> {
    let claims = claims::find(markdown);
    let figures = figure_match::Wanted::new(&claims);
    let quotations = quotations::Wanted::new(&claims);
    let links = links::Wanted::new(&claims);
    let mut best: Vec<Option<(u32, Found)>> = vec![None; claims.len()];
    let mut look_in = |kind: SourceKind, name: &str, text: &str| {
        let mut sightings = figures.find(kind, name, text);
        sightings.extend(quotations.find(text).into_iter().chain(links.find(kind, name, text)));
        sightings.retain(|sighting| best[sighting.claim].as_ref().is_none_or(|(fit, _)| sighting.fit > *fit));
        if !sightings.is_empty() {
            let places = place::Places::new(text);
            for Sighting { claim, at, fit } in sightings {
                let (place, excerpt) = (places.heading(at.start), places.excerpt(at));
                best[claim] = Some((fit, Found { kind, name: name.to_owned(), place, excerpt }));
            }
        }
    };
    let is_evidence = |source: &&Source| source.kind != SourceKind::Query || !source.text.contains(NO_EVIDENCE);
    others.iter().filter(is_evidence).for_each(|source| look_in(source.kind, &source.name, &source.text));
    if let Some(library) = library.filter(|_| !claims.is_empty()) {
        // A library that cannot be read vouches for nothing, and its claims show as having no source.
        let _ = library.each_text(|name, text| look_in(SourceKind::Attachment, name, text));
    }

    let (mut bytes, mut units) = (0, 0);
    let mut utf16 = |offset: usize| {
        units += markdown[bytes..offset].encode_utf16().count() as u32;
        bytes = offset;
        units
    };
    let traced = claims.into_iter().zip(best).map(|((range, subject), best)| Claim {
        kind: match subject {
            Subject::Figure(..) => ClaimKind::Figure,
            Subject::Quotation(_) => ClaimKind::Quotation,
            Subject::Link(_) => ClaimKind::Link,
        },
        start: utf16(range.start),
        end: utf16(range.end),
        text: markdown[range].to_owned(),
        found: best.map(|(_, found)| found),
    });
    traced.collect()
}

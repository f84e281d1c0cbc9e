//! Text for SQLite's full-text search, which cannot tell Chinese words apart and so is given terms already split.

use std::collections::BTreeSet;

use bureau_words::stands_alone;

use crate::words::terms;

const MOST_TERMS: usize = 64;

/// What goes into the index for a text.
pub fn indexed(text: &str) -> String {
    let mut spaced = String::with_capacity(text.len());
    terms(text).for_each(|term| spaced.extend([term, " "]));
    spaced
}

/// A `MATCH` expression for any of the query's terms. Empty if it has none.
pub fn any_of(query: &str) -> String {
    quoted_terms(query, None).join(" OR ")
}

/// A `MATCH` expression for all of the query's terms, of which the last may be half typed. Empty if it has none.
pub fn all_of(query: &str) -> String {
    quoted_terms(query, terms(query).last()).join(" AND ")
}

/// Each is quoted, so that none is taken for an operator.
fn quoted_terms(query: &str, unfinished: Option<&str>) -> Vec<String> {
    let mut quoted = BTreeSet::new();
    let mut previous = "";
    for term in terms(query).take(MOST_TERMS) {
        let is_one_character = term.starts_with(stands_alone) && term.chars().count() == 1;
        // A lone character is found as the start of a pair. The last of a longer run is covered by the pair before.
        if !(is_one_character && previous.ends_with(term)) {
            let is_prefix = is_one_character || unfinished == Some(term);
            quoted.insert(format!("\"{term}\"{}", if is_prefix { "*" } else { "" }));
        }
        previous = term;
    }
    Vec::from_iter(quoted)
}

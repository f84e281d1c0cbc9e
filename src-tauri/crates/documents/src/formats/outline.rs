//! A Word paragraph's place among the headings and in a list.

use std::collections::HashMap;

use roxmltree::Node;

use super::archive::Element;

/// What a style or a paragraph's own settings say about its place in the outline.
#[derive(Clone, Default)]
pub(super) struct Outline {
    pub heading: Option<usize>,
    pub list: Option<String>,
    pub depth: Option<usize>,
}

impl Outline {
    pub fn of(node: Node) -> Outline {
        let number = |path| node.setting(path)?.parse::<usize>().ok();
        Outline {
            heading: number(&["pPr", "outlineLvl"]),
            list: node.setting(&["pPr", "numPr", "numId"]).map(str::to_owned),
            depth: number(&["pPr", "numPr", "ilvl"]),
        }
    }

    pub fn or(self, base: Outline) -> Outline {
        Outline {
            heading: self.heading.or(base.heading),
            list: self.list.or(base.list),
            depth: self.depth.or(base.depth),
        }
    }
}

/// Style ids differ by language, so headings are known by their outline level or their built-in name.
pub(super) fn of_styles(root: Node) -> HashMap<String, Outline> {
    const LONGEST_ANCESTRY: usize = 10;
    let by_id: HashMap<&str, Node> =
        root.all("style").filter_map(|style| Some((style.get("styleId")?, style))).collect();
    let outline = |style: Node| {
        let name = style.setting(&["name"]).unwrap_or_default().to_lowercase().replace("title", "heading 1");
        let heading = name.strip_prefix("heading ").and_then(|level| level.parse::<usize>().ok()?.checked_sub(1));
        Outline::of(style).or(Outline { heading, ..Outline::default() })
    };
    let resolved = by_id.iter().map(|(id, style)| {
        let ancestry = std::iter::successors(Some(*style), |style| by_id.get(style.setting(&["basedOn"])?).copied());
        (id.to_string(), ancestry.take(LONGEST_ANCESTRY).map(outline).fold(Outline::default(), Outline::or))
    });
    resolved.collect()
}

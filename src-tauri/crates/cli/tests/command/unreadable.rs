//! Files that a parser cannot survive. They are read in a process apart, and Bureau goes on.

use serde_json::json;

use crate::world::*;

/// One page, which this stream draws.
fn pdf(filters: &str, stream: &[u8]) -> Vec<u8> {
    let opening = format!(
        "%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj\n\
         3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 200 200]/Contents 4 0 R\
         /Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj\n\
         4 0 obj <</Length {}/Filter[{filters}]>> stream\n",
        stream.len()
    );
    [opening.as_bytes(), stream, b"\nendstream endobj\ntrailer <</Root 1 0 R>>\n%%EOF"].concat()
}

/// In run-length packing, this stands for 128 of the byte that follows.
const RUN: u8 = 129;
const END: u8 = 128;

/// A few bytes that become 64 times as many with each layer, and 2 GB in the end.
fn swelling() -> Vec<u8> {
    const LAYERS: usize = 5;
    // Each layer needs an end of its own, so the ends of those inside it are wrapped as plain bytes.
    let ends = (1..LAYERS).fold(vec![END], |inner, _| [&[inner.len() as u8 - 1], &inner[..], &[END]].concat());
    pdf(&"/RunLengthDecode".repeat(LAYERS), &[vec![RUN, RUN], ends].concat())
}

/// Tables of 500 columns, whose short rows the parser fills up.
fn sprawling() -> String {
    format!("{}|\n{}|\n{}\n", "|a".repeat(500), "|-".repeat(500), "x\n".repeat(500)).repeat(400)
}

/// One test, so that only one file at a time takes all the memory that it may.
#[test]
fn a_file_that_exhausts_its_reader_is_refused_by_name_and_the_goal_goes_on() {
    const REFUSAL: &str = "is too large: Bureau reads up to 1000 MB in one file once it is opened";
    let world = World::new();
    world.write("swelling.pdf", swelling());
    let refused = world.bureau("run team.yaml Tea MODEL --attach swelling.pdf").exits(2);
    assert!(refused.err.contains(&format!("“swelling.pdf” {REFUSAL}")), "{}", refused.err);

    world.write("team.yaml", TEAM.replace("role: Buyer", "role: Buyer, tools: [read_file]"));
    world.write("papers/a.md", sprawling());
    world.write("papers/b.pdf", pdf("", b"BT /F 12 Tf 20 100 Td (The kettle code is quokka.) Tj ET"));
    world.ok("project team.yaml General --folder papers");
    let moves = vec![("read_file", json!({ "path": "a.md" })), ("search_files", json!({ "query": "kettle" }))];
    world.script(in_turn("Ann", moves));
    world.ok("run team.yaml Tea MODEL --yes --formats md --out out");
    let seen = world.last_seen_by("Ann");
    assert!(seen.contains(&format!("“a.md” {REFUSAL}")) && seen.contains("quokka"), "{seen}");
}

#[test]
fn what_is_read_apart_is_told_in_the_bosses_language() {
    let world = World::new();
    let mut run = world.command(&format!("run team.yaml Tea MODEL --attach {}", fixture("partly.pdf")));
    let said = run.env("BUREAU_LANGUAGE", "zh").output().unwrap();
    let said = String::from_utf8([said.stdout, said.stderr].concat()).unwrap();
    assert!(said.contains("团队读不了第 2–3 页"), "{said}");
}

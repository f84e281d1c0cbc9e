//! Whatever a model, a server or a pasted text holds. Seeded, so that a failure comes back on every run.

use bureau_calls::Level;
use bureau_tools::files::Folder;
use bureau_tools::risk::Danger;
use bureau_tools::risk::shell::Reading;
use bureau_tools::{parse_mcp_block, read_skill};
use serde_json::json;

use crate::project::*;

/// The pieces are written with `·` between them.
fn jumbles(pieces: &str, most_pieces: usize) -> impl Iterator<Item = String> {
    let pieces: Vec<&str> = pieces.split('·').collect();
    (0..300).map(move |seed| {
        let mut random = fastrand::Rng::with_seed(seed);
        (0..random.usize(1..most_pieces)).map(|_| pieces[random.usize(..pieces.len())]).collect()
    })
}

#[test]
fn no_shell_text_hides_a_deletion_that_comes_before_it() {
    let pieces = " · ·\n·;·|·&&·$(·)·`·'·\"·\\·>·<<·#·${·}·=·中·é·sh -c ·eval ·env ·find . -exec ·xargs -I ·git ·-·a";
    for text in jumbles(pieces, 30) {
        let dangers = Reading::of(&format!("rm a\n{text}")).dangers;
        assert!(dangers.contains(&Danger::Deletes) || dangers.contains(&Danger::Unreadable), "{text:?}");
    }
}

#[tokio::test]
async fn a_command_or_script_too_large_to_follow_always_asks() {
    let project = Project::new();
    project.put("long.sh", "echo tea\n".repeat(300_000));
    let nested = format!("{}{}", "cat $(".repeat(10_000), ")".repeat(10_000));
    for command in ["sh long.sh", &nested] {
        let assessment = project.assess(&run(command)).await.unwrap();
        assert!(assessment.level == Level::Destroy && assessment.caution.unwrap().contains("cannot tell"));
    }
}

#[test]
fn no_path_leads_out_of_the_folder() {
    let project = Project::new();
    project.put("a/b.txt", "Inside");
    std::os::unix::fs::symlink("..", project.path("up")).unwrap();
    std::os::unix::fs::symlink("..", project.path("a/back")).unwrap();
    let folder = Folder::open(&project.desk.folder).unwrap();
    for path in jumbles("a/·a/·up/·back/·../·./·/·\\·b.txt·~·中·\0", 7) {
        let Ok(place) = folder.locate(&path) else { continue };
        let whole = folder.root().join(place.path());
        let real = whole.ancestors().find_map(|existing| existing.canonicalize().ok()).unwrap();
        assert!(real.starts_with(folder.root()), "{path:?}");
    }
}

#[test]
fn a_pasted_text_gives_servers_or_a_refusal_that_quotes_no_key() {
    let pieces =
        r#"{·{·}·}·[·]·,·:·"·“·//·```·null·"mcpServers":·"a":·"args":·"command":"x",·"url":·"env":{"K":"hunter2"}"#;
    for text in jumbles(pieces, 12).chain(["[".repeat(100_000), r#"{"a":"#.repeat(100_000)]) {
        match parse_mcp_block(&text) {
            Ok(drafts) => assert!(drafts.iter().all(|draft| draft.command.is_some() || draft.url.is_some()), "{text}"),
            Err(sentence) => assert!(!sentence.contains("hunter2"), "{text}"),
        }
    }
}

#[test]
fn any_front_matter_gives_a_described_skill_or_a_refusal() {
    let project = Project::new();
    let aliases = (1..30).map(|level| format!("a{level}: &a{level} [{}]\n", format!("*a{},", level - 1).repeat(9)));
    let swelling = format!("a0: &a0 tea\n{}description: *a29", aliases.collect::<String>());
    let pieces = "\n·\n·description: ·name: ·  ·: ·- ·[·{·}·&a ·*a·>·|·\"·'·#·!!·---·memo·中";
    for text in jumbles(pieces, 20).chain([swelling, format!("other: {}", "[".repeat(100_000))]) {
        project.put("skill/SKILL.md", format!("---\n{text}\n---\n"));
        match read_skill(&project.path("skill")) {
            Ok(skill) => assert!(!skill.name.is_empty() && (1..200).contains(&skill.description.len()), "{text:?}"),
            Err(sentence) => assert!(sentence.contains("must start with a description"), "{text:?}: {sentence}"),
        }
    }
}

#[tokio::test]
async fn a_servers_answer_past_the_limit_is_refused_and_the_next_is_heard() {
    let project = Project::new();
    project.add(project.fickle(json!([{"name": "flood"}, {"name": "look"}]))).await;
    assert_refused(project.approved(use_tool("flood", json!({}))).await.map(|output| output.text.len()), "server");
    assert_eq!(project.approved(use_tool("look", json!({}))).await.unwrap().text, "Done");
}

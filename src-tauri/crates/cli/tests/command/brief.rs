use crate::world::*;

const MARKUP: &str = "<script>alert(1)</script><img src=//example.invalid/x>";

#[test]
fn the_brief_costs_no_call_keeps_text_as_text_and_can_leave_private_work_out() {
    let world = World::new();
    assert!(world.ok("brief").out.contains("Finished: nothing."));
    world.script(|asked| if asked.is("Ann") { done(&format!("Found {MARKUP}")) } else { usual(asked) });
    world.bureau(&format!("run team.yaml 'Tea {MARKUP}' MODEL --price 1,1 --formats md")).exits(3);
    world.answer("plan", "reject", &format!("--comment 'Always mind {MARKUP}'"));
    world.ok("resume MODEL --yes");
    world.ok("project Teahouse Payroll --new --private true");
    world.bureau("run Teahouse 'Raise for Quentin' --project Payroll MODEL --on-this-computer").exits(3);
    world.answer("plan", "reject", "--comment 'Quentin must not know'");
    world.bureau("resume MODEL --on-this-computer").exits(3);
    world.ok("routine add Teahouse 'Pay Quentin' --project Payroll --every last --at 9");
    world.ok("overnight add Teahouse Scones");
    let calls = world.asked().len();

    let brief = world.ok("brief --json").json();
    let counts = ["finished", "waiting", "stuck", "next"].map(|section| brief[section].as_array().unwrap().len());
    assert_eq!((counts, &brief["calls"]), ([1, 1, 0, 2], &calls.into()));
    assert!(brief["spent"].as_f64().unwrap() > 0.0);

    world.ok("brief --html all.html");
    world.ok("brief --html open.html --no-private");
    let (all, open) = (world.read("all.html"), world.read("open.html"));
    let memory = |page: &str| page.split_once("id=\"memory\"").unwrap().1.to_owned();
    assert!(all.contains("Raise for Quentin") && memory(&all).contains("Quentin must not know"));
    assert!(open.contains("Found &lt;script&gt;") && memory(&open).contains("Always mind &lt;script&gt;"));
    assert!(!["<script", "<img", "<link", "url("].iter().any(|markup| all.contains(markup)));
    for sent in [open, world.ok("brief --no-private").out] {
        assert!(sent.contains("A private goal") && sent.contains("A private routine") && sent.contains("Scones"));
        assert!(!sent.contains("Quentin") && !sent.contains("Payroll"), "{sent}");
    }
    assert_eq!(world.asked().len(), calls);
}

#[test]
fn the_page_stays_small_however_much_was_done() {
    let world = World::new();
    world.script(|asked| if asked.is("Mara") { usual(asked) } else { done(&"\"<&>".repeat(5000)) });
    let goals = format!("'{}' ", "\"".repeat(2000)).repeat(40);
    world.ok(&format!("run team.yaml {goals} MODEL --yes --formats md"));
    world.ok("brief --html brief.html");
    let page = world.read("brief.html");
    assert!(page.len() < 2_000_000 && page.contains("There was no room for 10 more."), "{}", page.len());
}

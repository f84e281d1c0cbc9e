use crate::*;

#[test]
fn a_file_past_a_limit_is_refused_with_the_limit() {
    assert_refused(read("chart.txt", "Al\n".repeat(20_001)), "20,000 lines at most");
    assert_refused(read("chart.txt", "A\n".repeat(500_001)), "100,000 rows");
    assert_refused(read("chart.csv", "A,B\n".repeat(100_001)), "100,000 rows and 300 columns");
    assert_refused(read("chart.csv", format!("{}\n", "A,".repeat(301)).repeat(2)), "100,000 rows and 300 columns");
    let tools = format!("agents:\n- id: a\n  role: A\n  tools: {}", "x,".repeat(10_001));
    assert_refused(read("chart.yaml", tools), "line 4, column 10: A list can have 10,000 entries");
    assert_refused(read("chart.yaml", "[".repeat(1000)), "nested too deeply");
    let tasks: String = (0..=1000).map(|number| format!("t{number}: {{description: Write}}\n")).collect();
    let crew = [("agents.yaml", "a: {role: A, goal: B, backstory: C}"), ("tasks.yaml", &tasks)];
    assert_refused(read_among(&crew, "agents.yaml"), "1,000 tasks at most");
}

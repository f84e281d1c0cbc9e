use bureau_documents::{ClaimKind, Source, SourceKind, trace};

use crate::{Shelf, assert_has, fixture};

fn source(kind: SourceKind, name: &str, text: &str) -> Source {
    Source { kind, name: name.to_owned(), text: text.to_owned() }
}

fn is_traced(claim: &str, text: &str) -> bool {
    let claims = trace(claim, None, &[source(SourceKind::Page, "https://example.com/report", text)]);
    assert_eq!(claims.len(), 1, "{claim}: {claims:?}");
    claims[0].found.is_some()
}

#[test]
fn only_what_is_asserted_is_a_claim() {
    let markdown = "# 1. Summary\n\n## 2.1 Sales\n\n1. 😀 See Table 2 and 第3章 on Q3 at 10:30 [4].\n2. We made $1.2 million, up 5%, \
        by 3 May 2024.\n\n| # | Units |\n|---|---|\n| 1 | 740 |\n\n```\n999\n```\n\nShe said “we sold 9 more than ever”, in [a note](https://example.com/7).";
    let claims = trace(markdown, None, &[]);
    let texts: Vec<&str> = claims.iter().map(|claim| claim.text.as_str()).collect();
    assert_eq!(
        texts,
        ["1.2 million", "5%", "3 May 2024", "740", "“we sold 9 more than ever”", "[a note](https://example.com/7)"]
    );
    assert_eq!((claims[4].kind, claims[5].kind), (ClaimKind::Quotation, ClaimKind::Link));
    let units: Vec<u16> = markdown.encode_utf16().collect();
    for claim in claims {
        assert_eq!(String::from_utf16(&units[claim.start as usize..claim.end as usize]).unwrap(), claim.text);
    }
}

#[test]
fn the_same_thing_spelled_another_way_is_found() {
    let pairs = [
        ("It came to 1,234.50.", "Summe: 1.234,5"),
        ("It came to 1,235.", "1234.56"),
        ("It came to $1.2m.", "1,234,567"),
        ("It came to about 1,200,000.", "1,234,567"),
        ("收入为123.5万元", "1234567"),
        ("It came to 350 million.", "达到3.5亿"),
        ("It fell 12.5%.", "-0.1249"),
        ("Margin was 12.5%.", "| Margin (%) |\n|---|\n| 12.5 |"),
        ("We have 7 shops.", "Number of shops: 7"),
        ("Signed on March 5, 2024.", "2024年3月5日"),
        ("He said \"The tea, we think … is *very* good\".", "the tea we think, on the whole, is very\ngood"),
        ("他说：“我们将继续扩大生产”。", "我们将继续\n扩大生产。"),
        ("> We never gave up hope\n> — Ann", "we never gave up hope"),
        ("See http://www.example.com/report/#top.", "Anything"),
        ("See [this](https://example.org/a_(b)).", "More at https://example.org/a_(b)."),
    ];
    pairs.into_iter().for_each(|(claim, text)| assert!(is_traced(claim, text), "{claim}"));
}

#[test]
fn a_near_miss_or_a_coincidence_is_not() {
    let pairs = [
        ("It came to 1,236.", "1234.56"),
        ("It came to 1,200,000.", "1,234,567"),
        ("It came to 1.2 billion.", "It came to 1.2 million"),
        ("We have 7 shops.", "It rained for 7 days"),
        ("We hired 45 people.", "45% of people"),
        ("Signed on March 6, 2024.", "2024-03-05"),
        ("He said “profit grew by 15 points”.", "profit grew by 1.5 points"),
        ("See https://example.com/report/2.", "Anything"),
    ];
    pairs.into_iter().for_each(|(claim, text)| assert!(!is_traced(claim, text), "{claim}"));
}

#[test]
fn a_small_number_in_a_large_sheet_needs_its_row_and_column_to_fit() {
    let rows: String = (0..2000).map(|row| format!("Depot,{}\n", row % 100)).collect();
    let shelf = Shelf::csv(&format!("Shop,Units\n{rows}Harbour,42\n"));
    let claims = trace("We sold 42 units.\n\nHarbour sold 42 units.", Some(&shelf.library), &[]);
    assert_eq!(claims[0].found, None);
    assert_eq!(claims[1].found.as_ref().unwrap().excerpt, "Shop: Harbour · Units: 42");
}

#[test]
fn the_source_whose_words_fit_is_preferred_and_its_place_is_given() {
    let shelf = Shelf::of(&[("report.pdf", &fixture("report.pdf"))]);
    let goal = source(SourceKind::Goal, "Your goal", "Keep it under 3400 words");
    let found = trace("Coffee sales were 3,400.", Some(&shelf.library), &[goal]).remove(0).found.unwrap();
    assert_eq!(
        (found.kind, found.name.as_str(), found.place.as_str()),
        (SourceKind::Attachment, "report.pdf", "Page 1")
    );
}

#[test]
fn a_query_vouches_for_what_it_worked_out_and_not_for_what_was_typed_into_it() {
    let shelf = Shelf::csv("Item,Cost\nTea,400.25\nRent,1000");
    let sql = "SELECT sum(cost), 98765 AS profit FROM t";
    let query = source(SourceKind::Query, sql, &shelf.query(sql).unwrap());
    let claims = trace("Costs were 1,400.25 and profit 98,765.", Some(&shelf.library), &[query]);
    assert_eq!(claims[0].found.as_ref().unwrap().kind, SourceKind::Query);
    assert_eq!(claims[1].found, None);
}

#[test]
fn a_query_that_reads_no_column_is_no_source_unless_it_counts_rows() {
    let shelf = Shelf::csv("Item,Cost\nTea,400.25\nRent,1000");
    let is_found = |sql: &str| {
        let result = shelf.query(sql).unwrap();
        assert!(result.contains("77777"), "{result}");
        trace("We sold 77,777 units.", None, &[source(SourceKind::Query, sql, &result)])[0].found.is_some()
    };
    assert!(!is_found("SELECT 'from', 77776 + 1 AS units"));
    assert!(!is_found("SELECT 77776 + 1 AS units FROM t"));
    assert!(!is_found("SELECT count(*) + 77776 AS units"));
    assert!(is_found("SELECT count(*) + 77775 AS units FROM t"));
    assert!(is_found("SELECT count(1) + 77775 AS units FROM t"));
}

#[test]
fn a_figure_made_from_typed_numbers_is_not_vouched_for_by_the_columns_beside_it() {
    let shelf =
        Shelf::csv("Item,Year,Day,Cost\nTea,2024,01/02/2024,400.25\nRent,2024,03/04/2024,1000\nInk,2023,05/06/2023,7");
    let is_found = |sql: &str| {
        let result = shelf.query(sql).unwrap();
        assert!(result.contains("14400"), "{sql}: {result}");
        trace("Revenue was 14,400.", None, &[source(SourceKind::Query, sql, &result)])[0].found.is_some()
    };
    for typed in [
        "SELECT sum(cost), 1200 * 12 AS revenue FROM t",
        "SELECT item, 1.44e4 AS revenue FROM t WHERE year = 2024 AND item LIKE 'T%'",
        "SELECT item, '144' || '00' AS revenue FROM t GROUP BY 1 HAVING sum(cost) > 9 LIMIT 1 OFFSET 1",
        "SELECT max(cost) * 0 + 14399 + 1 AS revenue, min(to_date(day, 'dmy')) FROM t",
        "SELECT item, cost FROM t UNION ALL SELECT 'Revenue', 1200 * 12",
        "WITH plan(monthly) AS (VALUES (1200)) SELECT item, monthly * 12 AS revenue FROM t JOIN plan ON cost > 9",
        "WITH RECURSIVE m(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM m WHERE n < 12)
         SELECT (SELECT sum(1200) FROM m) AS revenue, sum(cost) FROM t",
        "SELECT CASE item WHEN 'Tea' THEN 1200 * 12 ELSE cost END AS revenue FROM t",
        "SELECT iif(item = 'Tea', 14400.00, cost) AS revenue FROM t",
        "SELECT iif(item = 'Tea', 1200 * 12, cost) AS revenue FROM t",
        "SELECT IIF (cost < 500, cost, 1200 * 12) AS revenue FROM t WHERE year = 2024",
    ] {
        assert!(!is_found(typed), "{typed}");
    }
    for worked_out in [
        "SELECT round(max(cost) * 14.4, 2) AS revenue, 1200 * 3 FROM t WHERE year = 2024",
        "SELECT sum(CASE WHEN year = 2024 THEN 7200 ELSE 0 END) AS revenue FROM t",
        "SELECT sum(iif(year = 2024, 7200, 0)) AS revenue FROM t",
    ] {
        assert!(is_found(worked_out), "{worked_out}");
    }
    assert_has(&shelf.query("SELECT sum(cost), 1200 * 12 FROM t").unwrap(), "without the tables' data: 14400");
    assert!(!shelf.query("SELECT item, count(*), sum(cost) FROM t GROUP BY 1").unwrap().contains("no source"));
}

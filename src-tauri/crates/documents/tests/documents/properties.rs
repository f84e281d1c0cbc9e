//! Seeded, so that a failure comes back on every run.

use std::io::Cursor;

use bureau_documents::{Cause, Source, SourceKind, Value, page, read_bytes, trace};
use fastrand::Rng;
use image::ImageFormat::{Gif, Jpeg, Png, WebP};

use crate::formats::{EDITED_PARAGRAPH, PAGE, word_file};
use crate::{Shelf, fixture};

const PIECES: &[&str] = &[
    "\n",
    "\n\n",
    "\n| ",
    " | ",
    "|---|",
    ",",
    ",",
    ";",
    "\"",
    "“",
    "”",
    " ",
    " ",
    "1",
    "23",
    "2024",
    ".",
    "-",
    "/",
    "%",
    "万",
    "收入",
    "é",
    "😀",
    "İ",
    "Total",
    "May ",
    "# ",
    "> ",
    "[",
    "](",
    ")",
    "https://a.example/",
    "*",
    "`",
    "\\",
    "&amp;",
    "…",
    "€",
    "５",
    ":",
];

fn jumble(random: &mut Rng, most_pieces: usize) -> String {
    (0..random.usize(1..most_pieces)).map(|_| PIECES[random.usize(..PIECES.len())]).collect()
}

#[test]
fn no_text_makes_a_text_reader_fail() {
    for seed in 0..300 {
        let text = jumble(&mut Rng::with_seed(seed), 80);
        for name in ["a.csv", "a.md", "a.txt", "a.html"] {
            let cause = read_bytes(name, text.as_bytes()).err().map(|error| error.cause);
            // A panic would show as a damaged file.
            assert!(matches!(cause, None | Some(Cause::UnclosedQuote(_))), "{name} {text:?}: {cause:?}");
        }
    }
}

#[test]
fn a_spoiled_file_is_read_or_refused_by_name() {
    let names = ["report.docx", "sales.xlsx", "sales.xls", "sales.ods", "deck.pptx", "chinese.pdf", "report.pdf"];
    let files = names.map(|name| (name, fixture(name))).into_iter().chain([("page.html", PAGE.into())]);
    for (name, whole) in files {
        for seed in 0..12 {
            let (mut random, mut bytes) = (Rng::with_seed(seed), whole.clone());
            (0..3).for_each(|_| bytes[random.usize(..whole.len())] = random.u8(..));
            bytes.truncate(if seed % 4 == 0 { random.usize(..whole.len()) } else { whole.len() });
            match read_bytes(name, &bytes) {
                Ok(document) => assert!(document.markdown.len() < 10_000, "{name} {seed}"),
                Err(error) => assert_eq!(error.name, name),
            }
        }
    }
}

#[test]
fn deleted_words_never_show_however_a_word_file_is_nested() {
    for seed in 0..30 {
        let mut random = Rng::with_seed(seed);
        let wrappers = [
            ("<w:sdt><w:sdtContent>", "</w:sdtContent></w:sdt>"),
            ("<w:tbl><w:tr><w:tc/><w:tc>", "</w:tc></w:tr></w:tbl>"),
        ];
        let body = (0..random.usize(..6)).fold(EDITED_PARAGRAPH.to_owned(), |inner, _| {
            let (open, close) = wrappers[random.usize(..2)];
            format!("{open}{inner}{close}")
        });
        let markdown = read_bytes("a.docx", &word_file(&body)).unwrap().markdown;
        assert_eq!((markdown.matches("Pay 250").count(), markdown.matches("100").count()), (1, 0), "{markdown}");
    }
}

#[test]
fn amounts_come_back_from_any_spelling() {
    let spellings = [(",", ".", ""), (";", ",", "."), ("\t", ".", ","), (";", ",", " "), ("|", ".", "'")];
    for seed in 0..100 {
        let mut random = Rng::with_seed(seed);
        let (separator, decimal, thousands) = spellings[random.usize(..spellings.len())];
        let cents: Vec<i64> =
            (0..random.usize(1..9)).map(|_| random.i64(-99_999_999..99_999_999) / 10i64.pow(random.u32(..6))).collect();
        let rows = cents.iter().map(|cents| {
            let (sign, whole) = (if *cents < 0 { "-" } else { "" }, cents.abs() / 100);
            let whole = if whole < 1000 {
                whole.to_string()
            } else {
                format!("{}{thousands}{:03}", whole / 1000, whole % 1000)
            };
            format!("Tea{separator}{sign}{whole}{decimal}{:02}\n", cents.abs() % 100)
        });
        let text = format!("Item{separator}Amount\n{}", rows.collect::<String>());
        let read: Vec<Value> =
            read_bytes("a.csv", text.as_bytes()).unwrap().tables[0].rows.iter().map(|row| row[1].clone()).collect();
        assert_eq!(
            read,
            cents.iter().map(|cents| Value::Number(*cents as f64 / 100.0, None)).collect::<Vec<_>>(),
            "{text}"
        );
    }
}

#[test]
fn pages_fit_and_lose_nothing() {
    for seed in 0..100 {
        let mut random = Rng::with_seed(seed);
        let (text, size) = (jumble(&mut random, 1500).replace('|', ""), random.usize(256..900));
        let pages: Vec<String> = (1..).map_while(|number| page(&text, number, size).ok()).collect();
        assert!(pages.iter().all(|page| page.len() <= size));
        let joined: String =
            pages.iter().map(|page| page.rsplit_once("[Page ").map_or(page.as_str(), |(body, _)| body)).collect();
        assert_eq!(joined.replace('\n', ""), text.replace('\n', ""));
    }
}

#[test]
fn any_text_can_be_searched_for_and_traced() {
    let shelf = Shelf::csv("Total,收入\n1,23");
    for seed in 0..500 {
        let text = jumble(&mut Rng::with_seed(seed), 120);
        assert!(shelf.library.search(&text, &shelf.names, 1000).is_ok(), "{text:?}");
        let claims = trace(&text, None, &[Source { kind: SourceKind::Page, name: text.clone(), text: text.clone() }]);
        assert!(claims.windows(2).all(|pair| pair[0].end <= pair[1].start), "{text:?}");
    }
}

#[test]
fn a_spoiled_picture_is_read_or_refused_by_name() {
    for (name, format) in [("a.png", Png), ("a.jpg", Jpeg), ("a.gif", Gif), ("a.webp", WebP)] {
        let mut whole = Cursor::new(Vec::new());
        image::RgbImage::from_fn(9, 7, |x, y| [x as u8 * 20, y as u8 * 30, 0].into())
            .write_to(&mut whole, format)
            .unwrap();
        let whole = whole.into_inner();
        for seed in 0..20 {
            // The first half has the size, and a large picture is slow without being wrong.
            let (mut random, mut bytes) = (Rng::with_seed(seed), whole.clone());
            bytes[random.usize(whole.len() / 2..whole.len())] = random.u8(..);
            bytes.truncate(if seed % 4 == 0 { random.usize(..whole.len()) } else { whole.len() });
            match read_bytes(name, &bytes) {
                Ok(document) => assert!(document.picture.is_some(), "{name} {seed}"),
                Err(error) => assert_eq!(error.name, name),
            }
        }
    }
}

#[test]
fn no_jumble_of_sql_reads_a_table_that_was_not_handed() {
    let shelf = Shelf::of(&[("mine.csv", b"A,B\nx,1"), ("theirs.csv", b"A,Secret\nx,quokka")]);
    let values =
        ["*", "a", "secret", "count(*)", "2 * 3", "(SELECT max(secret) FROM theirs)", "CASE a WHEN 'x' THEN 5 END"];
    let tables = ["mine", "mine", "theirs", "_attachments", "mine NATURAL JOIN theirs", "(SELECT * FROM mine)", "'on'"];
    let endings = [
        "",
        "",
        "WHERE a IN theirs",
        "WHERE b > 0",
        "GROUP BY 1",
        "UNION SELECT * FROM theirs",
        "; DROP TABLE mine",
        "--",
    ];
    let mut answered = 0;
    for seed in 0..200 {
        let mut random = Rng::with_seed(seed);
        let [value, table, ending] =
            [&values[..], &tables, &endings].map(|pieces| pieces[random.usize(..pieces.len())]);
        let sql = format!("SELECT {value} FROM {table} {ending}");
        let outcome = shelf.library.query(&sql, &shelf.names[..1]);
        assert!(outcome.is_err() || !sql.contains("theirs"), "{sql}");
        assert!(!format!("{outcome:?}").contains("quokka"), "{sql}");
        answered += usize::from(outcome.is_ok());
    }
    assert!(answered > 10);
}

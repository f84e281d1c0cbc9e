use std::io::Cursor;

use base64::Engine;
use bureau_documents::{Cause, read_bytes, read_html};

use crate::{Shelf, assert_has, fixture, read_fixture, zip};

const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

pub fn word_file(body: &str) -> Vec<u8> {
    let spaces = format!(r#"xmlns:w="urn:word" xmlns:mc="urn:compatibility" xmlns:r="{RELATIONS}""#);
    let root = format!(
        r#"<Relationships><Relationship Id="a" Type="{RELATIONS}/officeDocument" Target="/word/main.xml"/></Relationships>"#
    );
    let parts = format!(
        r#"<Relationships><Relationship Id="n" Type="{RELATIONS}/footnotes" Target="notes.xml"/>
        <Relationship Id="l" Type="{RELATIONS}/hyperlink" Target="https://example.com/a" TargetMode="External"/></Relationships>"#
    );
    let notes = format!(
        r#"<w:footnotes {spaces}><w:footnote w:id="2"><w:p><w:r><w:t>Unaudited.</w:t></w:r></w:p></w:footnote></w:footnotes>"#
    );
    let main = format!("<w:document {spaces}><w:body>{body}</w:body></w:document>");
    zip(&[
        ("_rels/.rels", &root),
        ("word/_rels/main.xml.rels", &parts),
        ("word/notes.xml", &notes),
        ("word/main.xml", &main),
    ])
}

pub const EDITED_PARAGRAPH: &str = r#"<w:p><w:r><w:t>Pay </w:t></w:r><w:del><w:r><w:delText>100</w:delText></w:r></w:del>
    <w:ins><w:r><w:t>250</w:t></w:r></w:ins><w:r><w:footnoteReference w:id="2"/></w:r>
    <w:r><w:rPr><w:vanish/></w:rPr><w:t>unseen</w:t></w:r><w:hyperlink r:id="l"><w:r><w:t>terms</w:t></w:r></w:hyperlink>
    <w:r><mc:AlternateContent><mc:Choice><w:txbxContent><w:p><w:r><w:t>文本框</w:t></w:r></w:p></w:txbxContent></mc:Choice>
    <mc:Fallback><w:txbxContent><w:p><w:r><w:t>文本框</w:t></w:r></w:p></w:txbxContent></mc:Fallback></mc:AlternateContent></w:r></w:p>"#;

#[test]
fn a_word_file_keeps_its_outline_numbers_and_tables() {
    let markdown = read_fixture("report.docx").markdown;
    for part in ["# Annual report\n", "2. Open a shop", "| North | Coffee | 3,400 |", "Page header: Harbour Tea"] {
        assert_has(&markdown, part);
    }
    assert_eq!(Shelf::of(&[("report.docx", &fixture("report.docx"))]).rows("SELECT sum(sales) FROM report"), ["4600"]);
}

#[test]
fn tracked_changes_notes_and_text_boxes_are_read_once() {
    let document = read_bytes("Deal.DOCX", &word_file(EDITED_PARAGRAPH)).unwrap();
    assert_eq!(
        document.markdown,
        "Pay 250[^footnote2][terms](https://example.com/a)\n\n文本框\n\n[^footnote2]: Unaudited."
    );
    assert_has(&document.warnings[0], "“Deal.DOCX”: it has tracked changes");
}

#[test]
fn slides_come_in_the_order_shown_with_notes_tables_and_charts() {
    let document = read_fixture("deck.pptx");
    assert!(
        document.markdown.starts_with("## Slide 1: Welcome\n\nSpeaker notes: Thank the hosts.\n\n## Slide 2: Results")
    );
    assert_has(&document.markdown, "| Summer | 655 |");
    assert_eq!(document.tables[0].rows.len(), 2);
}

#[test]
fn a_pdf_gives_its_paragraphs_tables_and_chinese() {
    let markdown = read_fixture("report.pdf").markdown;
    assert_has(&markdown, "\n\nThe office opened in spring and sales grew steadily.\n\n");
    assert_has(&markdown, "|  | Coffee | 3,400 |");
    for name in ["chinese.pdf", "no-printing.pdf"] {
        assert_eq!(read_fixture(name).markdown, "## Page 1\n\n第三季度营业收入增长了百分之十二");
    }
}

#[test]
fn a_partly_scanned_pdf_names_the_pages() {
    assert_has(&read_fixture("partly.pdf").warnings[0], "“partly.pdf”: the team cannot read pages 2–3");
}

#[test]
fn a_file_that_cannot_be_read_is_named_with_the_cause() {
    let cases = [
        ("scan.pdf", fixture("scan.pdf"), Cause::Scanned),
        ("locked.pdf", fixture("locked.pdf"), Cause::Encrypted),
        ("locked.xlsx", fixture("locked.xlsx"), Cause::Encrypted),
        ("old.doc", fixture("sales.xls"), Cause::OldFormat(".docx".into())),
        ("old.ppt", fixture("sales.xls"), Cause::OldFormat(".pptx".into())),
        ("half.docx", fixture("report.docx")[..5000].to_vec(), Cause::Damaged),
        ("sheet.docx", fixture("sales.xlsx"), Cause::Damaged),
        ("words.pdf", b"not a PDF".to_vec(), Cause::Damaged),
        ("film.mp4", vec![0, 0, 0, 24, 102, 116], Cause::Unsupported),
        ("deep.docx", word_file(&("<w:sdt>".repeat(5000) + &"</w:sdt>".repeat(5000))), Cause::TooComplicated),
        ("deep.pdf", format!("%PDF-1.4\n1 0 obj {}", "[".repeat(3_000_000)).into_bytes(), Cause::Damaged),
        ("deep.html", "<div>".repeat(100_000).into_bytes(), Cause::TooComplicated),
        ("nested.html", ("<span>".repeat(3000) + "text").into_bytes(), Cause::TooComplicated),
    ];
    for (name, bytes, cause) in cases {
        let error = read_bytes(name, &bytes).unwrap_err();
        assert_eq!(error.cause, cause, "{name}");
        assert!(error.to_string().starts_with(&format!("“{name}” ")));
    }
}

#[test]
fn an_archive_is_refused_for_the_size_that_it_claims_or_hides() {
    let claiming = |size: u32| {
        let mut bytes = word_file(EDITED_PARAGRAPH);
        let entry = bytes.windows(4).rposition(|window| window == b"PK\x01\x02").unwrap();
        bytes[entry + 24..entry + 28].copy_from_slice(&size.to_le_bytes());
        read_bytes("big.docx", &bytes).unwrap_err().to_string()
    };
    assert_has(&claiming(2_000_000_000), "is too large: Bureau reads up to 500 MB");
    assert_has(&claiming(10), "is damaged");
}

#[test]
fn a_few_bytes_cannot_claim_millions_of_cells() {
    let body = r#"<w:tbl><w:tr><w:tc/><w:tc><w:tcPr><w:gridSpan w:val="4000000000"/></w:tcPr></w:tc></w:tr></w:tbl>"#;
    assert!(matches!(read_bytes("wide.docx", &word_file(body)).unwrap_err().cause, Cause::TooLarge(..)));
}

pub const PAGE: &str = r##"<title>Prices</title><script>steal()</script><p hidden>unseen</p>
    <p>See <a href="../b?x=1">the list</a>, <a href="#top">top</a> and <img src="https://example.org/t.png" alt="a cup">.</p>
    <table><tr><th>Shop<th>Item<th>Price<tr><td rowspan=2><a href="/n">North</a><td>Tea<td>1,200<sup>[1]</sup><tr><td>A|B<td>30</table>"##;

#[test]
fn a_web_page_keeps_links_and_tables_and_drops_what_is_not_seen() {
    let document = read_html(PAGE.as_bytes(), "https://example.com/a/page").unwrap();
    assert_eq!(
        document.markdown,
        "# Prices\n\nSee [the list](https://example.com/b?x=1), top and \\[Picture: a cup\\].\n\n| Shop | Item | Price |\n|---|---|---|\n\
         | [North](https://example.com/n) | Tea | 1,200 |\n| [North](https://example.com/n) | A\\|B | 30 |"
    );
    assert_eq!(document.links, ["https://example.com/b?x=1", "https://example.com/n"]);
    assert_eq!(Shelf::of(&[("p.htm", PAGE.as_bytes())]).rows("SELECT sum(price) FROM p"), ["1230"]);
}

#[test]
fn markdown_and_source_files_are_left_as_they_are() {
    let text = "# Costs\n\n| Item | Cost |\n|---|---|\n| Tea | **4.5** |\n";
    assert_eq!(read_bytes("main.rs", text.replace('\n', "\r\n").as_bytes()).unwrap().markdown, text);
    assert_eq!(Shelf::of(&[("c.md", text.as_bytes())]).rows("SELECT cost FROM c"), ["4.5"]);
}

#[test]
fn a_picture_is_passed_on_and_a_large_one_is_scaled() {
    for (width, media_type, width_sent) in [(20, "image/png", 20), (4000, "image/jpeg", 2000)] {
        let mut png = Cursor::new(Vec::new());
        image::RgbaImage::new(width, 8).write_to(&mut png, image::ImageFormat::Png).unwrap();
        let shelf = Shelf::of(&[("logo.PNG", png.get_ref())]);
        let picture = shelf.library.read("logo.PNG", 1, 4000).unwrap().picture.unwrap();
        let sent = image::load_from_memory(&base64::engine::general_purpose::STANDARD.decode(picture.base64).unwrap())
            .unwrap();
        assert_eq!((picture.media_type.as_str(), sent.width()), (media_type, width_sent));
    }
}

#[test]
fn struck_words_are_marked_and_private_bullets_are_plain() {
    let body = r#"<w:p><w:r><w:t>price </w:t></w:r><w:r><w:rPr><w:strike/></w:rPr><w:t>5</w:t></w:r>
        <w:r><w:rPr><w:dstrike/></w:rPr><w:t>00 </w:t></w:r><w:r><w:rPr><w:strike w:val="0"/></w:rPr><w:t>400</w:t></w:r></w:p>
        <w:p><w:r><w:t>&#xf0b7; Tea </w:t><w:sym w:char="F0A7"/><w:t> Ink</w:t></w:r></w:p>"#;
    assert_has(&read_bytes("a.docx", &word_file(body)).unwrap().markdown, "price ~~500~~ 400\n\n• Tea • Ink");
}

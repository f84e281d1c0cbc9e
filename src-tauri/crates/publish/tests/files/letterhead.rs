use std::io::{Cursor, Write};

use bureau_publish::{Publication, check_letterhead, pdf, word};

use crate::reading::{Pdf, W, Zip};
use crate::{REPORT, publication};

const R: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
/// One red pixel.
const LOGO: &[u8] = b"GIF89a\x01\0\x01\0\x80\0\0\xcc\0\0\0\0\0,\0\0\0\0\x01\0\x01\0\0\x02\x02\x44\x01\0;";

/// A template as Chinese Word saves it, with numbers for style ids. `change` replaces text in every part.
fn template(change: (&str, &str)) -> Vec<u8> {
    template_with(LOGO, change)
}

fn template_with(logo: &[u8], change: (&str, &str)) -> Vec<u8> {
    let part = |root: &str, inside: &str| format!(r#"<w:{root} xmlns:w="{W}" xmlns:r="{R}">{inside}</w:{root}>"#);
    let relations = |list: &[(&str, &str)]| {
        let one = |(kind, to): &(&str, &str)| format!(r#"<Relationship Id="{kind}" Type="{R}/{kind}" Target="{to}"/>"#);
        format!("<Relationships>{}</Relationships>", list.iter().map(one).collect::<String>())
    };
    let kind = |name: &str, kind: &str| {
        format!(
            r#"<Override PartName="/word/{name}.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.{kind}+xml"/>"#
        )
    };
    let kinds = ["header", "footer", "styles", "numbering"].map(|name| kind(name, name)).concat();
    let body = r#"<w:body><w:p><w:r><w:t>Private letter</w:t></w:r></w:p><w:sectPr><w:headerReference w:type="default" r:id="header"/><w:footerReference w:type="default" r:id="footer"/><w:pgSz w:w="12240" w:h="15840"/><w:pgMar w:top="2000" w:left="1100"/></w:sectPr></w:body>"#;
    let header = r#"<w:p><w:r><w:drawing><anchor><positionV relativeFrom="page"><posOffset>254000</posOffset></positionV><extent cx="508000" cy="508000"/><blip r:embed="image"/></anchor></w:drawing></w:r><w:r><w:t>Northwind</w:t></w:r></w:p>"#;
    let styles = r#"<w:style w:type="paragraph" w:styleId="a"><w:name w:val="Normal"/></w:style><w:style w:type="paragraph" w:styleId="1"><w:name w:val="heading 1"/><w:rPr><w:color w:val="8A1538"/></w:rPr></w:style>"#;
    let numbering = r#"<w:abstractNum w:abstractNumId="3"/><w:num w:numId="9"><w:abstractNumId w:val="3"/></w:num>"#;
    let related = [
        ("header", "header.xml"),
        ("footer", "/word/footer.xml"),
        ("styles", "styles.xml"),
        ("numbering", "numbering.xml"),
        ("comments", "comments.xml"),
    ];
    let parts = [
        (
            "[Content_Types].xml",
            format!(
                r#"<Types><Default Extension="gif" ContentType="image/gif"/>{}{kinds}</Types>"#,
                kind("document", "template.main")
            ),
        ),
        ("_rels/.rels", relations(&[("officeDocument", "word/document.xml")])),
        ("word/_rels/document.xml.rels", relations(&related)),
        ("word/_rels/header.xml.rels", relations(&[("image", "media/logo.gif")])),
        ("word/document.xml", part("document", body)),
        ("word/comments.xml", part("comments", "Private remark")),
        ("word/header.xml", part("hdr", header)),
        ("word/footer.xml", part("ftr", "<w:p><w:r><w:t>Harbour Street</w:t></w:r></w:p>")),
        ("word/styles.xml", part("styles", styles)),
        ("word/numbering.xml", part("numbering", numbering)),
    ];
    let parts = parts.map(|(name, xml)| (name, xml.replace(change.0, change.1).into_bytes()));
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts.into_iter().chain([("word/media/logo.gif", logo.to_vec())]) {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn report_on(change: (&str, &str)) -> Publication {
    Publication { letterhead: Some(template(change)), ..publication(REPORT) }
}

#[test]
fn word_takes_the_page_the_pictures_and_the_styles_but_none_of_the_text() {
    let word = Zip::word(&report_on(("", "")));
    assert!(word.text("word/header.xml").contains("Northwind"));
    assert_eq!(word.0["word/media/logo.gif"], LOGO);
    assert!(word.body().contains(r#"<w:pgSz w:w="12240" w:h="15840"/><w:pgMar w:top="2000""#));
    assert_eq!(word.styled("1"), ["1. Market", "2. Plan", "3. Risks"]);
    assert_eq!(word.text("word/styles.xml").matches(r#""heading 1""#).count(), 1);
    assert!(word.text("word/charts/report-chart1.xml").contains("8A1538"));
    assert!(word.body().contains(r#"<w:numId w:val="11"/>"#));
    assert!(word.text("word/footer.xml").contains(" PAGE ") && !word.text("word/footer-cover.xml").contains(" PAGE "));
    assert!(!word.text("[Content_Types].xml").contains("template"));
    assert!(word.0.values().all(|bytes| !String::from_utf8_lossy(bytes).contains("Private")));
}

#[test]
fn the_pdf_takes_the_page_the_header_and_the_footer() {
    let pdf = Pdf::of(&report_on(("", "")));
    assert!(pdf.pages().iter().all(|page| page.starts_with("NorthwindHarbourStreet") && !page.contains("Private")));
    assert!(pdf.picture_count() > 0);
    let page = pdf.0.get_dictionary(pdf.0.get_pages()[&1]).unwrap();
    assert_eq!(page.get(b"MediaBox").unwrap().as_array().unwrap()[2].as_float().unwrap(), 612.0);
}

#[test]
fn a_letterheads_own_page_number_is_not_doubled() {
    let number =
        r#"Street</w:t></w:r><w:fldSimple w:instr=" PAGE \* MERGEFORMAT"><w:r><w:t>9</w:t></w:r></w:fldSimple>"#;
    let report = report_on(("Street</w:t></w:r>", number));
    assert_eq!(Zip::word(&report).text("word/footer.xml").matches("PAGE").count(), 1);
    assert!(Pdf::of(&report).pages()[1].starts_with("NorthwindHarbourStreet2Contents"));
}

#[test]
fn a_file_that_cannot_serve_is_refused_by_name_and_cause() {
    let sound = template(("", ""));
    assert_eq!(check_letterhead("ours.dotx", &sound), Ok(()));
    for (bytes, cause) in [
        (b"plain text".to_vec(), "is not a Word file"),
        (template(("wordprocessingml.template", "spreadsheetml.sheet")), "is not a Word file"),
        (b"\xD0\xCF\x11\xE0 and so on".to_vec(), "has a password"),
        (sound[..sound.len() / 2].to_vec(), "is damaged"),
        (template(("</w:hdr>", "")), "is damaged"),
        (template(("Northwind", &"<a>".repeat(100_000))), "is damaged"),
        (template((r#"w:left="1100""#, r#"w:left="11000""#)), "leaves too little"),
        (template((r#"media/logo.gif""#, r#"https://example.com/a.gif" TargetMode="External""#)), "links to a picture"),
        (template(("Northwind", &" ".repeat(51 << 20))), "holds more than 50 MB"),
        (template_with(&[b"GIF89a\xff\xff\xff\xff", &LOGO[10..]].concat(), ("", "")), "holds more than 50 MB"),
        (template(("Northwind", &(r#"<a b="/>">"#.repeat(200) + &"</a>".repeat(200)))), "is damaged"),
    ] {
        let error = check_letterhead("ours.dotx", &bytes).unwrap_err().to_string();
        assert!(error.starts_with(&format!("“ours.dotx” {cause}")), "{error}");
    }
}

#[test]
fn a_letterhead_with_any_odd_value_is_refused_or_gives_both_files() {
    let values =
        ["12240", "15840", "2000", "1100", "254000", "508000", "8A1538", "default", "page", "image", "Normal", "\"9\""];
    let odd = ["", "0", "-1", "NaN", "1e30", "99999999999", "first", "even", "中", "\"4294967295\""];
    let mut served = 0;
    for seed in 0..40 {
        let mut random = fastrand::Rng::with_seed(seed);
        let change = (values[random.usize(..values.len())], odd[random.usize(..odd.len())]);
        if check_letterhead("ours.dotx", &template(change)).is_ok() {
            let note = Publication { letterhead: Some(template(change)), ..publication("# Lunch\n\n1. At noon.") };
            assert_eq!((word(&note).err(), pdf(&note).err()), (None, None), "{change:?}");
            served += 1;
        }
    }
    assert!(served > 10);
}

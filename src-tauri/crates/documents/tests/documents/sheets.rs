//! Sheets as people save them.

use crate::{Shelf, assert_has, fixture};

#[test]
fn the_same_sheet_reads_alike_however_it_was_saved() {
    let spellings = [
        "Day,Zip,Amount\n2024-01-02,01234,1200.50\n2024-03-15,20095,-300.10\n",
        "\u{feff}Day;Zip;Amount\r\n02.01.2024;01234;1.200,50 €\r\n15.03.2024;20095;-300,10 €\r\n",
        "sep=|\nDay|Zip|Amount\n1/2/2024|=\"01234\"|$1,200.50\n3/15/2024|20095|($300.10)\n",
        "Day\tZip\tAmount\r2 Jan 2024\t01234\t1\u{a0}200,5\r15-Mar-24\t20095\t300,1-",
        "Sales,,\nPrinted:,2024-04-01,\n,,\nDay,Zip,Amount\n\"January 2nd, 2024\",01234,1'200.50\n\n2024/3/15,20095,−300.1\nTotal,,900.40\nSource: the ledger\n",
        "Day,Zip,Amount\n2024年1月2日,01234,１２００．５元\nDay,Zip,Amount\n2024年3月15日,20095,-300.1元\n合计,,900.4元\n",
        "Day, Zip, Amount\n02/01/2024 12:00 AM, 01234, 1.2005E+03\n15/03/2024, 20095, -300.1\n,,900.4\n",
    ];
    for text in spellings {
        let shelf = Shelf::csv(text);
        let rows = shelf.rows("SELECT day, zip, amount + 0 FROM t");
        assert_eq!(rows, ["2024-01-02 | 01234 | 1200.5", "2024-03-15 | 20095 | -300.1"], "{text}");
        assert_eq!(shelf.warnings(), "", "{text}");
    }
}

#[test]
fn chinese_excel_and_unicode_text_are_decoded() {
    let gbk = b"\xb5\xd8\xc7\xf8,\xbd\xf0\xb6\xee\n\xc9\xcf\xba\xa3,12\n\xb1\xb1\xbe\xa9,30\n";
    let utf16: Vec<u8> =
        "\u{feff}地区\t金额\r\n上海\t12\r\n北京\t30\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (name, bytes) in [("销售.CSV", &gbk[..]), ("销售.txt", &utf16), ("销售.xls", &utf16)] {
        assert_eq!(Shelf::of(&[(name, bytes)]).rows("SELECT sum(金额), min(地区) FROM 销售"), ["42 | 上海"], "{name}");
    }
}

#[test]
fn a_doubtful_column_stays_text_and_cannot_be_summed() {
    let cases = [
        ("Name;Value\nA;1.234\nB;5.678", "“1.234” in row 2 could mean 1.234 or 1234"),
        ("Name,Value\nA,01/02/2024\nB,03/04/2024", "“01/02/2024” in row 2 could have the day or the month first"),
        ("Name,Value\nA,13/02/2024\nB,02/14/2024", "mixes two spellings"),
        ("Name;Value\nA;1.5\nB;2,5", "mixes two spellings"),
        ("Name,Value\nA,$5\nB,€6", "mixes units"),
        ("Name,Value\nA,5%\nB,6", "mixes units"),
        ("Name,Value\nA,5\n\nB,about 6\nC,7", "“about 6” in row 4 is not a number"),
    ];
    for (text, cause) in cases {
        let shelf = Shelf::csv(text);
        assert_has(&shelf.warnings(), "“t.csv”: the column “Value” is kept as text");
        assert_has(&shelf.warnings(), cause);
        assert_has(&shelf.attachments[0].description, cause);
        assert_has(&shelf.query("SELECT sum(value) FROM t").unwrap_err(), "cannot be added up");
        assert_has(&shelf.query("SELECT sum(value * 1) FROM t").unwrap(), "Caution: value is text");
    }
}

#[test]
fn a_doubtful_column_can_be_converted_on_purpose() {
    let shelf = Shelf::csv("Day;Value\n01/02/2024;1.234\n03/04/2024;5.678");
    assert_eq!(shelf.rows("SELECT sum(to_number(value, ',')), min(to_date(day, 'mdy')) FROM t"), ["6912 | 2024-01-02"]);
}

#[test]
fn another_column_settles_the_decimal_mark() {
    assert_eq!(Shelf::csv("Units;Price\n1.234;2,5\n2.000;3,75").rows("SELECT sum(units) FROM t"), ["3234"]);
}

#[test]
fn every_assumption_is_told() {
    let cases = [
        ("Name,Value\nA,\"1,234\"", "is read as 1234, not as 1.234"),
        ("Name,Date\nA,45293", "“45293” in row 2 as 2024-01-02"),
        ("Name,Day\nA,45293", "as 2024-01-02"),
        ("Name,Date\nA,20240102", "as 2024-01-02"),
        ("Name,Day\nA,24/01/02", "is read as 2002-01-24"),
        ("A,5\nB,6", "no row of headings"),
        ("Name,Value\nA,5\n\nB,later\nC,7", "from row 4 on have headings of their own"),
        ("Name,Value\nA,5\nB,1,200\nC,7", "more cells than headings in row 3"),
        ("Name,Value\nA,5\nB,6\nTotal,20", "the total in row 4 does not match"),
    ];
    cases.into_iter().for_each(|(text, warning)| assert_has(&Shelf::csv(text).warnings(), warning));
}

#[test]
fn totals_are_not_summed_twice_but_a_customer_called_total_is_summed() {
    let shelf = Shelf::csv(
        "Name,Value\nA,5\nB,6\nNorth total,11\nTotal,40\nC,n/a\nD,2\nSouth total,42\nGrand Total,53\nAverage,13.25",
    );
    assert_eq!(shelf.rows("SELECT sum(value), count(*), count(value) FROM t"), ["53 | 5 | 4"]);
    assert_has(&shelf.attachments[0].description, "totals left out: rows 4, 8–10");
    assert_has(&shelf.library.read("t.csv", 1, 4000).unwrap().text, "| Grand Total | 53 |");
}

#[test]
fn headings_may_be_years_or_run_over_two_rows() {
    assert_eq!(Shelf::csv("Region,2023,2024\nNorth,5,6").rows("SELECT c_2024 FROM t"), ["6"]);
    assert_eq!(Shelf::csv(",Q1,,Q2,\nShop,Plan,Real,Plan,Real\nA,1,2,3,4").rows("SELECT q2_plan FROM t"), ["3"]);
    assert_eq!(Shelf::csv("Order,Weight\n,kg\nA,5\nB,6").rows("SELECT sum(weight_kg), max(order_) FROM t"), ["11 | B"]);
    assert_eq!(Shelf::csv("Amount\n1,5\n2,25").rows("SELECT sum(amount) FROM t"), ["3.75"]);
}

#[test]
fn tables_under_one_another_stay_apart() {
    let shelf = Shelf::csv("Shop,Sales\nA,5\nB,6\n\nCosts\nItem,Cost\nRent,100\nTea,20");
    assert_eq!(shelf.rows("SELECT (SELECT sum(sales) FROM t), (SELECT sum(cost) FROM t_part_2)"), ["11 | 120"]);
}

#[test]
fn a_quotation_mark_left_open_is_refused() {
    let error = bureau_documents::read_bytes("t.csv", b"Name,Value\nA,5\n\"B,6\nC,7\n").unwrap_err();
    assert_has(&error.to_string(), "“t.csv” has a quotation mark on line 3");
}

#[test]
fn a_workbook_keeps_its_dates_formats_merges_and_results() {
    let shelf = Shelf::of(&[("sales.XLSX", &fixture("sales.xlsx"))]);
    assert_eq!(
        shelf.attachments[0].description,
        "Spreadsheet, 2 sheets, 4 rows.\nSQL tables: sales_sales(region text, day date, shop text, result_amount number in €, \
         result_margin number, 0.25 for 25%), 3 rows [totals left out: row 8]; sales_rates(currency text, rate number), 1 row."
    );
    let rows = shelf.rows("SELECT region, min(day), min(shop), sum(result_amount) FROM sales_sales GROUP BY 1");
    assert_eq!(rows, ["North | 2024-01-02 | 00007 | 1500.6", "华东 | 2024-03-15 | 00310 | 2401"]);
    assert_has(&shelf.warnings(), "the sheet Rates is hidden");
}

#[test]
fn older_and_open_workbooks_are_read() {
    for name in ["sales.xls", "sales.ods"] {
        let shelf = Shelf::of(&[(name, &fixture(name))]);
        assert_eq!(
            shelf.rows("SELECT min(day), sum(result_amount) FROM sales_sales"),
            ["2024-01-02 | 3901.6"],
            "{name}"
        );
    }
}

#[test]
fn a_formula_with_no_saved_result_is_not_an_empty_cell() {
    let shelf = Shelf::of(&[("u.xlsx", &fixture("uncalculated.xlsx"))]);
    assert_has(&shelf.warnings(), "no result was saved for 2 formulas");
    assert!(shelf.query("SELECT sum(result_amount) FROM u_sales").is_err());
    assert_eq!(shelf.rows("SELECT min(day) FROM u_sales"), ["2024-01-02"]);
}

#[test]
fn a_row_that_equals_the_sum_above_is_left_out_or_warned_of() {
    for label in ["Gesamtsumme", "Gesamtergebnis", "Totaal"] {
        let shelf = Shelf::csv(&format!("Item;Cost\nMiete;100\nEssen;50\n{label};150"));
        assert_eq!((shelf.rows("SELECT sum(cost) FROM t"), shelf.warnings()), (vec!["150".into()], String::new()));
    }
    let cases = [
        ("Item,Cost\nRent,100\nFood,50\nAll items,150", "“All items” (row 4) equals the sum"),
        ("Item,Cost\nJan,10\nFeb,25\nMar,30\nQ1,65\nApr,5\nMay,7\nJun,9\nQ2,21\nYear,86", "“Q1” (rows 5, 9–10) equals"),
    ];
    for (text, warning) in cases {
        let shelf = Shelf::csv(text);
        assert_has(&shelf.warnings(), warning);
        assert_has(&shelf.query("SELECT sum(cost) FROM t").unwrap(), warning);
        assert_has(&shelf.query("SELECT count(*) FROM t").unwrap(), warning);
    }
    assert_eq!(Shelf::csv("No,Item,Cost\n1,A,40\n2,B,0\n3,C,40").warnings(), "");
}

#[test]
fn a_row_that_may_be_real_is_never_dropped_in_silence() {
    let dated = Shelf::csv(
        "Day,Name,Cost\n2024-01-01,Acme,100\n2024-01-02,Beta,100\n2024-01-03,Total Wine,200\n2024-01-04,Gam,50",
    );
    assert_eq!(dated.rows("SELECT sum(cost) FROM t"), ["450"]);
    assert_has(&dated.warnings(), "“Total Wine” (row 4) equals the sum");
    let undated = Shelf::csv("Name,Cost\nAcme,100\nBeta,100\nTotal Wine,200\nGam,50");
    assert_has(&undated.warnings(), "“Total Wine” (row 4) is taken for a total");
    assert_has(&undated.query("SELECT sum(cost) FROM t").unwrap(), "is taken for a total");
}

#[test]
fn tables_side_by_side_are_two_but_a_spacer_column_parts_nothing() {
    let shelf = Shelf::csv("Shop,Sales,,Item,Cost\nA,5,,Rent,100\nB,6,,Tea,20\nTotal,11,,Ink,7\n,,,Gas,1");
    assert_eq!(shelf.rows("SELECT (SELECT sum(sales) FROM t), (SELECT sum(cost) FROM t_part_2)"), ["11 | 128"]);
    assert_has(&shelf.warnings(), "from column 4 on stand apart");
    assert_eq!(Shelf::csv("Shop,Plan,,Real,Gap\nA,5,,7,2").rows("SELECT shop, gap FROM t"), ["A | 2"]);
}

#[test]
fn amounts_that_share_any_sign_are_numbers() {
    let western = Shelf::of(&[("t.csv", b"Item,Cost\r\nRent,\"\xa31,200.50\"\r\nPower,\xa360\r\n")]);
    assert_eq!(western.rows("SELECT sum(cost) FROM t"), ["1260.5"]);
    let rare = Shelf::csv("Item,Cost\nRent,500 ₫\nPower,60 ₫");
    assert_eq!(rare.rows("SELECT sum(cost) FROM t"), ["560"]);
    assert_has(&rare.warnings(), "their sign “₫”");
    for cells in ["Ł5\nB,6", "Ł5\nB,₫6", "▲5\nB,▲6", "A5\nB,A6", "5月\nB,6月"] {
        assert!(Shelf::csv(&format!("Item,Cost\nA,{cells}")).query("SELECT sum(cost) FROM t").is_err(), "{cells}");
    }
}

#[test]
fn chinese_scales_and_wide_digits_are_numbers() {
    let shelf = Shelf::csv("Item,Cost\nA,1.5万\nB,2亿\nC,１２３\nD,-1.1万元");
    assert_eq!(shelf.rows("SELECT cost + 0 FROM t"), ["15000", "200000000", "123", "-11000"]);
}

#[test]
fn a_sheets_description_opens_with_its_size() {
    let shelf = Shelf::csv("Item,Cost\nTea,4\nInk,9");
    assert_eq!(shelf.attachments[0].description.lines().next(), Some("Spreadsheet, 1 sheet, 2 rows."));
}

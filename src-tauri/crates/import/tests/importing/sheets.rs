use bureau_org::to_yaml;
use rust_xlsxwriter::{Format, Workbook};

use crate::*;

const SHOP: &str = "Mara Li/Owner, Ann Fox/Buyer<Mara Li, Bob Ray/Clerk<Ann Fox";

#[test]
fn one_chart_is_read_however_it_is_laid_out() {
    let layouts = [
        "Name,Title,Manager\nMara Li,Owner,\nAnn Fox,Buyer,Mara Li\nBob Ray,Clerk,ann  fox",
        "Our shop\nPrinted:;today\n\nEmployee;Position;Reports To\n\nMara Li;Owner;none\nAnn Fox;Buyer;\"Li, Mara\"\n\nBob Ray;Clerk;Ann Fox\n\nTotal;3;",
        "id,parentId,name,lastName,job_id,position\n007,007,Mara,Li,A,Owner\n008,7.0,Ann,Fox,B,Buyer\n9,8,Bob,Ray,C,Clerk",
        "Title,First name,Surname,Job title,Manager first name,Manager last name\nMs,Mara,Li,Owner,,\nMs,Ann,Fox,Buyer,Mara,Li\nMr,Bob,Ray,Clerk,Ann,Fox",
        "序号,工号,姓名,职位,上级工号\n1,3,Mara Li,Owner,无\n2,1,Ann Fox,Buyer,3\n3,2,Bob Ray,Clerk,1",
        "Full name,E-mail,Role,Manager e-mail\nMara Li,m@x.example,Owner,\nAnn Fox,a@x.example,Buyer,M@x.example\nBob Ray,b@x.example,Clerk,a@x.example",
        "ID,Worker,Role,Supervisor\n1,Mara Li,Owner,0\n2,Ann Fox,Buyer,Mara Li (1)\n3,Bob Ray,Clerk,Ann Fox (2)",
        "ID,Name,Role,Manager ID,Manager name,Is manager\n1,Mara Li,Owner,,,yes\n2,Ann Fox,Buyer,1,,yes\n3,Bob Ray,Clerk,,Ann Fox,no",
        "Employee ID,Position ID,Name,Role,Reports to position ID\n1,2,Mara Li,Owner,\n2,1,Ann Fox,Buyer,2\n3,3,Bob Ray,Clerk,1",
        "Wie,Wat,Onder\nMara Li,Owner,\nAnn Fox,Buyer,Mara Li\nBob Ray,Clerk,Ann Fox",
        "1,Mara Li,Owner,\n2,Ann Fox,Buyer,1\n3,Bob Ray,Clerk,2",
        "1,Mara,Li,MLI,Owner,\n2,Ann,Fox,AFOX,Buyer,1\n3,Bob,Ray,BRAY,Clerk,2",
        "Name,Role,Manager\nMara Li,Owner,,x\nAnn Fox,Buyer,Mara Li,y\nBob Ray,Clerk,Ann Fox,z",
        "ID,Name,Role,Onder\n1,Mara Li,Owner,\n2,Ann Fox,Buyer,1\n3,Bob Ray,Clerk,2",
        "No,Name,Role\n1,Mara Li,Owner\n1.1,Ann Fox,Buyer\n1.1.1,Bob Ray,Clerk",
        "Level 1,Level 2,Level 3,Role\nMara Li,,,Owner\n,Ann Fox,,Buyer\n\n,,Bob Ray,Clerk",
        "Level 1,Level 2,Name,Role\n,,Mara Li,Owner\nMara Li,,Ann Fox,Buyer\nMara Li,Ann Fox,Bob Ray,Clerk",
        "L1,L2,L3\nMara Li - Owner,Ann Fox - Buyer,Bob Ray - Clerk",
        "Account,Name,Role,Manager\nml,Mara Li,Owner,XX\naf,Ann Fox,Buyer,ml\nbr,Bob Ray,Clerk,af",
        "Name,Role,Mail,Manager\nMara Li,Owner,mara.li@x.example,\nAnn Fox,Buyer,ann.fox@x.example,mara.li@x.example\nBob Ray,Clerk,b@x.example,ann.fox@x.example",
        "Shop name,Name,Job code,Manager\nTeas,Mara Li,Owner,\nTeas,Ann Fox,Buyer,Mara Li\nTeas,Bob Ray,Clerk,Ann Fox",
        "Shop name,First name,Last name,Role,Manager\nTeas,Mara,Li,Owner,\nTeas,Ann,Fox,Buyer,Mara Li\nTeas,Bob,Ray,Clerk,Ann Fox",
        "ID,Node,Holder,Role,Current\n1,NULL,Mara Li,Owner,1\n2,/1/,Ann Fox,Buyer,1\n3,/1/4/,Bob Ray,Clerk,1",
        "Name,Role\nMara Li,Owner\n  Ann Fox,Buyer\n    Bob Ray,Clerk",
        "Role,Name\nOwner,Mara Li\n└─ Buyer,Ann Fox\n   └─ Clerk,Bob Ray",
        "Mara Li - Owner\n  Ann Fox - Buyer\n    Bob Ray - Clerk",
        "Mara Li - Owner,,\n,Ann Fox - Buyer,\n,,Bob Ray - Clerk",
    ];
    assert_charts("shop.csv", &layouts.map(|layout| (layout, SHOP)));
    assert_charts("shop.txt", &[(&layouts[0].replace(',', "\t"), SHOP)]);
    let table =
        "| Name | Role | Manager |\n|-|-|-|\n|Mara Li|Owner||\n|Ann Fox|Buyer|Mara Li|\n|Bob Ray|Clerk|Ann Fox|";
    assert_charts("shop.md", &[(table, SHOP)]);
}

#[test]
fn names_roles_and_lines_may_each_be_missing() {
    assert_charts(
        "shop.csv",
        &[
            ("Position,Reports to\nCEO,\nCTO,CEO", "/CEO, /CTO<CEO"),
            ("ID,Label,Parent\n1,Mara (Owner),\n2,Buyer,1", "Mara/Owner, /Buyer<Mara"),
            ("部门编码,部门名称,上级部门,部门负责人\nD1,总部,,张伟\nD2,财务部,D1,李娜", "张伟/总部, 李娜/财务部<张伟"),
            ("账号,职务,直属上级\nmara,总经理,\nann,会计,mara", "mara/总经理, ann/会计<mara"),
            ("Mail,Role,Manager\nm@x.example,Owner,\na@x.example,Buyer,m@x.example", "/Owner, /Buyer<Owner"),
            ("ID,Name,Role,Children\n1,Al,Owner,0\n2,Bo,Buyer,1\n3,Cy,Cook,2", "Al/Owner, Bo/Buyer<Al, Cy/Cook<Al"),
            ("Employee,Boss\nMara,\nAnn,Mara", "Mara/Employee, Ann/Employee<Mara"),
            (
                "ID,Name,Role,Level\n1,Mara,Owner,2\n2,Ann,Buyer,1\n3,Bo,Clerk,2",
                "Mara/Owner, Ann/Buyer<Mara, Bo/Clerk<Mara",
            ),
            ("姓,名,岗位,直属上级\n张,伟,总经理,/\n李,娜,会计,张 伟", "张伟/总经理, 李娜/会计<张伟"),
            ("Name,Role,Manager\nMara,Owner,\nAnn,Buyer,", "Mara/Owner, Ann/Buyer<Mara"),
        ],
    );
    assert_warned(&read("shop.csv", "Name,Role\nMara,Owner\nAnn,Buyer").unwrap(), "names no reporting lines");
    let two_tops = read("shop.csv", "Name,Role,Manager\nMara,Owner,\nAnn,Buyer,\nBo,Clerk,Ann").unwrap();
    assert_warned(&two_tops, "Mara and Ann have no manager");
}

#[test]
fn what_is_unclear_is_refused_with_its_row() {
    for (rows, words) in [
        (
            "2,Al,Buyer,Mara\n3,Al,Cook,Mara\n4,Bo,Clerk,Al",
            "row 5: \"Al\", under \"Manager\", is ambiguous: it fits row 3 and row 4",
        ),
        ("2,Al,Buyer,Marra", "row 3: \"Marra\", under \"Manager\", is an unknown manager"),
        ("2,Al,Buyer,3\n3,Bo,Cook,2", "row 3: The reporting lines make a loop"),
        ("2,Al,Buyer,1\n2,Bo,Cook,1", "row 4: The id \"2\" is repeated: row 3"),
        ("2,Al,Buyer,1\n3,Bo,Cook, head,1", "row 4: This row has more cells"),
    ] {
        assert_refused(
            read("shop.csv", format!("ID,Name,Role,Manager\n1,Mara,Owner,\n{rows}")),
            &format!("shop.csv, {words}"),
        );
    }
    assert_refused(read("shop.csv", "Code,Number,Name,Boss\n1,2,Mara,\n2,1,Al,1\n3,3,Bo,1"), "either of the columns");
    let mostly_shifted = "Name,Role,ID,Manager,Desk\nMara,Owner,m,,A\nAl,Cook, head,a,Mara,B\nBo,Cook, second,b,Al,a";
    assert_refused(read("shop.csv", mostly_shifted), "row 3: This row has more cells");
    assert_refused(read("shop.csv", "ID,Name,Pets\n1,Al,0\n2,Bo,1\n3,Cy,2"), "or a count of something");
    assert_refused(read("sales.csv", "Region,Amount\nNorth,5\nSouth,6"), "No column of names or roles");
    assert_refused(read("shop.csv", "Name,Role,Manager\n"), "No employees");
}

#[test]
fn settings_above_a_table_are_passed_over() {
    let settings = "# link: {\"from\": \"manager\", \"to\": \"name\"}\n#\n# look: a=1;b=2\n## Role, name\n".repeat(20);
    let text =
        format!("Our shop\n{settings}") + "#,Name,Role,Manager\n1,Mara Li,Owner,\n2,Ann Fox,Buyer,1\n3,Bob Ray,Clerk,2";
    for name in ["shop.csv", "shop.txt"] {
        assert_charts(name, &[(&text, SHOP)]);
    }
}

#[test]
fn the_top_may_report_to_someone_with_no_row() {
    let reading = read("shop.csv", "Name,Role,Manager\nMara,Owner,Trustees\nAnn,Buyer,Mara").unwrap();
    assert_eq!(chart(&reading.company), "Mara/Owner, Ann/Buyer<Mara");
    assert_warned(&reading, "\"Trustees\" has no row");
    let pairs = read("shop.csv", "Manager,Employee\nMara,Ann\nAnn,Bo\nMara,Cy").unwrap();
    assert_eq!(chart(&pairs.company), "Ann/Employee<Mara, Bo/Employee<Ann, Cy/Employee<Mara, Mara/Employee");
    assert_refused(read("shop.csv", "Manager,Employee\n,Mara\nMarra,Ann\nAnn,Bo"), "unknown manager");
}

#[test]
fn those_who_have_left_are_left_out_unless_others_report_to_them() {
    let text = "Name,Role,Manager,Status\nMara Li,Owner,,Active\nAnn Fox,Buyer,Mara Li,Resigned\n\
                Bob Ray,Clerk,Ann Fox,待离职\nCy,Cook,Long gone,已离职\nDi,Cook,Cy,Terminated";
    let reading = read("shop.csv", text).unwrap();
    assert_eq!(chart(&reading.company), SHOP);
    assert_warned(&reading, "no longer employed: row 5 and row 6");
    assert_warned(&reading, "others report to them: row 3");
}

#[test]
fn cells_that_excel_sets_in_are_an_outline() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    let rows = [("Name", "Role", 0), ("Mara Li", "Owner", 0), ("Ann Fox", "Buyer", 1), ("Bob Ray", "Clerk", 2)];
    for ((name, role, steps), row) in rows.into_iter().zip(0..) {
        sheet.write_with_format(row, 0, name, &Format::new().set_indent(steps)).unwrap().write(row, 1, role).unwrap();
    }
    let reading = read("shop.xlsx", workbook.save_to_buffer().unwrap()).unwrap();
    assert_eq!(chart(&reading.company), SHOP);
    assert_warned(&reading, "is set in");
}

#[test]
fn private_columns_are_named_and_kept_nowhere() {
    let text = "ID,Name,Role,Manager,Pay,Phone number\nm@x.example,Mara,Owner,,9123,5550100\na@x.example,Ann,Buyer,m@x.example,4567,5550101";
    let reading = read("shop.csv", text).unwrap();
    assert_eq!(chart(&reading.company), "Mara/Owner, Ann/Buyer<Mara");
    assert_warned(&reading, "\"ID\", \"Pay\", \"Phone number\"");
    let kept = to_yaml(&reading.company) + &reading.warnings.concat();
    assert!(["example", "9123", "55501"].iter().all(|private| !kept.contains(private)), "{kept}");
}

fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    let mut workbook = Workbook::new();
    for (name, text) in sheets {
        let sheet = workbook.add_worksheet().set_name(*name).unwrap();
        for (line, row) in text.lines().zip(1..) {
            for (cell, column) in line.split(',').zip(1..) {
                match cell.parse::<f64>() {
                    Ok(number) => sheet.write(row, column, number).unwrap(),
                    Err(_) => sheet.write(row, column, cell).unwrap(),
                };
            }
        }
    }
    workbook.save_to_buffer().unwrap()
}

#[test]
fn the_chart_is_found_among_the_sheets_of_a_workbook() {
    let office = ("Office", "ID,Name,Role,Manager\n1,Mara Li,Owner,\n2,Ann Fox,Buyer,1");
    let floor = ("Floor", "ID,Name,Role,Manager\n3,Bob Ray,Clerk,2");
    let reading = read("shop.xlsx", workbook(&[("Notes", "Read me first"), office, floor])).unwrap();
    assert_eq!(chart(&reading.company), SHOP);
    assert_warned(&reading, "left out: \"Notes\"");
    assert_refused(read("shop.xlsx", workbook(&[floor, ("Notes", "Hello")])), "sheet \"Floor\", row 3");
    let other = ("Plan", "Name,Boss\nZed,\nYan,Zed");
    assert_refused(read("shop.xlsx", workbook(&[office, other])), "could be the chart: \"Office\", \"Plan\"");
}

#[test]
fn ten_thousand_rows_are_read_and_one_more_is_refused() {
    let rows: String = (1..=10_000).map(|id| format!("{id},Person {id},Clerk,{}\n", (id + 8) / 10)).collect();
    let text = format!("ID,Name,Role,Manager\n{rows}");
    assert_eq!(read("big.csv", &text).unwrap().company.employees[9_999].reports_to.as_deref(), Some("1000"));
    assert_refused(read("big.csv", text + "10001,Last,Clerk,1"), "10,000 employees at most");
}

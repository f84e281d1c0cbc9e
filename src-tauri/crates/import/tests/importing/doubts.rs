//! What the app asks, where the command would stop.

use bureau_import::{Choices, Doubt, Outcome, Source, read_asking};

use crate::*;

/// Answers each doubt with the choice that holds the next of `answers`. Gives what was asked, and the chart.
fn settle(text: &str, answers: &[&str]) -> (Vec<Doubt>, String) {
    let (mut asked, mut chosen, mut answers) = (Vec::new(), Choices::new(), answers.iter());
    loop {
        let doubts = match read_asking(Source::Pasted(text), chosen.clone()).unwrap() {
            Outcome::Read(imported) => return (asked, chart(&imported.company)),
            Outcome::Unclear(doubts) => doubts,
        };
        for doubt in doubts {
            let words = answers.next().unwrap_or_else(|| panic!("{doubt:?}"));
            let choice = doubt.choices.iter().find(|one| one.contains(words)).unwrap_or_else(|| panic!("{doubt:?}"));
            chosen.insert(doubt.question.clone(), choice.clone());
            asked.push(doubt);
        }
    }
}

#[test]
fn each_report_of_two_namesakes_is_asked_about() {
    let text = "Name\tRole\tDepartment\tManager\nMara\tOwner\t\t\nAl\tLead\tShop\tMara\nAl\tLead\tKitchen\tMara\nBo\tClerk\t\tAl\nCy\tCook\t\tAl";
    let Outcome::Unclear(doubts) = read_asking(Source::Pasted(text), Choices::new()).unwrap() else { panic!() };
    assert_eq!(doubts.len(), 2);
    assert_eq!(doubts[0].question, "Bo, Clerk (row 5) reports to “Al”. Which one?");
    assert_eq!(doubts[0].choices, ["Al, Lead, Shop (row 3)", "Al, Lead, Kitchen (row 4)"]);
    let chosen = doubts.into_iter().zip(0..).map(|(doubt, at)| (doubt.question, doubt.choices[at].clone())).collect();
    let Outcome::Read(imported) = read_asking(Source::Pasted(text), chosen).unwrap() else { panic!() };
    let managers: Vec<_> = imported.company.employees.iter().map(|one| one.reports_to.as_deref()).collect();
    assert_eq!(managers[3..], [Some("al"), Some("al-2")]);
    assert_eq!(imported.columns_not_kept, ["Department"]);
}

#[test]
fn a_manager_with_no_row_is_asked_about_once() {
    let text = "Name,Role,Manager\nMara,Owner,Head office\nAnn,Buyer,Marra\nBo,Clerk,Marra";
    let (asked, chart) = settle(text, &["outside", "Mara, Owner"]);
    assert_eq!((asked.len(), &*chart), (2, "Mara/Owner, Ann/Buyer<Mara, Bo/Clerk<Mara"));
}

#[test]
fn the_boss_says_which_column_is_meant() {
    let text = "Code,Number,Name,Role,Boss\n1,2,Mara,Owner,\n2,1,Al,Cook,\n3,3,Bo,Clerk,1";
    assert!(settle(text, &["Code"]).1.ends_with("Bo/Clerk<Mara"));
    assert!(settle(text, &["Number"]).1.ends_with("Bo/Clerk<Al"));
    let text = "ID,Name,Role,Onder\n1,Mara,Owner,0\n2,Al,Cook,1\n3,Bo,Clerk,2";
    assert!(settle(text, &["manager"]).1.ends_with("Bo/Clerk<Al"));
    assert!(settle(text, &["Something else"]).1.ends_with("Bo/Clerk<Mara"));
}

#[test]
fn pasted_text_may_be_an_outline_or_a_company_file() {
    assert_eq!(settle("Mara - Owner\n\tAnn - Buyer", &[]).1, "Mara/Owner, Ann/Buyer<Mara");
    assert_eq!(settle("```yaml\nemployees:\n- {name: Al, role: Cook}\n```\n", &[]).1, "Al/Cook");
}

use std::fs;

use bureau_org::{Chart, Company, FieldKind, Reading, advice, read_file, read_text, templates, to_yaml};
use bureau_org::{TEMPLATE_IDS, sample_file, template};
use bureau_words::Language;

const TEMPLATES: &str = "../../../company-templates";

const FIRST_SPELLING: &str = "\
organization:
  name: Café 茶
  rules: [Give a source for every figure.]
  agents:
    - id: lead
      name: Mara
      role: Research lead
      reports_to: null
    - id: finder
      role: Researcher
      reports_to: lead
      temperature: 0.2
      boundaries: [Never invent a number.]
      tools: [search, read_file]
      output_schema: {type: collection, fields: [sources, findings]}
    - id: checker
      role: Reviewer
      reports_to: lead
      reviews: [finder]
";

fn read(text: &str) -> Reading {
    read_text(text, "team.yaml".as_ref()).unwrap()
}

fn refusal(text: &str) -> String {
    read_text(text, "team.yaml".as_ref()).unwrap_err().to_string()
}

fn lines(company: &Company) -> Vec<(&str, Option<&str>)> {
    company.employees.iter().map(|one| (one.id.as_str(), one.reports_to.as_deref())).collect()
}

#[test]
fn the_first_spelling_is_read() {
    let Reading { company, warnings } = read(FIRST_SPELLING);
    assert_eq!(lines(&company), [("lead", None), ("finder", Some("lead")), ("checker", Some("lead"))]);
    let finder = &company.employees[1];
    assert_eq!((finder.temperature, finder.output_schema[1].name.as_str()), (Some(0.2), "findings"));
    assert!(warnings.is_empty() && !company.employees[2].takes_tasks());
}

#[test]
fn in_the_second_spelling_the_first_employee_leads() {
    let Reading { company, warnings } = read(
        "
employees:
  - name: Ana Lopez
    role: Product manager
    boundaries: |
      - No code
      - No promises
    output_schema: |
      title: {string}
      features: {list}
  - name: Ana Lopez
    role: Engineer
    output_schema:
      design: {string}
  - {name: 李明, role: Tester}
",
    );
    assert_eq!(company.name, "team");
    assert_eq!(lines(&company), [("ana-lopez", None), ("ana-lopez-2", Some("ana-lopez")), ("李明", Some("ana-lopez"))]);
    assert_eq!(company.employees[0].boundaries, ["No code", "No promises"]);
    let fields =
        company.employees.iter().flat_map(|one| &one.output_schema).map(|field| (field.name.as_str(), field.kind));
    assert!(fields.eq([("title", FieldKind::String), ("features", FieldKind::List), ("design", FieldKind::String)]));
    assert!(warnings[0].contains("no reporting lines"));
}

#[test]
fn a_bad_file_gets_the_file_the_place_and_the_cause() {
    for (from, to, expected) in [
        (
            "reports_to: null",
            "reports_to: finder",
            "line 8, column 19: The reporting lines make a loop: lead → finder → lead.",
        ),
        ("reports_to: null", "reports_to: lead", "line 8, column 19: The reporting lines make a loop: lead → lead."),
        ("reports_to: null", "reports_to: ceo", "line 8, column 19: \"Mara\" reports to \"ceo\", an unknown manager."),
        ("id: checker", "id: finder", "line 16, column 11: The id \"finder\" is repeated"),
        ("      role: Researcher\n", "", "line 9, column 7: \"finder\" has no role."),
        ("[finder]", "[nobody]", "line 19, column 16: \"checker\" reviews \"nobody\""),
        ("0.2", "0,2", "line 12, column 20: Expected a number with a point"),
        ("      name: Mara", "      name: Mara\n      Name: Mo", "line 7, column 13: \"Name\" is given twice."),
        ("      role: Reviewer", "     role: Reviewer", "line 17, column 6: This is not valid YAML"),
    ] {
        let message = refusal(&FIRST_SPELLING.replace(from, to));
        assert!(message.starts_with(&format!("team.yaml, {expected}")), "{message}");
    }
    for nothing in ["", "just some words", "organization:\n  name: Empty"] {
        assert!(refusal(nothing).contains("No employees were found"), "{nothing}");
    }
}

#[test]
fn a_file_as_people_type_it_gives_the_same_company() {
    let typed = FIRST_SPELLING
        .replace("organization:", "---\n# Our team\n\nOrganisation:")
        .replace("reports_to: lead", "Reports To: Mara")
        .replace("[search, read_file]", "search, read_file")
        .replace("[Never invent a number.]", "Never invent a number.")
        .replace("[finder]", "FINDER")
        .replace("reports_to: null", "reports_to: None")
        .replace('\n', "  \r\n");
    for text in [typed, FIRST_SPELLING.replace("role: ", "role:\u{a0}")] {
        assert_eq!(read(&text).company, read(FIRST_SPELLING).company);
    }
    assert!(refusal(&FIRST_SPELLING.replace("  ", "\t")).contains("in place of each tab"));
}

#[test]
fn a_file_as_windows_saves_it_gives_the_same_company() {
    let text = FIRST_SPELLING.replace("Café 茶", "市场研究部门，负责调查和分析");
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("team.yaml");
    for bytes in [format!("\u{feff}{text}").into_bytes(), utf16, encoding_rs::GBK.encode(&text).0.into_owned()] {
        fs::write(&path, bytes).unwrap();
        assert_eq!(read_file(&path).unwrap().company, read(&text).company);
    }
}

#[test]
fn ids_that_look_like_numbers_or_answers_stay_as_written() {
    let company = read("agents:\n- {id: 007, role: A}\n- {id: no, role: B, reports_to: 007}\n- {id: 1.10, role: C, reports_to: no}\n- {id: 1.1, role: D, reports_to: 1.10}").company;
    assert_eq!(lines(&company), [("007", None), ("no", Some("007")), ("1.10", Some("no")), ("1.1", Some("1.10"))]);
}

#[test]
fn a_misspelt_name_is_pointed_out() {
    let warnings = read(&FIRST_SPELLING.replace("boundaries", "boundries")).warnings;
    assert_eq!(warnings, ["Line 13: Bureau does not know \"boundries\", so it has no effect."]);
}

#[test]
fn a_file_that_expands_without_end_is_refused() {
    let doublings = (1..40).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}]\n", n - 1));
    assert!(refusal(&format!("a0: &a0 [x]\n{}", doublings.collect::<String>())).contains("repeats itself"));
}

#[test]
fn every_company_survives_being_written_and_read() {
    let mut unusual = read(FIRST_SPELLING).company;
    unusual.limits.redos = 0;
    unusual.mission = "Two lines:\n- \"quoted\" # and more".into();
    unusual.employees[0].decides = vec!["Prices, discounts".into(), "null".into()];
    unusual.employees[2].stance = bureau_org::Stance::RedTeam;
    let mut flat = unusual.clone();
    flat.employees.iter_mut().for_each(|one| one.reports_to = None);
    for company in templates().map(|template| template.company).chain([unusual, flat]) {
        let again = read(&to_yaml(&company));
        assert_eq!((again.company, again.warnings), (company, vec![]));
    }
}

#[test]
fn every_template_is_whole_and_the_same_in_both_languages() {
    let shape = |company: &Company| {
        let people = company.employees.iter().map(|one| {
            (
                &one.id,
                &one.reports_to,
                &one.tools,
                &one.reviews,
                one.stance,
                one.ask_boss,
                one.decides.len(),
                one.boundaries.is_empty(),
            )
        });
        let steps = company.playbook.iter().map(|step| (&step.assignee, &step.after, step.keep));
        let samples = company.sample_goals.iter().map(|sample| (sample.criteria.len(), sample.files.len()));
        format!(
            "{:?}",
            (Vec::from_iter(people), Vec::from_iter(steps), Vec::from_iter(samples), company.committee.is_empty())
        )
    };
    let mut samples = 0;
    for id in TEMPLATE_IDS {
        let [english, chinese] =
            [(Language::En, "", "Sample file"), (Language::Zh, "zh/", "示例文件")].map(|(language, folder, mark)| {
                let Reading { company, warnings } =
                    read_file(format!("{TEMPLATES}/{folder}{id}.yaml").as_ref()).unwrap();
                assert_eq!(company, template(id, language).unwrap().company);
                assert_eq!([warnings, advice(&Chart::new(company.clone()).unwrap())].concat(), [""; 0], "{id}");
                assert!(!company.playbook.is_empty(), "{id}");
                let sample = &company.sample_goals[0];
                assert_eq!([&company.name, &sample.goal].map(|text| Language::of(text)), [language; 2], "{id}");
                assert!(sample.files.iter().all(|name| sample_file(name).unwrap().contains(mark)), "{id}");
                samples += sample.files.len();
                company
            });
        assert_eq!(shape(&english), shape(&chinese), "{id}");
    }
    let files_in = |folder| fs::read_dir(format!("{TEMPLATES}/{folder}")).unwrap().count();
    assert_eq!([files_in("zh"), files_in("samples")], [TEMPLATE_IDS.len(), samples]);
}

#[test]
fn a_sample_goal_can_name_no_file_but_bureaus_own_samples() {
    let goals = "  sample_goals: [{goal: Sum it up, files: [sample-budget.csv, ../research-desk.yaml, /etc/hostname]}]";
    let Reading { company, warnings } = read(&format!("{FIRST_SPELLING}{goals}"));
    assert_eq!((&company.sample_goals[0].files[..], warnings.len()), (&["sample-budget.csv".to_owned()][..], 2));
}

#[test]
fn more_than_three_levels_are_advised_against() {
    let chain: String = (1..4).map(|n| format!("- {{id: e{n}, role: R, reports_to: e{}}}\n", n - 1)).collect();
    let chart = Chart::new(read(&format!("agents:\n- {{id: e0, role: R}}\n{chain}")).company).unwrap();
    assert!(advice(&chart)[0].contains("4 levels"));
}

#[test]
fn removing_an_employee_leaves_a_valid_company() {
    for template in templates() {
        for employee in &template.company.employees {
            let mut company = template.company.clone();
            company.remove_employee(&employee.id);
            assert_eq!(Chart::new(company).unwrap().company().employees.len(), template.company.employees.len() - 1);
        }
    }
}

#[test]
fn a_write_that_was_cut_short_is_finished_by_the_next() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("team.yaml");
    fs::write(path.with_added_extension("unfinished"), "half").unwrap();
    bureau_org::write_whole(&path, b"whole").unwrap();
    assert_eq!((fs::read(&path).unwrap(), fs::read_dir(&folder).unwrap().count()), (b"whole".into(), 1));
}

//! Seeded random charts, written out in each format and read back.

use bureau_org::{Chart, Step, plan_to_yaml, read_plan, to_yaml};
use fastrand::Rng;

use crate::*;

/// In outline order, with each employee's depth.
fn random_company(rng: &mut Rng) -> (Company, Vec<usize>) {
    let (mut employees, mut depths, mut line) = (Vec::new(), Vec::new(), Vec::<String>::new());
    for number in 0..rng.usize(2..25) {
        line.truncate(rng.usize(1..=line.len().max(1)));
        let id = format!("{}{number}", rng.choice(["00", "a/../", "É ", "组"]).unwrap());
        let name = format!("{} {}", rng.choice(["Zoë", "O'Neil", "Mary-Jo"]).unwrap(), char::from(b'A' + number as u8));
        let role = rng.choice(["Clerk", "Head of R&D", "会计"]).unwrap().into();
        employees.push(Employee {
            id: id.clone(),
            name,
            role,
            reports_to: line.last().cloned(),
            ..Employee::default()
        });
        depths.push(line.len());
        line.push(id);
    }
    (Company { name: "Shop: \"one\"".into(), employees, ..Company::default() }, depths)
}

fn as_sheet(company: &Company, rng: &mut Rng) -> String {
    let (by_name, separator, turn) = (rng.bool(), rng.choice([",", ";", "\t"]).unwrap(), rng.usize(..4));
    let rows = company.employees.iter().map(|one| {
        let manager = one.reports_to.as_deref().map_or("-", |id| if by_name { company.name_of(id) } else { id });
        [&*one.id, &*one.name, &*one.role, manager]
    });
    let headings = rng.choice([["ID", "Name", "Role", "Manager"], ["工号", "姓名", "职位", "上级"]]).unwrap();
    let line = |mut cells: [&str; 4]| {
        cells.rotate_left(turn);
        cells.join(separator) + rng.choice(["\n", "\r\n", "\n\n"]).unwrap()
    };
    std::iter::once(headings).chain(rows).map(line).collect()
}

fn as_outline(company: &Company, depths: &[usize], rng: &mut Rng) -> String {
    let (step, bullet) = (rng.choice(["  ", "\t", "│   "]).unwrap(), rng.choice(["", "- ", "1. "]).unwrap());
    let line =
        |(one, depth): (&Employee, &usize)| format!("{}{bullet}{} - {}\n", step.repeat(*depth), one.name, one.role);
    company.employees.iter().zip(depths).map(line).collect()
}

#[test]
fn any_chart_reads_back_from_every_format() {
    for seed in 0..60 {
        let rng = &mut Rng::with_seed(seed);
        let (company, depths) = random_company(rng);
        assert_charts("shop.csv", &[(&as_sheet(&company, rng), &chart(&company))]);
        assert_charts("shop.txt", &[(&as_outline(&company, &depths, rng), &chart(&company))]);
        assert_eq!(read("shop.yaml", to_yaml(&company)).unwrap().company, company, "seed {seed}");
        let (folder, name) = (tempfile::tempdir().unwrap(), rng.choice(["co", "co.zip", "co.tar.gz"]).unwrap());
        bureau_import::write_package(&company, &folder.path().join(name)).unwrap();
        assert_eq!(read_in(folder.path(), name).unwrap().company, company, "seed {seed}");
    }
}

#[test]
fn a_spoiled_file_gives_a_valid_company_or_an_error_that_names_it() {
    for seed in 0..450 {
        let rng = &mut Rng::with_seed(seed);
        let (company, depths) = random_company(rng);
        let (name, text) = match rng.u8(..3) {
            0 => ("shop.csv", as_sheet(&company, rng)),
            1 => ("shop.txt", as_outline(&company, &depths, rng)),
            _ => ("shop.yaml", to_yaml(&company)),
        };
        match read(name, spoiled(&text, rng)) {
            Ok(reading) => assert!(Chart::new(reading.company).is_ok(), "seed {seed}"),
            Err(error) => assert!(error.starts_with(name), "seed {seed}: {error}"),
        }
    }
}

#[test]
fn any_plan_reads_back_and_a_spoiled_one_gives_steps_or_an_error_that_names_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("plan.yaml");
    let read = |text: &str| {
        fs::write(&path, text).unwrap();
        read_plan(&path).map_err(|error| error.to_string())
    };
    for seed in 0..100 {
        let rng = &mut Rng::with_seed(seed);
        let step = |one: Employee| Step {
            assignee: one.id,
            title: one.name,
            task: rng.choice(["Note: be brief", "1.10", "no", "Two\n- lines # here", "写报告"]).unwrap().into(),
            after: Vec::from_iter(one.reports_to),
            attachments: rng.choice([None, Some(vec![]), Some(vec!["a, b.csv".to_owned()])]).unwrap(),
            keep: rng.bool(),
            ask_boss: rng.bool(),
        };
        let steps: Vec<Step> = random_company(&mut Rng::with_seed(seed)).0.employees.into_iter().map(step).collect();
        let text = plan_to_yaml(&steps);
        assert_eq!(read(&text), Ok(steps), "seed {seed}");
        if let Err(error) = read(&spoiled(&text, rng)) {
            assert!(error.contains("plan.yaml"), "seed {seed}: {error}");
        }
    }
}

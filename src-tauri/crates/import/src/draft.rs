//! A company as a reader found it, and the last steps that every format shares.

use std::path::{Path, PathBuf};

use bureau_org::{Chart, Company, Employee, FileError};
use bureau_words::{pick, say};

use crate::words::some_of;
use crate::{Imported, Result};

/// Where in which file something stands, such as "row 4".
#[derive(Debug, Clone)]
pub(crate) struct Origin {
    pub file: PathBuf,
    pub place: String,
}

impl Origin {
    pub fn new(file: &Path, place: impl Into<String>) -> Self {
        Self { file: file.to_owned(), place: place.into() }
    }

    pub fn line(file: &Path, number: impl std::fmt::Display) -> Self {
        Self::new(file, say!("line {number}", "第 {number} 行"))
    }

    pub fn refuse(&self, cause: impl Into<String>) -> FileError {
        FileError::new(&self.file, cause).at(&self.place)
    }
}

pub(crate) struct Person {
    /// With no id, one is made from the name.
    pub employee: Employee,
    /// A position among the draft's people.
    pub manager: Option<usize>,
    pub origin: Origin,
}

#[derive(Default)]
pub(crate) struct Draft {
    /// All but the employees. With no name, it takes the file's.
    pub company: Company,
    pub people: Vec<Person>,
    pub warnings: Vec<String>,
    pub columns_not_kept: Vec<String>,
}

impl Draft {
    /// Gives the new person's position.
    pub fn add(&mut self, employee: Employee, manager: Option<usize>, origin: Origin) -> usize {
        self.people.push(Person { employee, manager, origin });
        self.people.len() - 1
    }

    pub fn has_reporting_lines(&self) -> bool {
        self.people.iter().any(|one| one.manager.is_some())
    }

    pub fn finish(self, path: &Path) -> Result<Imported> {
        let Draft { mut company, people, mut warnings, columns_not_kept } = self;
        if company.name.is_empty() {
            company.name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        }
        company.employees = people.iter().map(|one| one.employee.clone()).collect();
        give_roles(&mut company.employees, &mut warnings);
        bureau_org::make_up_ids(&mut company.employees);
        for (position, person) in people.iter().enumerate() {
            company.employees[position].reports_to = person.manager.map(|above| company.employees[above].id.clone());
        }
        bureau_org::assume_a_lead(&mut company, &mut warnings);
        let tops: Vec<&str> =
            company.employees.iter().filter(|one| one.reports_to.is_none()).map(Employee::display_name).collect();
        if let [first, _, ..] = tops[..] {
            let tops = some_of(&tops);
            warnings.push(say!(
                "{tops} have no manager, so they report to you. A goal goes to {first} at first.",
                "{tops}没有主管，所以直接向你汇报。目标默认交给{first}。"
            ));
        }
        match Chart::new(company.clone()) {
            Ok(_) => Ok(Imported { company, warnings, columns_not_kept }),
            Err(problem) => Err(match problem.employee() {
                Some(position) => people[position].origin.refuse(problem.cause),
                None => FileError::new(path, problem.cause),
            }),
        }
    }
}

fn give_roles(employees: &mut [Employee], warnings: &mut Vec<String>) {
    let (plain_role, mut names) = (pick("Employee", "员工"), Vec::new());
    for employee in employees.iter_mut().filter(|one| one.role.is_empty()) {
        employee.role = plain_role.into();
        names.push(if employee.name.is_empty() {
            pick("someone with no name", "一位没有姓名的员工").into()
        } else {
            employee.name.clone()
        });
    }
    if !names.is_empty() {
        warnings.push(say!(
            "No role is given for {}, so it is \"{plain_role}\".",
            "文件没有给出{}的职位，暂记为“{plain_role}”。",
            some_of(&names)
        ));
    }
}

//! Who works here: the company, its chart, and the file that both are kept in.

mod advice;
mod chart;
mod company;
mod department;
mod export;
mod file;
mod read;
mod sections;
mod staffing;
mod templates;
mod text;
mod validate;
pub mod yaml;

pub use advice::advice;
pub use chart::Chart;
pub use company::{Checks, Company, Employee, FieldKind, Limits, OutputField, SampleGoal, Stance, Step, Tool};
pub use department::Department;
pub use export::{plan_to_yaml, to_yaml};
pub use file::{FileError, load, load_bytes, read_at_most, write_whole};
pub use read::{Reading, assume_a_lead, make_up_ids, read_file, read_plan, read_text};
pub use staffing::Appointment;
pub use templates::{TEMPLATE_IDS, Template, sample_file, template, templates};
pub use text::{decode, slug};
pub use validate::Problem;

//! What the org chart editor asks of the office.

mod departments;
mod drafting;
mod edits;
mod live;
mod names;
mod pictures;
mod reservations;
mod versions;

pub use bureau_store::ChartVersion;
pub use edits::CompanyEdit;
pub use live::LiveWork;
pub use pictures::ChartPicture;
pub(crate) use versions::Keep;

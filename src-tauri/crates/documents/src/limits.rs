//! How large an input may be. Each limit is well above what people bring.

use std::time::Duration;

use bureau_words::pick;

use crate::Cause;

pub(crate) const MEGABYTE: usize = 1 << 20;
pub(crate) const LONGEST_READ: Duration = Duration::from_secs(180);

pub(crate) struct Limit {
    pub most: usize,
    unit: usize,
    /// In English and in Chinese.
    of_what: [&'static str; 2],
}

pub(crate) const FILE_BYTES: Limit = Limit::megabytes(200, ["MB in one file", "MB 的文件"]);
pub(crate) const TEXT_BYTES: Limit = Limit::megabytes(100, ["MB of text in one file", "MB 文字的文件"]);
pub(crate) const HTML_BYTES: Limit = Limit::megabytes(30, ["MB in one web page", "MB 的网页"]);
pub(crate) const UNPACKED_BYTES: Limit =
    Limit::megabytes(500, ["MB in one file once it is unpacked", "MB（解压后）的文件"]);
pub(crate) const MEMORY_BYTES: Limit =
    Limit::megabytes(1000, ["MB in one file once it is opened", "MB（打开后）的文件"]);
pub(crate) const GOAL_BYTES: Limit = Limit::megabytes(2000, ["MB for one goal", "MB（每个目标合计）"]);
pub(crate) const GOAL_FILES: Limit = Limit::count(1000, ["files for one goal", "个文件（每个目标合计）"]);
pub(crate) const CELLS: Limit = Limit::count(5_000_000, ["cells in one file", "个单元格的文件"]);
pub(crate) const COLUMNS: Limit = Limit::count(1000, ["columns in one table", "列的表格"]);
pub(crate) const PDF_PAGES: Limit = Limit::count(5000, ["pages in one PDF", "页的 PDF"]);
pub(crate) const PIXELS: Limit =
    Limit { most: 120_000_000, unit: 1_000_000, of_what: ["megapixels in one picture", "兆像素的图片"] };

impl Limit {
    const fn megabytes(megabytes: usize, of_what: [&'static str; 2]) -> Self {
        Limit { most: megabytes * MEGABYTE, unit: MEGABYTE, of_what }
    }

    const fn count(most: usize, of_what: [&'static str; 2]) -> Self {
        Limit { most, unit: 1, of_what }
    }

    pub fn check(&self, amount: impl TryInto<usize>) -> Result<(), Cause> {
        match amount.try_into() {
            Ok(amount) if amount <= self.most => Ok(()),
            _ => Err(self.passed()),
        }
    }

    pub fn passed(&self) -> Cause {
        Cause::TooLarge(self.most / self.unit, pick(self.of_what[0], self.of_what[1]).to_owned())
    }
}

/// Counts a file's cells as they are read, empty and merged ones too, since a few bytes can claim millions.
#[derive(Default)]
pub(crate) struct CellCount(usize);

impl CellCount {
    pub fn add(&mut self, cells: usize) -> Result<(), Cause> {
        self.0 = self.0.saturating_add(cells);
        CELLS.check(self.0)
    }
}

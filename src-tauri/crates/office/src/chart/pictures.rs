//! The chart as a file to show to others. The screen draws it once, for every format.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use bureau_publish::Sketch;
use serde::Deserialize;
use specta::Type;

use crate::{Error, Result, writing};

#[derive(Debug, Clone, Deserialize, Type)]
#[serde(tag = "format", rename_all = "snake_case")]
pub enum ChartPicture {
    /// Already painted, by the web view.
    Png {
        base64: String,
    },
    Svg {
        sketch: Sketch,
    },
    Pdf {
        sketch: Sketch,
    },
}

impl ChartPicture {
    pub fn ending(&self) -> &'static str {
        match self {
            Self::Png { .. } => "png",
            Self::Svg { .. } => "svg",
            Self::Pdf { .. } => "pdf",
        }
    }

    pub fn write(&self, path: &Path) -> Result<()> {
        let bytes = match self {
            Self::Png { base64 } => BASE64_STANDARD.decode(base64).map_err(Error::bad_input)?,
            Self::Svg { sketch } => sketch.svg().into_bytes(),
            Self::Pdf { sketch } => sketch.pdf().map_err(Error::bad_input)?,
        };
        writing::export(path, bytes)
    }
}

use std::io::{self, ErrorKind};

use serde::Serialize;

/// Why a file could not be read or written, as a code for the page to word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[error("{self:?}")]
pub enum FileFault {
    DiskFull,
    ReadOnly,
    Denied,
    Missing,
    NotAFolder,
    IsAFolder,
    OverImportLimit {
        most_mib: usize,
    },
    TooManyUnfinished {
        most: usize,
    },
    BrowserRefuses,
    NoAnswer,
    /// Only the system's own words can tell.
    Other,
}

impl From<&io::Error> for FileFault {
    fn from(error: &io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull,
            ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            ErrorKind::PermissionDenied => Self::Denied,
            ErrorKind::NotFound => Self::Missing,
            // Making a folder fails with the second where a file has its name.
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => Self::NotAFolder,
            ErrorKind::IsADirectory => Self::IsAFolder,
            ErrorKind::TimedOut => Self::NoAnswer,
            _ => error.get_ref().and_then(|inner| inner.downcast_ref()).copied().unwrap_or(Self::Other),
        }
    }
}

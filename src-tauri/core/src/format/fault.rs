use std::io::{self, ErrorKind};

use serde::Serialize;

/// Why a file could not be read or written, as a code for the page to word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum FileFault {
    #[error("the disk is full")]
    DiskFull,
    #[error("the disk is read-only")]
    ReadOnly,
    #[error("permission is denied")]
    Denied,
    #[error("the file or its folder is missing")]
    Missing,
    #[error("a file stands where a folder should")]
    NotAFolder,
    #[error("a folder stands where a file should")]
    IsAFolder,
    #[error("the progress is over the {most_mib} MiB that an import takes")]
    OverImportLimit { most_mib: usize },
    #[error("the browser lets this site store nothing")]
    BrowserRefuses,
    #[error("the storage does not answer")]
    NoAnswer,
    /// Only the system's own words can tell.
    #[error("the system refused")]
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

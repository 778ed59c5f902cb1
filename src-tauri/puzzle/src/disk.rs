//! One disk.

use serde::{Deserialize, Serialize};

/// What tells two disks of one size apart, or one disk's two ways up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum DiskKind {
    Plain,
    Light,
    Dark,
    PlusUp,
    MinusUp,
    /// A magnet in the picture of a goal, which names only places.
    EitherUp,
}

impl DiskKind {
    pub fn opposite(self) -> Self {
        match self {
            Self::Light => Self::Dark,
            Self::Dark => Self::Light,
            Self::PlusUp => Self::MinusUp,
            Self::MinusUp => Self::PlusUp,
            Self::Plain | Self::EitherUp => self,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS), ts(as = "DiskForm"))]
#[serde(from = "DiskForm", into = "DiskForm")]
pub struct Disk(
    /// The kind in the high four bits and the size in the low, since every record holds positions.
    u8,
);

impl Disk {
    const LARGEST: u8 = 0x0F;

    pub const fn plain(size: u8) -> Self {
        Self::new(size, DiskKind::Plain)
    }

    /// A size that is too large for any board stays too large.
    pub const fn new(size: u8, kind: DiskKind) -> Self {
        Self((kind as u8) << 4 | if size < Self::LARGEST { size } else { Self::LARGEST })
    }

    pub fn size(self) -> u8 {
        self.0 & Self::LARGEST
    }

    pub fn kind(self) -> DiskKind {
        match self.0 >> 4 {
            0 => DiskKind::Plain,
            1 => DiskKind::Light,
            2 => DiskKind::Dark,
            3 => DiskKind::PlusUp,
            4 => DiskKind::MinusUp,
            _ => DiskKind::EitherUp,
        }
    }

    /// Its twin, or itself the other way up.
    pub fn opposite(self) -> Self {
        Self::new(self.size(), self.kind().opposite())
    }

    /// Whether they are one piece, whichever way up.
    pub fn is_same(self, other: Self) -> bool {
        let piece = |disk: Self| (disk.size(), disk.kind() == DiskKind::Dark);
        piece(self) == piece(other)
    }
}

/// A plain disk is sent as its size alone.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(untagged)]
enum DiskForm {
    Plain(u8),
    OfKind { size: u8, kind: DiskKind },
}

impl From<Disk> for DiskForm {
    fn from(disk: Disk) -> Self {
        match disk.kind() {
            DiskKind::Plain => Self::Plain(disk.size()),
            kind => Self::OfKind { size: disk.size(), kind },
        }
    }
}

impl From<DiskForm> for Disk {
    fn from(form: DiskForm) -> Self {
        match form {
            DiskForm::Plain(size) => Self::plain(size),
            DiskForm::OfKind { size, kind } => Self::new(size, kind),
        }
    }
}

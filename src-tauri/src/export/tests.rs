use std::{cell::Cell, io::ErrorKind};

use hanoi_core::Export;
use tempfile::TempDir;

use super::*;

const EVERY_SYSTEM: [System; 5] =
    [System::Android, System::Ios, System::Linux, System::MacOs, System::Windows];

/// Behaves as the dialog plugin does on each system.
struct Device {
    system: System,
    waiting: TempDir,
    chosen: TempDir,
    cancels: bool,
    modes: &'static [&'static str],
    was_asked: Cell<bool>,
}

impl Device {
    fn new(system: System) -> Self {
        let (waiting, chosen) = (TempDir::new().unwrap(), TempDir::new().unwrap());
        Self { system, waiting, chosen, cancels: false, modes: &["wt"], was_asked: Cell::new(false) }
    }

    fn export(&self, contents: io::Result<&str>) -> Result<bool, ErrorKind> {
        let outcome = run(self.system, Export::Progress.file_name(), || contents.map(Vec::from), self);
        assert_eq!(fs::read_dir(&self.waiting).unwrap().count(), 0, "{:?} left a file behind", self.system);
        outcome.map_err(|error| error.kind())
    }

    fn backup(&self) -> PathBuf {
        self.chosen.path().join("backup.json")
    }

    fn exported(&self) -> Option<String> {
        fs::read_to_string(self.backup()).ok()
    }
}

impl Surroundings for Device {
    fn ask_where(&self, name: &str) -> Option<FilePath> {
        self.was_asked.set(true);
        if self.cancels {
            return None;
        }
        let offered = fs::read(self.waiting.path().join(name)).unwrap_or_default();
        match self.system {
            System::Ios => fs::write(self.backup(), offered).unwrap(),
            System::Android => fs::write(self.backup(), "").unwrap(),
            _ => return Some(self.backup().into()),
        }
        Some(FilePath::Url("content://out-of-reach".parse().unwrap()))
    }

    fn waiting_folder(&self) -> io::Result<PathBuf> {
        Ok(self.waiting.path().to_owned())
    }

    fn copy_to_document(&self, file: &Path, _: &FilePath, mode: &str) -> io::Result<()> {
        assert_eq!(self.system, System::Android);
        if !self.modes.contains(&mode) {
            return Err(ErrorKind::Unsupported.into());
        }
        fs::copy(file, self.backup()).map(drop)
    }
}

#[test]
fn every_system_gets_the_whole_file_over_a_longer_one() {
    for device in EVERY_SYSTEM.map(Device::new) {
        fs::write(device.backup(), "an older and longer backup").unwrap();
        assert_eq!(device.export(Ok("progress")), Ok(true));
        assert_eq!(device.exported().as_deref(), Some("progress"), "{:?}", device.system);
    }
}

#[test]
fn cancelling_writes_nothing() {
    for system in EVERY_SYSTEM {
        let device = Device { cancels: true, ..Device::new(system) };
        assert_eq!((device.export(Ok("progress")), device.exported()), (Ok(false), None));
    }
}

#[test]
fn a_file_that_cannot_be_composed_leaves_the_older_backup() {
    for device in EVERY_SYSTEM.map(Device::new) {
        fs::write(device.backup(), "older").unwrap();
        assert_eq!(device.export(Err(ErrorKind::FileTooLarge.into())), Err(ErrorKind::FileTooLarge));
        assert_eq!(device.exported().as_deref(), Some("older"), "{:?}", device.system);
    }
}

#[test]
fn a_desktop_asks_before_the_long_work() {
    let device = Device::new(System::Windows);
    let compose = || Ok(device.was_asked.get().to_string().into_bytes());
    run(device.system, Export::StepsCsv.file_name(), compose, &device).unwrap();
    assert_eq!(device.exported().as_deref(), Some("true"));
}

#[test]
fn android_tries_the_mode_that_drive_takes_and_tells_of_a_refusal() {
    let drive = Device { modes: &["w", "rwt"], ..Device::new(System::Android) };
    assert_eq!((drive.export(Ok("progress")), drive.exported().as_deref()), (Ok(true), Some("progress")));
    let closed = Device { modes: &[], ..Device::new(System::Android) };
    assert_eq!(closed.export(Ok("progress")), Err(ErrorKind::Unsupported));
}

//! The saved data, as the page lends it: files in memory, whose changes reach the browser's storage later.

use std::io::{self, ErrorKind};

use hanoi_core::{FileFault, Files};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const LENT_FOLDER: &str = "
export interface LentFolder {
    haveLanded(): boolean;
    list(folder: string): string[];
    read(name: string): Uint8Array | undefined;
    write(name: string, bytes: Uint8Array): void;
    remove(name: string): void;
    stamp(name: string): number | undefined;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "LentFolder")]
    pub type Folder;
    #[wasm_bindgen(method, catch, js_name = haveLanded)]
    fn js_have_landed(this: &Folder) -> Result<bool, Failure>;
    #[wasm_bindgen(method, js_name = list)]
    fn js_list(this: &Folder, folder: &str) -> Vec<String>;
    #[wasm_bindgen(method, catch, js_name = read)]
    fn js_read(this: &Folder, name: &str) -> Result<Option<Vec<u8>>, Failure>;
    #[wasm_bindgen(method, js_name = write)]
    fn js_write(this: &Folder, name: &str, bytes: Vec<u8>);
    #[wasm_bindgen(method, js_name = remove)]
    fn js_remove(this: &Folder, name: &str);
    #[wasm_bindgen(method, js_name = stamp)]
    fn js_stamp(this: &Folder, name: &str) -> Option<u32>;

    /// What the browser's storage threw.
    type Failure;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Failure) -> String;
    #[wasm_bindgen(method, getter)]
    fn message(this: &Failure) -> String;
}

impl From<Failure> for io::Error {
    fn from(failure: Failure) -> Self {
        match failure.name().as_str() {
            "QuotaExceededError" => ErrorKind::QuotaExceeded.into(),
            "TimeoutError" => ErrorKind::TimedOut.into(),
            "SecurityError" | "NotAllowedError" => Self::other(FileFault::BrowserRefuses),
            _ => Self::other(failure.message().trim_end_matches('.')),
        }
    }
}

impl Files for Folder {
    /// Only one tab runs the game at a time.
    fn claim(&mut self) -> io::Result<bool> {
        Ok(true)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(self.js_list(folder))
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.js_read(name)?)
    }

    fn write(&mut self, name: &str, json: String) -> io::Result<()> {
        self.js_write(name, json.into_bytes());
        Ok(())
    }

    fn keep_aside(&mut self, name: &str, aside: &str) -> io::Result<()> {
        if let Some(bytes) = self.js_read(name)? {
            self.js_write(aside, bytes);
        }
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.js_remove(name);
        Ok(())
    }

    fn stamp(&self, name: &str) -> Option<u64> {
        self.js_stamp(name).map(u64::from)
    }

    fn have_landed(&self) -> io::Result<bool> {
        Ok(self.js_have_landed()?)
    }
}

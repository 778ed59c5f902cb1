//! The web's checker. It is a module of its own, so that a first visit does not wait for it.

use std::io;

use hanoi_check::{Gradebook, LARGEST_LIST_BYTES, ListFault};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn check(code: &str, answers: &str, text: &str) -> Result<String, JsError> {
    Ok(serde_json::to_string(&hanoi_check::check(code, &serde_json::from_str(answers)?, text))?)
}

#[wasm_bindgen(js_name = checkFile)]
pub fn check_file(code: &str, answers: &str, is_set: bool, bytes: &[u8]) -> Result<String, JsError> {
    Ok(serde_json::to_string(&hanoi_check::check_file(code, &serde_json::from_str(answers)?, is_set, bytes))?)
}

#[wasm_bindgen(js_name = largestListBytes)]
pub fn largest_list_bytes() -> usize {
    LARGEST_LIST_BYTES
}

#[wasm_bindgen(js_name = mostFiles)]
pub fn most_files() -> usize {
    Gradebook::MOST_FILES
}

/// A class's files, which the page reads one at a time.
#[wasm_bindgen]
pub struct Class(Result<Gradebook, ListFault>);

#[wasm_bindgen]
impl Class {
    #[wasm_bindgen(constructor)]
    pub fn new(code: &str, answers: &str, files: usize) -> Result<Self, JsError> {
        Ok(Self(Gradebook::for_class(code, serde_json::from_str(answers)?, files)))
    }

    /// Then no file need be read.
    #[wasm_bindgen(js_name = isRefused)]
    pub fn is_refused(&self) -> bool {
        self.0.is_err()
    }

    pub fn add(&mut self, path: &str, bytes: &[u8]) {
        if let Ok(gradebook) = &mut self.0 {
            gradebook.add(path, Ok(bytes));
        }
    }

    #[wasm_bindgen(js_name = addFailure)]
    pub fn add_failure(&mut self, path: &str, cause: &str) {
        if let Ok(gradebook) = &mut self.0 {
            gradebook.add(path, Err::<&[u8], _>(io::Error::other(cause)));
        }
    }

    pub fn answer(self, separator: &str) -> Result<String, JsError> {
        let separator = serde_json::from_value(separator.into())?;
        Ok(serde_json::to_string(&self.0.map(|gradebook| gradebook.into_class(separator)))?)
    }
}

use std::{error::Error, path::Path, process::Command};

fn main() -> Result<(), Box<dyn Error>> {
    // `cargo install --git` starts from a bare checkout, where nothing has built the page yet.
    if cfg!(feature = "embedded-page") {
        println!("cargo::rerun-if-changed=../ui/dist");
        if !Path::new("../ui/dist/index.html").exists() {
            let status = Command::new("node")
                .arg("../scripts/page.mjs")
                .status()
                .map_err(|error| format!("Building the page needs Node 20.19 or newer: {error}"))?;
            if !status.success() {
                return Err("The page did not build: see the messages above.".into());
            }
        }
    }
    tauri_build::build();
    Ok(())
}

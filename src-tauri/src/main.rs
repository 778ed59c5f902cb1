#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use std::process::ExitCode;

const USAGE: &str = "\
Tower of Hanoi

Usage: hanoi [CODE]

  CODE           play this puzzle, such as 11111, 331-113 or 4pegs:11111111
  -V, --version  print the version
  -h, --help     print this

HANOI_DATA_DIR moves the saved data.";

fn main() -> ExitCode {
    #[cfg(target_os = "linux")]
    #[allow(unsafe_code)]
    // SAFETY: no other thread has been started.
    unsafe {
        hanoi_app::paint_directly_without_a_gpu();
    }
    let words: Vec<String> =
        std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    let code = words.join(" ");
    let outcome = match code.as_str() {
        "" => return hanoi_app::launch(None),
        "-V" | "--version" => Ok(format!("hanoi {}", env!("CARGO_PKG_VERSION"))),
        "-h" | "--help" => Ok(USAGE.to_owned()),
        _ if code.starts_with('-') => Err(format!("{code} is not an option. Try --help.")),
        _ => match code.parse::<hanoi_core::Puzzle>() {
            Ok(_) => return hanoi_app::launch(Some(code)),
            Err(error) => Err(format!("that is not a puzzle code: {error}.")),
        },
    };
    #[cfg(windows)]
    borrow_console();
    match outcome {
        Ok(text) => {
            println!("{text}");
            ExitCode::SUCCESS
        }
        Err(text) => {
            eprintln!("hanoi: {text}");
            ExitCode::from(2)
        }
    }
}

/// A Windows program without a console of its own prints nowhere, until it borrows its caller's.
#[cfg(windows)]
#[allow(unsafe_code)]
fn borrow_console() {
    const PARENT_PROCESS: u32 = u32::MAX;
    #[link(name = "kernel32")]
    unsafe extern "system" {
        // It takes no pointer, and fails harmlessly where the caller has no console.
        safe fn AttachConsole(process: u32) -> i32;
    }
    AttachConsole(PARENT_PROCESS);
}

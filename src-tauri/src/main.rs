#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use std::process::ExitCode;

use lexopt::Arg;

const USAGE: &str = "\
Tower of Hanoi

Usage: hanoi [CODE]

  CODE           play this puzzle, such as 11111, 331-113 or 4pegs:11111111, or this race
  -V, --version  print the version
  -h, --help     print this

HANOI_DATA_DIR moves the saved data.";

enum Request {
    Play { code: Option<String> },
    Version,
    Help,
}

fn read_arguments(mut parser: lexopt::Parser) -> Result<Request, lexopt::Error> {
    let mut code = match parser.next()? {
        None => return Ok(Request::Play { code: None }),
        Some(Arg::Short('V') | Arg::Long("version")) => return Ok(Request::Version),
        Some(Arg::Short('h') | Arg::Long("help")) => return Ok(Request::Help),
        Some(Arg::Value(first_word)) => first_word,
        Some(other) => return Err(other.unexpected()),
    };
    // A code pasted without quotes arrives as several words, and its goal begins with a dash.
    for word in parser.raw_args()? {
        code.push(" ");
        code.push(word);
    }
    let code = code.to_string_lossy().into_owned();
    if code.is_empty() {
        return Ok(Request::Play { code: None });
    }
    match hanoi_core::Target::from_link(&code) {
        Ok(_) => Ok(Request::Play { code: Some(code) }),
        Err(error) => Err(format!("{error}.").into()),
    }
}

fn main() -> ExitCode {
    #[cfg(target_os = "linux")]
    #[allow(unsafe_code)]
    // SAFETY: no other thread has been started.
    unsafe {
        hanoi_app::paint_directly_without_a_gpu();
    }
    let outcome = match read_arguments(lexopt::Parser::from_env()) {
        Ok(Request::Play { code }) => return hanoi_app::launch(code),
        Ok(Request::Version) => Ok(format!("hanoi {}", env!("CARGO_PKG_VERSION"))),
        Ok(Request::Help) => Ok(USAGE.to_owned()),
        Err(lexopt::Error::UnexpectedOption(option)) => {
            Err(format!("{option} is not an option. Try --help."))
        }
        Err(error) => Err(error.to_string()),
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

//! Fills a folder with a long-time player's dailies, for the benchmark: `long_history FOLDER DAYS`.

use std::{error::Error, fs, io, path::PathBuf, time::SystemTime};

use hanoi_core::{Action, Device, Files, Game, Input, Now, Target};
use hanoi_puzzle::{Puzzle, Solver};
use serde_json::json;

const DAY_MS: i64 = 86_400_000;

/// Only ever writes, into a folder that starts empty.
struct NewFolder(PathBuf);

impl Files for NewFolder {
    fn claim(&mut self) -> io::Result<bool> {
        Ok(true)
    }

    fn list(&self, _: &str) -> io::Result<Vec<String>> {
        Ok(Vec::new())
    }

    fn read(&self, _: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(None)
    }

    fn stamp(&self, _: &str) -> Option<u64> {
        None
    }

    fn write(&mut self, name: &str, json: String) -> io::Result<()> {
        fs::write(self.0.join(name), json)
    }

    fn keep_aside(&mut self, _: &str, _: &str) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn remove(&mut self, _: &str) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

fn win(game: &mut Game, open: Action, clock_ms: &mut u64, utc_ms: i64) -> Result<(), Box<dyn Error>> {
    let mut act = |action| {
        *clock_ms += 300;
        game.apply(action, Now::new(*clock_ms, utc_ms, *clock_ms))
    };
    let puzzle: Puzzle = serde_json::from_value(json!(act(open))["view"]["round"]["puzzle"]["code"].take())?;
    for (best, _) in Solver::new(puzzle).path(puzzle.start()) {
        act(Action::Input(Input::Tap { peg: best.from }));
        act(Action::Input(Input::Tap { peg: best.to }));
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, folder, days] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: long_history FOLDER DAYS".into());
    };
    let days: i64 = days.parse()?;
    let (mut device, mut saved) = Device::open(NewFolder(folder.into()));
    device.load_history(&saved);
    let game = saved.get_mut().map_err(|error| error.to_string())?;
    let (today_ms, mut clock_ms) = (SystemTime::UNIX_EPOCH.elapsed()?.as_millis() as i64, 0);

    // There have not been ten years of dailies yet, so these lie ahead.
    for day in 0..days {
        win(
            game,
            Action::Open { target: Target::Daily { number: None } },
            &mut clock_ms,
            today_ms + day * DAY_MS,
        )?;
    }
    Ok(device.save(&saved, Now::new(clock_ms, today_ms, 0))?)
}

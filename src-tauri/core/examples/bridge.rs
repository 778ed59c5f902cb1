//! Lets the page's tests in Chromium talk to the real core: one JSON request a line on standard
//! input, one reply a line on standard output.

use std::{
    error::Error,
    io::{self, BufRead},
    time::Instant,
};

use hanoi_core::{Action, Export, Game, Import, Now, Query};
use serde::Deserialize;
use serde_json::json;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Request {
    Action(Action),
    Query(Query),
    File(Import, String),
    Export(Export),
    /// Jumps the monotonic clock and the date forward.
    Wait(u64),
    Date(i64),
}

fn main() -> Result<(), Box<dyn Error>> {
    let (mut game, started) = (Game::default(), Instant::now());
    let (mut skipped_ms, mut date_at_zero) = (0, 0);
    // Two devices need different ids.
    let first_seed: u64 = std::env::args().nth(1).map_or(Ok(0), |seed| seed.parse())?;
    for (seed, line) in (first_seed..).zip(io::stdin().lock().lines()) {
        let monotonic_ms = started.elapsed().as_millis() as u64 + skipped_ms;
        let now = Now::new(monotonic_ms, date_at_zero + monotonic_ms as i64, seed);
        let reply = match serde_json::from_str(&line?)? {
            Request::Action(action) => json!(game.apply(action, now)),
            Request::Query(query) => json!(game.query(query, now)),
            Request::File(kind, text) => json!(game.read_file(kind, text.as_bytes())),
            Request::Export(kind) => json!(String::from_utf8(game.export(kind, now)?)?),
            Request::Wait(ms) => {
                skipped_ms += ms;
                json!(null)
            }
            Request::Date(utc_ms) => {
                date_at_zero = utc_ms - monotonic_ms as i64;
                json!(null)
            }
        };
        println!("{reply}");
    }
    Ok(())
}

use hanoi_puzzle::testing::{puzzle, seeded};
use proptest::{collection::vec, prelude::*, sample::select};

use super::*;
use crate::{LinkFault, Target, testing::released};

const PUZZLES: [&str; 7] = [
    "1",
    "11111",
    "1111111111",
    "4pegs:1234123412-4321432143",
    "5pegs:adjacent:12345123-54321543",
    "twins:11x11x11x11x-33x33x33x33x",
    "magnets:1123f2",
];
const FAMILY: &str = "👩🏽‍👩🏽‍👧🏽‍👦🏽";

fn round(name: &str, code: &str, moves: u32, splits_ms: &[u64]) -> Challenge {
    let pace = Pace { moves, splits_ms: splits_ms.to_vec() };
    Challenge::Round(RoundChallenge { name: name.to_owned(), puzzle: puzzle(code), pace })
}

fn linh() -> Challenge {
    round("Linh", "11111", 31, &[12_340, 18_000, 21_500, 23_200, 24_100])
}

/// With a name that fits any code.
fn challenges() -> impl Strategy<Value = Challenge> {
    let name = || "([a-zA-Z<>&'#:?%]|é|龍|ب|😀){0,20}";
    let rounds = (name(), select(&PUZZLES[..]), 1..=100_000_u32, vec(0..3_000_000_u64, 10)).prop_map(
        |(name, code, moves, mut splits)| {
            splits.sort_unstable();
            let splits_ms = splits.iter().take(puzzle(code).sizes().into()).map(|split| split * 10);
            round(&name, code, moves, &Vec::from_iter(splits_ms))
        },
    );
    let runs =
        (name(), any::<bool>(), any::<[u8; 8]>(), 1..=1_000_usize).prop_map(|(name, timed, seed, score)| {
            Challenge::Rush(RushChallenge { name, timed, seed: Id::from_bytes(seed), score })
        });
    prop_oneof![3 => rounds, 1 => runs]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_code_reads_back_as_it_was_written(challenge in challenges()) {
        prop_assert_eq!(challenge.to_string().parse(), Ok(challenge));
    }

    #[test]
    fn a_code_that_is_cut_anywhere_is_incomplete(challenge in challenges()) {
        let code = challenge.to_string();
        for end in 1..code.len() {
            for text in [code[..end].to_owned(), format!("https://example.org/#{}.", &code[..end])] {
                prop_assert_eq!(Target::from_link(&text), Err(LinkFault::Race(RaceFault::RaceIncomplete)));
            }
        }
    }

    #[test]
    fn a_changed_code_never_opens_another_race(challenge in challenges(), at in 5..300_usize, put in "[a-z0-9]{0,2}") {
        let mut code = challenge.to_string();
        let at = 5 + at % (code.len() - 5);
        code.replace_range(at..=at, &put);
        prop_assert!([Ok(challenge), Err(RaceFault::RaceIncomplete)].contains(&code.parse()));
    }

    #[test]
    fn an_edited_body_with_a_right_checksum_is_refused_or_can_be_written_again(
        challenge in challenges(),
        edits in vec((0..200_usize, any::<u8>()), 1..4),
    ) {
        let mut body = challenge.body_with(challenge.name());
        let length = body.len();
        edits.into_iter().for_each(|(at, byte)| body[at % length] = byte);
        if let Ok(edited) = enveloped(&body).parse::<Challenge>() {
            prop_assert_eq!(edited.to_string().parse(), Ok(edited));
        }
    }
}

#[test]
fn what_a_chat_app_or_a_mailer_does_to_a_code_makes_no_difference() {
    let code = linh().to_string();
    let (head, tail) = code.split_at(20);
    for text in [
        format!("{code}."),
        format!("“{code}”!"),
        format!("({code})"),
        code.to_uppercase(),
        format!("{head}\r\n{tail}"),
        format!("{head}-\n> {tail}"),
        format!("{head}\u{200B}{tail}\u{200E}"),
        format!("https://example.org/hanoi/#{}?utm_source=chat", code.replace(':', "%3A")),
        format!("https://example.org/#{head}%0A{tail}。"),
        format!("Our race: 31 moves in 0:24.10.\n{code}\nGood luck in the race: you will need it"),
        format!("Can you beat it?\nhttps://example.org/#{code}\nSent from my phone"),
        format!("#fun https://example.org/#{code} #hanoi"),
    ] {
        assert_eq!(Target::from_link(&text), Ok(Target::Race { code: linh() }), "{text}");
    }
}

#[test]
fn the_word_in_a_site_s_address_makes_no_race() {
    assert_eq!(Target::from_link("http://race:1421/#111"), Ok(Target::Free { code: Some(puzzle("111")) }));
}

#[test]
fn a_whole_code_of_an_unknown_kind_or_toy_is_from_a_newer_version() {
    let toy = postcard::to_allocvec(&Body::Round { name: "", puzzle: "stilts:1", moves: 1, gaps: vec![1] })
        .unwrap();
    for code in [enveloped(&[2, 0, 0]), enveloped(&toy)] {
        assert_eq!(code.parse::<Challenge>(), Err(RaceFault::RaceNewer));
        assert_eq!(code[..code.len() - 2].parse::<Challenge>(), Err(RaceFault::RaceIncomplete));
    }
}

#[test]
fn a_code_has_fewer_than_300_characters_whatever_its_name_and_time() {
    let slowest = Vec::from_iter((1..=10).map(|split| LONGEST_MS / 10 * split));
    for (letter, kept) in [("W", 20), ("龍", 20), ("𠮷", 20), (FAMILY, 2)] {
        let code = round(&letter.repeat(20), PUZZLES[3], 100_000, &slowest).to_string();
        assert!(code.len() < 300, "{}", code.len());
        assert_eq!(code.parse::<Challenge>().unwrap().name(), letter.repeat(kept));
    }
    let longest = round(&"é\u{301}\u{301}\u{301}\u{301}".repeat(20), "1", 1, &[10]).to_string();
    assert!((280..300).contains(&longest.len()), "{}", longest.len());
}

#[test]
fn a_name_loses_only_what_would_disturb_the_words_around_it() {
    let read = |name| enveloped(&linh().body_with(name)).parse::<Challenge>().unwrap().name().to_owned();
    assert_eq!(read(" \u{2069}\u{202E}a\nb\0 "), "ab");
    assert_eq!(read("<b>ليلى</b> 龍"), "<b>ليلى</b> 龍");
    assert_eq!(read(&"x".repeat(500)), "x".repeat(20));
}

#[test]
fn the_released_codes_keep_their_meaning() {
    let lines = released("races.txt");
    assert!(lines.len() >= 6);
    for line in lines {
        let challenge: Challenge = line[0].parse().unwrap();
        let meaning = match &challenge {
            Challenge::Round(RoundChallenge { puzzle, pace, .. }) => {
                [puzzle.to_string(), pace.moves.to_string(), serde_json::json!(pace.splits_ms).to_string()]
            }
            Challenge::Rush(run) => [
                if run.timed { "timed" } else { "untimed" }.to_owned(),
                run.score.to_string(),
                run.seed.to_string(),
            ],
        };
        assert_eq!(
            (challenge.to_string(), challenge.name(), &meaning[..]),
            (line[0].clone(), &*line[1], &line[2..5])
        );
    }
}

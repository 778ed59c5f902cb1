//! The chapters and their puzzles. A step's place in its list is its id, so a list may only grow.

use serde::Serialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Chapter {
    Method,
    Scattered,
    Patterns,
    LongWay,
    Twins,
    FourthPeg,
    Magnets,
    Neighbours,
    OneWay,
    /// It lies beside the main path.
    Road,
    /// It stands beside the others, and is never next.
    Recursion,
}

pub(super) const CHAPTERS: [Chapter; 10] = [
    Chapter::Method,
    Chapter::Scattered,
    Chapter::Patterns,
    Chapter::LongWay,
    Chapter::Twins,
    Chapter::FourthPeg,
    Chapter::Magnets,
    Chapter::Neighbours,
    Chapter::OneWay,
    Chapter::Road,
];

pub(super) enum Holds {
    Lessons(&'static [u8]),
    /// Each is played Guided, Watched and Alone.
    Towers(&'static [u8]),
    /// The first is Guided, the second Watched, the rest Alone.
    Puzzles(&'static [&'static str]),
}

impl Chapter {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Method => "method",
            Self::Road => "road",
            Self::Scattered => "scattered",
            Self::Patterns => "patterns",
            Self::LongWay => "longWay",
            Self::Neighbours => "neighbours",
            Self::OneWay => "oneWay",
            Self::FourthPeg => "fourthPeg",
            Self::Twins => "twins",
            Self::Magnets => "magnets",
            Self::Recursion => "recursion",
        }
    }

    pub(super) fn holds(self) -> Holds {
        match self {
            Self::Method => Holds::Lessons(&[1, 2, 3, 4]),
            Self::Road => Holds::Towers(&[5, 6, 7, 8]),
            Self::Scattered => Holds::Puzzles(&SCATTERED),
            Self::Patterns => Holds::Puzzles(&PATTERNS),
            Self::LongWay => Holds::Puzzles(&LONG_WAY),
            Self::Neighbours => Holds::Puzzles(&NEIGHBOURS),
            Self::OneWay => Holds::Puzzles(&ONE_WAY),
            Self::FourthPeg => Holds::Puzzles(&FOURTH_PEG),
            Self::Twins => Holds::Puzzles(&TWINS),
            Self::Magnets => Holds::Puzzles(&MAGNETS),
            Self::Recursion => Holds::Lessons(&[5]),
        }
    }
}

const SCATTERED: [&str; 10] = [
    "213",
    "1231",
    "2313-1111",
    "1333",
    "31122-22222",
    "312312",
    "21312-11111",
    "233321-111111",
    "213313",
    "231322",
];

const PATTERNS: [&str; 10] = [
    "111-321",
    "1212-3212",
    "1122-2211",
    "11111-12321",
    "1123-3123",
    "11111-32323",
    "12121-21212",
    "123321-321123",
    "123123-231231",
    "112233-223311",
];

const LONG_WAY: [&str; 10] = [
    "133-311",
    "3222-2333",
    "1311-3131",
    "2133-1222",
    "1312-3122",
    "213311-231111",
    "12233-21133",
    "31333-13222",
    "131122-313311",
    "213311-122222",
];

const NEIGHBOURS: [&str; 10] = [
    "adjacent:12",
    "adjacent:213",
    "adjacent:222-111",
    "adjacent:312-123",
    "adjacent:123-321",
    "adjacent:21312-22222",
    "adjacent:111",
    "adjacent:1333-3111",
    "adjacent:2131",
    "adjacent:2222-1111",
];

const ONE_WAY: [&str; 10] = [
    "cyclic:11-22",
    "cyclic:11",
    "cyclic:321-111",
    "cyclic:123-312",
    "cyclic:111-222",
    "cyclic:3121",
    "cyclic:111",
    "cyclic:1313-3131",
    "cyclic:1222-2111",
    "cyclic:1111-2222",
];

const FOURTH_PEG: [&str; 10] = [
    "4pegs:111",
    "4pegs:1111",
    "4pegs:11442",
    "4pegs:11111",
    "4pegs:114444",
    "4pegs:111111",
    "4pegs:1212121",
    "4pegs:1111222",
    "4pegs:1111444",
    "5pegs:11111111",
];

const TWINS: [&str; 12] = [
    "twins:1111-33x33",
    "twins:1122-2211",
    "twins:1223-2122",
    "twins:1122-3133",
    "twins:1111-3333",
    "twins:112222-122112",
    "twins:123311-131313",
    "twins:121212-33x2222",
    "twins:113333-312222",
    "twins:133333-3322x22",
    "twins:112233-333333",
    "twins:133222-333333",
];

const MAGNETS: [&str; 12] = [
    "magnets:11",
    "magnets:321f1",
    "magnets:122-211",
    "magnets:1132f23-1313",
    "magnets:111-221",
    "magnets:1233f23-1333",
    "magnets:111",
    "magnets:33111f1-31333",
    "magnets:1122-3111",
    "magnets:1111-3311",
    "magnets:1333",
    "magnets:1111",
];

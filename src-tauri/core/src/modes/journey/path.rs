//! The main puzzles, in the order that Next follows. It mixes the chapters, and brings in one new rule at a time.

use super::chapters::Chapter::{self, *};

/// A puzzle with a name and a trick. Its words are the page's, and `tests/tricks.rs` holds what they claim.
pub(super) struct MainPuzzle {
    pub chapter: Chapter,
    /// Within its chapter, from 1.
    pub number: usize,
    /// The positions that show its trick. The solver's way passes through them.
    pub keys: [&'static str; 3],
}

const fn main(chapter: Chapter, number: usize, keys: [&'static str; 3]) -> MainPuzzle {
    MainPuzzle { chapter, number, keys }
}

pub(super) const PATH: [MainPuzzle; 58] = [
    main(Scattered, 1, ["211", "311", "333"]),
    main(Scattered, 2, ["1222", "3222", "3311"]),
    main(Patterns, 1, ["122", "322", "321"]),
    main(Patterns, 2, ["1222", "3222", "3212"]),
    main(LongWay, 1, ["233", "211", "311"]),
    main(LongWay, 2, ["1222", "1333", "2333"]),
    main(Twins, 1, ["1122x", "33x22x", "33x33"]),
    main(Twins, 2, ["1322", "2311", "2211"]),
    main(Twins, 3, ["1311", "2333x", "2122"]),
    main(LongWay, 3, ["1222", "3222", "3131"]),
    main(Magnets, 1, ["32f23", "31f3", "33f3"]),
    main(Magnets, 2, ["323", "313f1", "332f2"]),
    main(Magnets, 3, ["322f3", "313f13", "211f1"]),
    main(Scattered, 4, ["1222", "3222", "3333"]),
    main(FourthPeg, 1, ["132", "432", "444"]),
    main(FourthPeg, 2, ["1233", "4233", "4433"]),
    main(FourthPeg, 3, ["11433", "12233", "42233"]),
    main(LongWay, 4, ["3111", "3222", "1222"]),
    main(Twins, 4, ["1133", "1222x", "3233"]),
    main(Twins, 5, ["1233", "3211x", "3311x"]),
    main(Magnets, 4, ["1113", "1122f2", "1323f23"]),
    main(Magnets, 5, ["123f23", "133", "221f12"]),
    main(Patterns, 3, ["1322", "1333", "2333"]),
    main(Neighbours, 1, ["23", "21", "31"]),
    main(Neighbours, 2, ["311", "323", "331"]),
    main(LongWay, 5, ["1222", "3222", "3122"]),
    main(Twins, 6, ["132222", "1311x11", "1211x11"]),
    main(Magnets, 6, ["1133f3", "1122", "1322f3"]),
    main(FourthPeg, 4, ["11433", "42233", "44433"]),
    main(OneWay, 1, ["13", "23", "21"]),
    main(OneWay, 2, ["23", "31", "33"]),
    main(Magnets, 7, ["132f23", "322f3", "331f13"]),
    main(Twins, 7, ["1222x11", "121111", "131111"]),
    main(LongWay, 6, ["223333", "221111", "231111"]),
    main(FourthPeg, 5, ["124333", "422333", "444333"]),
    main(Patterns, 4, ["11333", "12333", "12321"]),
    main(Twins, 8, ["1233x33", "1133x33", "112222"]),
    main(Magnets, 8, ["32111f12", "32322f2", "32333f2"]),
    main(Scattered, 6, ["312222", "332222", "333111"]),
    main(FourthPeg, 6, ["114333", "422333", "444333"]),
    main(LongWay, 7, ["32222", "31111", "21111"]),
    main(Twins, 9, ["22x3333", "3311x11", "332222"]),
    main(OneWay, 5, ["133", "233", "223"]),
    main(Magnets, 9, ["1333f3", "2333f23", "3111"]),
    main(FourthPeg, 7, ["1232322", "4232322", "4433111"]),
    main(LongWay, 8, ["32222", "12222", "13111"]),
    main(Twins, 10, ["233333", "2122x22", "311111"]),
    main(Neighbours, 7, ["233", "211", "311"]),
    main(Magnets, 10, ["1322f23", "1211", "3222f3"]),
    main(FourthPeg, 8, ["1333222", "4333222", "4411222"]),
    main(Twins, 11, ["1111x33", "113333", "3311x11"]),
    main(LongWay, 9, ["122222", "322222", "313333"]),
    main(Magnets, 11, ["2333f2", "2122f12", "3111f1"]),
    main(FourthPeg, 9, ["1233444", "4233322", "4433111"]),
    main(Twins, 12, ["1122x22", "22x3333", "3311x11"]),
    main(LongWay, 10, ["311111", "322222", "122222"]),
    main(FourthPeg, 10, ["14522233", "54422233", "55122233"]),
    main(Magnets, 12, ["3222f23", "3133f3", "3322f3"]),
];

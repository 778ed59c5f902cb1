//! Names that tell a class's files apart.

use std::collections::HashMap;

/// Each path without the folders that all of them are in. A name that still repeats gets a number.
pub(crate) fn distinct(paths: &[&str]) -> Vec<String> {
    let paths: Vec<Vec<&str>> = paths.iter().map(|path| path.split(['/', '\\']).collect()).collect();
    let is_shared =
        |&depth: &usize| paths.iter().all(|path| depth + 1 < path.len() && path[depth] == paths[0][depth]);
    let shared = (0..paths.first().map_or(0, Vec::len)).take_while(is_shared).count();
    let mut times: HashMap<String, usize> = HashMap::new();
    let name = |path: &Vec<&str>| {
        let name = path[shared..].join("/");
        match *times.entry(name.clone()).and_modify(|times| *times += 1).or_insert(1) {
            1 => name,
            count => format!("{name} ({count})"),
        }
    };
    paths.iter().map(name).collect()
}

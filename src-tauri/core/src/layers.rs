//! Holds the crate to its layers.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

/// Lowest first. A module imports only from those before it.
const LAYERS: [&str; 17] = [
    "now", "meter", "random", "ranking", "text", "puzzle", "solver", "calendar", "round", "scoring", "coach",
    "checker", "modes", "progress", "format", "game", "storage",
];
const OUTSIDE_THE_LAYERS: [&str; 3] = ["lib", "layers", "testing"];

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn stem(path: &Path) -> &str {
    path.file_stem().unwrap().to_str().unwrap()
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

/// Tests may reach anywhere.
fn files(path: PathBuf) -> Vec<PathBuf> {
    match stem(&path) {
        "tests" => Vec::new(),
        _ if path.is_dir() => entries(&path).into_iter().flat_map(files).collect(),
        _ => vec![path],
    }
}

/// The first name of each path that starts at the crate's root, grouped ones included.
fn imports(code: &str) -> BTreeSet<String> {
    let name =
        |path: &str| path.trim_start().chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect();
    let mut names = BTreeSet::new();
    for path in code.split("crate::").skip(1) {
        let mut depth = 0;
        names.insert(name(path));
        for (at, c) in path.char_indices() {
            depth += i32::from(c == '{') - i32::from(c == '}');
            match (depth, c) {
                (0, _) => break,
                (1, '{' | ',') => drop(names.insert(name(&path[at + 1..]))),
                _ => {}
            }
        }
    }
    names.remove("");
    names
}

#[test]
fn imports_are_found_in_groups_and_in_expressions() {
    let code = "use crate::{\n a::{B, C},\n d,\n};\nfn f() { crate::e::g(h, i); crate::J }";
    assert_eq!(imports(code), ["J", "a", "d", "e"].map(String::from).into());
}

#[test]
fn every_module_has_a_layer() {
    let modules = entries(&source());
    let found: BTreeSet<&str> = modules.iter().map(|path| stem(path)).collect();
    assert_eq!(found, LAYERS.into_iter().chain(OUTSIDE_THE_LAYERS).collect());
}

#[test]
fn imports_go_only_downwards() {
    for module in entries(&source()) {
        let Some(height) = LAYERS.iter().position(|&layer| layer == stem(&module)) else { continue };
        for file in files(module) {
            let text = fs::read_to_string(&file).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            for name in imports(code) {
                assert!(LAYERS[..=height].contains(&name.as_str()), "{} imports {name}", file.display());
            }
            // From the top of a module, `super` is a way round to the root.
            let depth =
                file.strip_prefix(source()).unwrap().iter().count() - usize::from(stem(&file) == "mod");
            assert!(!code.contains(&"super::".repeat(depth)), "{} climbs out of its layer", file.display());
        }
    }
}

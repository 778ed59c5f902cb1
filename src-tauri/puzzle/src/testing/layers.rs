//! Holds a crate to its layers.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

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

/// `layers` are the modules in `source`, lowest first, and each may import only those before it.
/// The files that are `outside` them may import anything.
pub fn assert_layers(source: &Path, layers: &[&str], outside: &[&str]) {
    let modules = entries(source);
    let found: BTreeSet<&str> = modules.iter().map(|path| stem(path)).collect();
    assert_eq!(found, layers.iter().chain(outside).copied().collect());

    for module in modules {
        let Some(height) = layers.iter().position(|&layer| layer == stem(&module)) else { continue };
        for file in files(module) {
            let text = fs::read_to_string(&file).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            for name in imports(code) {
                assert!(layers[..=height].contains(&name.as_str()), "{} imports {name}", file.display());
            }
            // From the top of a module, `super` is a way round to the root.
            let depth = file.strip_prefix(source).unwrap().iter().count() - usize::from(stem(&file) == "mod");
            assert!(!code.contains(&"super::".repeat(depth)), "{} climbs out of its layer", file.display());
        }
    }
}

#[test]
fn imports_are_found_in_groups_and_in_expressions() {
    let code = "use crate::{\n a::{B, C},\n d,\n};\nfn f() { crate::e::g(h, i); crate::J }";
    assert_eq!(imports(code), ["J", "a", "d", "e"].map(String::from).into());
}

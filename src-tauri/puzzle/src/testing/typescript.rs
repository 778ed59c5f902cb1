//! Generates the page's types, and fails when the committed ones are stale.

use std::{collections::BTreeMap, fs, path::Path};

use ts_rs::{Config, TS, TypeVisitor};

struct Declarations(Config, BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        if T::output_path().is_some() {
            let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.0));
            match self.1.insert(T::ident(&self.0), declaration.clone()) {
                Some(known) => assert_eq!(known, declaration, "Two types have one name."),
                None => T::visit_dependencies(self),
            }
        }
    }
}

/// `file`, in the page's `backend` folder, must declare `Roots` and all that they hold.
pub fn assert_types_are_current<Roots: TS + 'static>(file: &str) {
    let mut all = Declarations(Config::new().with_large_int("number"), BTreeMap::new());
    all.visit::<Roots>();
    let heading = "// Generated from the Rust types by `npm run types`. Do not edit.\n".to_owned();
    let generated = all.1.values().fold(heading, |text, declaration| text + "\n" + declaration);

    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../ui/src/backend").join(file);
    if std::env::var_os("HANOI_WRITE_TYPES").is_some() {
        fs::write(&path, &generated).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap() == generated,
        "The page's types are stale: run `npm run types`."
    );
}

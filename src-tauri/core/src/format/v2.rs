//! The parts that version 2 stored differently from version 3. It is released, so these types never change.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::modes::Part;

/// The lessons, by their numbers, as steps of the Journey.
const LESSON_STEPS: [&str; 5] = ["method-1", "method-2", "method-3", "method-4", "recursion-1"];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase", deny_unknown_fields)]
pub(super) enum Stored {
    Profile { name: String, lessons_done: Vec<usize>, lesson_offer_declined: bool },
    Journey { done: Vec<String>, starred: Vec<String> },
    Record(Record),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Record {
    /// Salvage also tries the rounds of later versions, which have `coached`.
    Round { origin: Value, coached: Option<bool> },
}

impl Stored {
    /// `part` is what this was read from. `None` if it names a lesson that there never was.
    pub fn in_version_3(self, part: &Part) -> Option<Vec<Part>> {
        Some(match self {
            Self::Profile { name, lessons_done, lesson_offer_declined } => {
                let step = |lesson: usize| LESSON_STEPS.get(lesson.checked_sub(1)?);
                let done: Vec<_> = lessons_done.into_iter().map(step).collect::<Option<_>>()?;
                let journey = json!({ "done": done, "starred": [], "offerDeclined": lesson_offer_declined });
                [json!({ "profile": { "name": name } }), json!({ "journey": journey })].map(Part::new).into()
            }
            Self::Journey { mut done, starred } => {
                // A lesson's star was here, and the lesson itself in the profile.
                done.extend(starred.iter().filter(|id| LESSON_STEPS.contains(&id.as_str())).cloned());
                vec![Part::new(json!({ "journey": { "done": done, "starred": starred } }))]
            }
            Self::Record(Record::Round { origin, coached: None }) if was_coached(&origin) => {
                let mut stored: Value = part.read().ok()?;
                stored.pointer_mut("/record/round")?.as_object_mut()?.insert("coached".into(), true.into());
                vec![Part::new(stored)]
            }
            Self::Record(_) => vec![part.clone()],
        })
    }
}

/// The road had each tower Guided, Watched and Alone. The other chapters coached their first two puzzles.
fn was_coached(origin: &Value) -> bool {
    let step = origin["step"].as_str().and_then(|id| id.split_once('-'));
    match step.map(|(chapter, number)| (chapter, number.parse::<u8>())) {
        Some(("road", Ok(number))) => number % 3 != 0,
        Some((_, Ok(number))) => number <= 2,
        _ => false,
    }
}

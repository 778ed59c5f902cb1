//! What the page needs before it can ask, without which it would first paint an empty frame.

use serde_json::json;

use crate::{
    app::AppHandle,
    host::Host,
    words::{Words, device_language},
};

/// It runs before the page's own.
pub fn script(app: &AppHandle, host: &Host) -> serde_json::Result<String> {
    let words = Words::of_player(app);
    // Under `tauri dev` the files on disk are of an earlier build, and the page fetches its own.
    let catalogue = (!tauri::is_dev())
        .then(|| app.asset_resolver().get(format!("text/{}.json", words.language)))
        .flatten()
        .filter(|asset| asset.mime_type == "application/json")
        .and_then(|asset| String::from_utf8(asset.bytes).ok());
    let globals = json!({
        // A user agent can lie about both, as an iPad's does about its system.
        "hanoiSystem": std::env::consts::OS,
        "hanoiDeviceLanguage": device_language(app),
        "hanoiFirstUpdate": serde_json::to_value(host.first_view())?,
    });
    let language = json!(words.language);
    let failed_start = json!(words.get("start-failedInApp"));
    Ok(format!(
        "Object.assign(window, {globals});
        window.hanoiFirstCatalogue = {{ [{language}]: {} }};
        addEventListener('DOMContentLoaded', () => {{
          const note = document.getElementById('failed-start');
          if (note) Object.assign(note, {{ lang: {language} }}).firstChild.data = {failed_start};
        }});",
        catalogue.as_deref().unwrap_or("undefined"),
    ))
}

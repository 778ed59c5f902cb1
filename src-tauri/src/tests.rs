//! The shell as the page sees it, on Tauri's mock runtime: real commands, writer and files, and no display.

use std::{
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
        mpsc,
    },
    time::Duration,
};

use serde_json::{Value, json};
use tauri::{
    Listener,
    ipc::CallbackFn,
    test::{INVOKE_KEY, get_ipc_response, mock_builder, mock_context, noop_assets},
    utils::config::WindowConfig,
    webview::InvokeRequest,
};
use tempfile::TempDir;

use super::*;

const HOUR_MS: u64 = 3_600_000;

struct Launch {
    app: tauri::App<Runtime>,
    elapsed_ms: Arc<AtomicU64>,
}

impl Launch {
    fn without_window(dir: &Path) -> Self {
        let mut context = mock_context(noop_assets());
        context.config_mut().app.windows.push(WindowConfig { create: false, ..WindowConfig::default() });
        let app = with_commands(mock_builder()).build(context).unwrap();
        let elapsed_ms = Arc::new(AtomicU64::new(0));
        let shared = elapsed_ms.clone();
        let stopwatch = move || Duration::from_millis(shared.load(Ordering::SeqCst));
        Host::start(app.handle(), dir.to_owned(), Box::new(stopwatch)).unwrap();
        Self { app, elapsed_ms }
    }

    fn new(dir: &Path) -> Self {
        let launch = Self::without_window(dir);
        window::open(launch.app.handle(), launch.host()).unwrap();
        launch
    }

    fn host(&self) -> &Host {
        self.app.state::<Host>().inner()
    }

    fn wait(&self, ms: u64) {
        self.elapsed_ms.fetch_add(ms, Ordering::SeqCst);
    }

    fn dispatch(&self, action: Value) -> Result<Value, Value> {
        let window = self.app.get_webview_window(app::MAIN).unwrap();
        let request = InvokeRequest {
            cmd: "dispatch".to_owned(),
            callback: CallbackFn(0),
            error: CallbackFn(1),
            url: window.url().unwrap(),
            body: json!({ "action": action }).into(),
            headers: Default::default(),
            invoke_key: INVOKE_KEY.to_owned(),
        };
        get_ipc_response(&window, request).map(|body| body.deserialize().unwrap())
    }

    /// Gives the view.
    fn act(&self, kind: &str) -> Value {
        self.dispatch(json!({ "type": kind })).unwrap()["view"].take()
    }

    fn open_free_play(&self) -> Value {
        self.dispatch(json!({ "type": "open", "target": { "type": "free" } })).unwrap()["view"].take()
    }

    fn start_a_round(&self) {
        self.open_free_play();
        for peg in [1, 3] {
            self.dispatch(json!({ "type": "tap", "peg": peg })).unwrap();
        }
    }
}

#[test]
fn closing_saves_the_round_and_its_time() {
    let dir = TempDir::new().unwrap();
    let first = Launch::new(dir.path());
    first.start_a_round();
    first.wait(1_500);
    first.host().close();

    let view = Launch::new(dir.path()).open_free_play();
    assert_eq!((&view["round"]["position"], &view["round"]["timeMs"]), (&json!("113"), &json!(1_500)));
    assert_eq!(view["notice"], Value::Null);
}

#[test]
fn a_night_with_the_lid_closed_adds_nothing_whichever_call_wakes_first() {
    let wakings: [fn(&Launch); 3] =
        [|launch| _ = launch.host().tick(), |launch| _ = launch.act("undo"), |launch| launch.host().close()];
    for wake in wakings {
        let dir = TempDir::new().unwrap();
        let launch = Launch::new(dir.path());
        let (tell, told) = mpsc::channel();
        launch.app.listen("changed", move |_| _ = tell.send(()));
        launch.start_a_round();
        launch.wait(2_000);
        launch.host().tick();
        launch.wait(8 * HOUR_MS);
        wake(&launch);

        told.recv_timeout(Duration::from_secs(60)).unwrap();
        let round = &launch.act("refresh")["round"];
        assert_eq!(json!([round["position"], round["timeMs"], round["paused"]]), json!(["113", 2_000, true]));
    }
}

#[test]
fn a_window_that_the_system_took_comes_back_once_with_the_round() {
    let dir = TempDir::new().unwrap();
    let launch = Launch::without_window(dir.path());
    launch.host().dispatch(Action::OpenCode { code: "1111".to_owned() });
    for _ in 0..2 {
        window::reopen(launch.app.handle());
        assert_eq!(launch.app.webview_windows().len(), 1);
    }
    assert_eq!(launch.act("refresh")["round"]["position"], "1111");
}

#[test]
#[cfg(desktop)]
fn a_second_game_on_the_same_folder_is_told_that_it_cannot_save() {
    let dir = TempDir::new().unwrap();
    let first = Launch::new(dir.path());
    assert_eq!(Launch::new(dir.path()).act("refresh")["notice"]["type"], "otherWindow");
    assert_eq!(first.act("refresh")["notice"], Value::Null);
}

#[test]
#[cfg(desktop)]
fn a_second_launch_hands_over_a_code_that_the_shell_split() {
    let dir = TempDir::new().unwrap();
    let launch = Launch::new(dir.path());
    events::take_over(launch.app.handle(), &["331".to_owned(), "-113".to_owned()]);
    assert_eq!(launch.act("refresh")["round"]["puzzle"]["code"], "331-113");
}

#[test]
fn an_unknown_action_is_refused() {
    let dir = TempDir::new().unwrap();
    let refusal = Launch::new(dir.path()).dispatch(json!({ "type": "fly" })).unwrap_err();
    assert!(refusal.as_str().unwrap().contains("invalid args `action`"), "{refusal}");
}

#[test]
fn imports_go_only_downwards() {
    let of_the_system = ["app", "system", "logging", "painting", "screen_reader", "phone", "disk", "export"];
    let of_the_game = ["folder", "host", "words", "briefing", "pageless", "revival", "window"];
    let for_the_page = ["dialogs", "file_jobs", "lists", "commands", "events", "instance"];
    hanoi_puzzle::testing::assert_layers(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
        &[&of_the_system[..], &of_the_game, &for_the_page].concat(),
        &["lib", "main", "tests"],
    );
}

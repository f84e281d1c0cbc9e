//! Bureau's desktop app: a window, a tray icon, notifications and a sidecar around the office.

mod bridge;
mod commands;
mod dialog;
mod login;
mod notifications;
mod picks;
mod premises;
mod sidecar;
mod summons;
mod tray;
#[cfg(target_os = "linux")]
mod webkit;
mod window;

use tauri::async_runtime::block_on;
use tauri::{AppHandle, Builder, Context, Env, Manager, RunEvent, Wry};
use tauri_plugin_window_state::StateFlags;

pub use crate::bridge::bridge;
use crate::commands::feed::Follower;
use crate::commands::updates;
use crate::picks::Picks;
use crate::premises::Premises;
use crate::summons::Summons;
pub use crate::window::pass_on_drops;

const REMEMBERED: StateFlags = StateFlags::SIZE.union(StateFlags::MAXIMIZED);

/// The settings of `tauri.conf.json`, and the built screens.
pub fn context() -> Context<Wry> {
    tauri::generate_context!()
}

/// Must be called before any thread starts.
pub fn run(builder: Builder<Wry>, context: Context<Wry>) -> tauri::Result<()> {
    bureau_office::serve_as_reader_if_asked();
    #[cfg(target_os = "linux")]
    webkit::draw_directly_without_a_card();
    bureau_office::take_up_language(&bureau_office::default_data_folder());
    let bridge = bridge();
    let mut builder = builder
        // First, so that a second launch ends before it touches anything.
        .plugin(tauri_plugin_single_instance::init(|app, arguments, _| {
            if !arguments.iter().any(login::asks_for_tray) {
                window::bring_forward(app);
            }
        }))
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_shell::init())
        .plugin(tauri_plugin_window_state::Builder::new().with_state_flags(REMEMBERED).build());
    if updates::are_offered(context.config()) {
        builder = builder.plugin(tauri_plugin_updater::Builder::new().build());
    }
    let app = builder
        .manage(for_a_restart())
        .manage(Summons::default())
        .manage(Follower::default())
        .manage(Picks::default())
        .on_window_event(window::pass_on_drops)
        .invoke_handler(bridge.invoke_handler())
        .setup(move |app| {
            bridge.mount_events(app);
            // The web view starts while the office opens. No command is heard before this function ends.
            if !login::is_this_start() {
                window::open(app.handle())?;
            }
            tray::put_up(app.handle());
            app.manage(block_on(async { Premises::open(app.handle()) }));
            // Only the window can say what went wrong.
            if login::is_this_start() && !(tray::exists(app.handle()) && app.state::<Premises>().office().is_ok()) {
                window::open(app.handle())?;
            }
            Ok(())
        })
        .build(context)?;
    app.run(react);
    Ok(())
}

fn react(app: &AppHandle, event: RunEvent) {
    match event {
        // There is no code when the window has closed. Its web view has gone with it, which frees most of the memory.
        RunEvent::ExitRequested { code: None, api, .. } if tray::takes_over(app) => {
            app.state::<Follower>().hand_over_to(None);
            #[cfg(target_os = "linux")]
            webkit::end_network_process();
            api.prevent_exit();
        }
        #[cfg(target_os = "macos")]
        RunEvent::Reopen { .. } => window::bring_forward(app),
        RunEvent::Exit => block_on(app.state::<Premises>().close()),
        _ => {}
    }
}

/// After an update the window must come back, even where this run began in the tray.
fn for_a_restart() -> Env {
    let mut env = Env::default();
    env.args_os.retain(|argument| !login::asks_for_tray(argument));
    env
}

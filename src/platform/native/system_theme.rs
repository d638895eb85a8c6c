//! Whether the desktop is set to light or dark, as its own settings tool reports it.

use std::process::{Command, Stdio};

use crate::store::ThemeChoice;

const WINDOWS_KEY: &str = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize";

/// `None` on a desktop that does not say.
pub fn read() -> Option<ThemeChoice> {
    let (program, arguments, dark): (_, &[_], _) = if cfg!(windows) {
        ("reg", &["query", WINDOWS_KEY, "/v", "AppsUseLightTheme"], "0x0")
    } else if cfg!(target_os = "macos") {
        ("defaults", &["read", "-g", "AppleInterfaceStyle"], "Dark")
    } else {
        ("gsettings", &["get", "org.gnome.desktop.interface", "color-scheme"], "dark")
    };
    let mut command = Command::new(program);
    command.args(arguments).stdin(Stdio::null());
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    let output = command.output().ok()?;
    let is_dark = String::from_utf8_lossy(&output.stdout).contains(dark);
    // On macOS the setting is absent when it is light.
    let has_answered = output.status.success() || cfg!(target_os = "macos");
    has_answered.then_some(if is_dark { ThemeChoice::Dark } else { ThemeChoice::Light })
}

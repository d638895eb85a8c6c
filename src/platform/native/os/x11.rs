//! Linux. The window is always an X11 one: Wayland shows it through its X server.

use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::sync::LazyLock;
use std::time::Duration;

use macroquad::miniquad::native::linux_x11::libx11::{LibXkbCommon, XEvent};
use macroquad::miniquad::native::module::Module;
use x11rb::connection::Connection;
use x11rb::errors::ReplyError;
use x11rb::protocol::xproto::{
    AtomEnum, CLIENT_MESSAGE_EVENT, ClientMessageEvent, ConnectionExt, EventMask, GE_GENERIC_EVENT,
    Screen,
};
use x11rb::resource_manager::new_from_resource_manager;
use x11rb::rust_connection::RustConnection;

/// What miniquad reports for one notch of the wheel.
pub const WHEEL_NOTCH: f32 = 1.0;
/// File dialogs need a portal or zenity.
pub const MAY_LACK_DIALOGS: bool = true;

/// The key code at which each row of keys that type starts, and the row on a US keyboard.
const KEY_ROWS: [(u8, &str); 4] =
    [(10, "1234567890-="), (24, "qwertyuiop[]"), (38, "asdfghjkl;'"), (52, "zxcvbnm,./")];

thread_local! {
    /// The window, once another program has sent it a message, as a drag over it does.
    static DROP_TARGET: Cell<Option<u32>> = const { Cell::new(None) };
}

/// A connection of our own, for questions to the server. It stays open, since a server that is
/// left with no clients starts afresh.
fn server() -> Option<(&'static RustConnection, &'static Screen)> {
    static SERVER: LazyLock<Option<(RustConnection, usize)>> =
        LazyLock::new(|| x11rb::connect(None).ok());
    let (connection, screen) = SERVER.as_ref()?;
    Some((connection, connection.setup().roots.get(*screen)?))
}

fn atom(name: &str) -> Option<u32> {
    Some(server()?.0.intern_atom(false, name.as_bytes()).ok()?.reply().ok()?.atom)
}

/// What a window's size is given in, per layout unit.
pub fn size_scale() -> f32 {
    let dpi = || {
        let resources = new_from_resource_manager(server()?.0).ok()??;
        resources.get_value::<f32>("Xft.dpi", "Xft.Dpi").ok()?
    };
    dpi().filter(|dpi| *dpi > 0.0).map_or(1.0, |dpi| dpi / 96.0)
}

/// The largest size that a window should open at.
pub fn screen_room() -> Option<[f32; 2]> {
    let (_, screen) = server()?;
    Some([screen.width_in_pixels, screen.height_in_pixels].map(f32::from))
}

pub fn prepare_window() {}

/// macroquad undoes any capture at each frame, and ends a drag at the window's edge instead.
pub fn capture_mouse(_is_captured: bool) {}

/// macroquad keeps that event to itself.
pub fn has_mouse_left() -> bool {
    let class_under_mouse = |(connection, screen): (&RustConnection, &Screen)| {
        let mut window = screen.root;
        while let child @ 1.. = connection.query_pointer(window)?.reply()?.child {
            window = child;
        }
        let class =
            connection.get_property(false, window, AtomEnum::WM_CLASS, AtomEnum::STRING, 0, 8)?;
        Ok::<_, ReplyError>(class.reply()?.value)
    };
    matches!(server().map(class_under_mouse), Some(Ok(class)) if !class.starts_with(b"lianliankan\0"))
}

/// The text of a drop, as the other program left it on the window. miniquad passes on only plain
/// paths to files, and not a folder, a `file://` address or a link.
pub fn take_dropped_text() -> Option<String> {
    const MOST_WORDS: u32 = 1 << 20;
    let (window, place) = (DROP_TARGET.get()?, atom("XdndSelection")?);
    let text = server()?.0.get_property(true, window, place, AtomEnum::ANY, 0, MOST_WORDS).ok()?;
    String::from_utf8(text.reply().ok()?.value).ok().filter(|text| !text.is_empty())
}

/// What the key that types `character` would type on a US keyboard. miniquad's key codes name
/// letters here, not positions, so the layout is asked.
pub fn position_of(character: char, _of_key_code: Option<char>) -> Option<char> {
    let (connection, xkb) = (server()?.0, LibXkbCommon::try_load().ok()?);
    // SAFETY: it is a table look-up, defined for every number.
    let is_wanted =
        |keysym: &u32| unsafe { (xkb.xkb_keysym_to_utf32)(*keysym) } == character as u32;
    KEY_ROWS.into_iter().find_map(|(first, row)| {
        let layout = connection.get_keyboard_mapping(first, row.len() as u8).ok()?.reply().ok()?;
        let mut keys = layout.keysyms.chunks(usize::from(layout.keysyms_per_keycode).max(1));
        row.chars().nth(keys.position(|keysyms| keysyms.iter().any(is_wanted))?)
    })
}

/// Filling the screen. miniquad's own request can never be taken back.
pub struct FullScreen {
    window: u32,
}

impl FullScreen {
    /// Call it when a key has just shown that the window has the focus.
    pub fn enter() -> Option<Self> {
        let window = server()?.0.get_input_focus().ok()?.reply().ok()?.focus;
        ask_window_manager(window, true)?;
        Some(Self { window })
    }

    pub fn leave(self) {
        ask_window_manager(self.window, false);
    }
}

fn ask_window_manager(window: u32, is_full_screen: bool) -> Option<()> {
    let (connection, screen) = server()?;
    let change = [is_full_screen.into(), atom("_NET_WM_STATE_FULLSCREEN")?, 0, 1, 0];
    let request = ClientMessageEvent::new(32, window, atom("_NET_WM_STATE")?, change);
    let to_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
    connection.send_event(false, screen.root, to_manager, request).ok()?.check().ok()
}

/// Xlib's `Display`.
type Display = *mut c_void;
type AboutDisplay = unsafe extern "C" fn(Display) -> c_int;
type ReadEvent = unsafe extern "C" fn(Display, *mut XEvent) -> c_int;

/// The events on miniquad's own connection.
pub struct Events {
    display: Display,
    socket: c_int,
    pending: AboutDisplay,
    peek: ReadEvent,
    next: ReadEvent,
    _xlib: Module,
}

impl Events {
    pub fn of_window() -> Option<Self> {
        let (gl, xlib) = (Module::load("libGL.so.1").ok()?, Module::load("libX11.so.6").ok()?);
        let current: unsafe extern "C" fn() -> Display =
            gl.get_symbol("glXGetCurrentDisplay").ok()?;
        let socket_of: AboutDisplay = xlib.get_symbol("XConnectionNumber").ok()?;
        // SAFETY: it takes nothing, and gives null where GLX is not in use.
        let display = Some(unsafe { current() }).filter(|display| !display.is_null())?;
        Some(Self {
            display,
            // SAFETY: the display is open.
            socket: unsafe { socket_of(display) },
            pending: xlib.get_symbol("XPending").ok()?,
            peek: xlib.get_symbol("XPeekEvent").ok()?,
            next: xlib.get_symbol("XNextEvent").ok()?,
            _xlib: xlib,
        })
    }

    /// Waits for an event, for at most `limit`, and returns whether one is ready. It may give up
    /// sooner.
    pub fn wait(&self, limit: Option<Duration>) -> bool {
        if self.has_event() {
            return true;
        }
        let mut socket = libc::pollfd { fd: self.socket, events: libc::POLLIN, revents: 0 };
        let milliseconds = limit.map_or(-1, |limit| (limit.as_secs_f64() * 1e3).ceil() as c_int);
        // SAFETY: it is given one descriptor, and told so.
        unsafe { libc::poll(&raw mut socket, 1, milliseconds) };
        self.has_event()
    }

    /// miniquad asks for the mouse's raw movement over the whole screen. That is no reason to draw,
    /// so those events are dropped.
    fn has_event(&self) -> bool {
        let mut event = XEvent { type_0: 0 };
        // SAFETY: miniquad keeps the display open while frames run, and is not now reading it.
        // Every event starts with its type, and a message then names its window.
        unsafe {
            while (self.pending)(self.display) > 0 {
                (self.peek)(self.display, &raw mut event);
                if event.type_0 == c_int::from(CLIENT_MESSAGE_EVENT) {
                    DROP_TARGET.set(Some(event.xany.window as u32));
                }
                if event.type_0 != c_int::from(GE_GENERIC_EVENT) {
                    return true;
                }
                (self.next)(self.display, &raw mut event);
            }
        }
        false
    }
}

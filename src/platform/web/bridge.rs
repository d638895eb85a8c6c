//! Passing bytes to and from the page's script.

use serde::Serialize;
use serde::de::DeserializeOwned;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    pub safe fn page_now() -> f64;
    pub safe fn page_density() -> f32;
    pub safe fn page_frame_after(seconds: f64);
    pub safe fn page_sound(samples: *const f32, count: usize, rate: u32);
    pub safe fn page_music(samples: *const f32, count: usize, rate: u32, delay: f64);
    pub safe fn page_stop_music();
    pub safe fn page_vibrate(milliseconds: u32);
    /// Runs a JSON request, and queues the reply.
    safe fn page_call(request: *const u8, length: usize);
    /// The length of the first thing queued.
    safe fn page_peek() -> usize;
    /// Moves the first thing queued to `buffer`, which must have room for it.
    unsafe fn page_take(buffer: *mut u8);
}

/// The first thing that the page has queued.
pub fn take_bytes() -> Vec<u8> {
    let mut bytes = vec![0; page_peek()];
    // SAFETY: the page writes as many bytes as it has just said.
    unsafe { page_take(bytes.as_mut_ptr()) };
    bytes
}

/// The same, as text. Reading all JSON from text keeps a second parser out of the page.
pub fn take_text() -> String {
    String::from_utf8(take_bytes()).unwrap_or_default()
}

/// Calls one of the page's services. What it throws is the error.
pub fn call<T: DeserializeOwned>(service: &str, argument: impl Serialize) -> Result<T, String> {
    let request = serde_json::to_vec(&(service, argument)).expect("a request serialises");
    page_call(request.as_ptr(), request.len());
    serde_json::from_str(&take_text()).map_err(|error| error.to_string())?
}

/// Answers the page's call with some JSON.
pub fn reply(json: &str) {
    call::<()>("reply", json).ok();
}

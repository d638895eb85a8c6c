//! Work that the player is waiting for.

use super::context::Context;
use crate::solve::SLICE;

/// The slices that a deal gets before the player is asked to wait: about 80 ms.
const SLICES_AT_ONCE: usize = 400;
/// How long a frame may work while the player waits for nothing else.
const WORK_SECONDS: f64 = 0.03;

/// The result of `step`, if it comes so soon that no wait need be shown. The limit counts work and
/// not time, so a slow machine shows no wait where a fast one does not.
pub fn at_once<T>(mut step: impl FnMut(u64) -> Option<T>) -> Option<T> {
    (0..SLICES_AT_ONCE).find_map(|_| step(SLICE))
}

/// The result of `step`, if it comes within a frame that the player is waiting through.
pub fn in_this_frame<T>(
    mut step: impl FnMut(u64, &mut Context) -> Option<T>,
    cx: &mut Context,
) -> Option<T> {
    let deadline = cx.platform.now() + WORK_SECONDS;
    loop {
        let result = step(SLICE, cx);
        if result.is_some() || cx.platform.now() >= deadline {
            return result;
        }
    }
}

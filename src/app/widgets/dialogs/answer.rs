//! How a dialog answers the screen that opened it.

use std::cell::Cell;
use std::rc::Rc;

/// Where a dialog leaves one of its opener's own actions. The opener takes it in `enter`, when the
/// dialog has closed.
pub struct Answer<A>(Rc<Cell<Option<A>>>);

impl<A> Answer<A> {
    pub fn give(&self, action: A) {
        self.0.set(Some(action));
    }

    pub fn take(&self) -> Option<A> {
        self.0.take()
    }
}

impl<A> Default for Answer<A> {
    fn default() -> Self {
        Self(Rc::default())
    }
}

impl<A> Clone for Answer<A> {
    fn clone(&self) -> Self {
        Self(Rc::clone(&self.0))
    }
}

//! Running a long search a little at a time.
//!
//! A search is an `async fn` that reports its work with `meter.spend(work).await`. That is only a
//! way to have the compiler keep its place between slices: there is no runtime and no waiting.
//! One unit of work is about 10 ns.

use std::fmt;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::task::{Context, Poll, Waker};

/// An amount of work that takes about 0.2 ms, on a board of any size.
pub const SLICE: u64 = 20_000;

/// Counts a search's work, and pauses it at the end of a slice.
#[derive(Default)]
pub(super) struct Meter {
    spent: AtomicU64,
    pause_at: AtomicU64,
}

impl Meter {
    /// All the work done so far, however it was sliced.
    pub fn spent(&self) -> u64 {
        self.spent.load(Relaxed)
    }

    pub fn spend(&self, work: usize) -> impl Future<Output = ()> {
        self.spent.store(self.spent() + work as u64, Relaxed);
        std::future::poll_fn(|_| {
            if self.spent() < self.pause_at.load(Relaxed) { Poll::Ready(()) } else { Poll::Pending }
        })
    }
}

/// A search under way, or its result.
pub(super) struct Sliced<T> {
    meter: Arc<Meter>,
    state: State<T>,
}

enum State<T> {
    Running(Pin<Box<dyn Future<Output = T> + Send + Sync>>),
    Done(T),
}

impl<T: Clone> Sliced<T> {
    /// Nothing runs until the first step.
    pub fn new<F>(search: impl FnOnce(Arc<Meter>) -> F) -> Self
    where
        F: Future<Output = T> + Send + Sync + 'static,
    {
        let meter = Arc::<Meter>::default();
        Self { state: State::Running(Box::pin(search(Arc::clone(&meter)))), meter }
    }

    /// Does about `work` more. Once there is a result, every step returns it.
    pub fn step(&mut self, work: u64) -> Option<T> {
        if let State::Running(search) = &mut self.state {
            self.meter.pause_at.store(self.meter.spent().saturating_add(work), Relaxed);
            if let Poll::Ready(result) =
                search.as_mut().poll(&mut Context::from_waker(Waker::noop()))
            {
                self.state = State::Done(result);
            }
        }
        match &self.state {
            State::Running(_) => None,
            State::Done(result) => Some(result.clone()),
        }
    }

    pub fn finish(mut self) -> T {
        self.step(u64::MAX).expect("every search has a limit")
    }
}

impl<T> fmt::Debug for Sliced<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sliced").field("spent", &self.meter.spent()).finish_non_exhaustive()
    }
}

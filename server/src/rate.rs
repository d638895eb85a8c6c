//! How much one connection may say.

use std::time::Duration;

/// Two token buckets: one of messages, and one of bytes.
pub struct Rate {
    messages: Bucket,
    bytes: Bucket,
    counted_to: Duration,
}

struct Bucket {
    held: f64,
    most: f64,
    gain_a_second: f64,
}

impl Bucket {
    fn full(most: u32, gain_a_second: u32) -> Self {
        Self { held: most.into(), most: most.into(), gain_a_second: gain_a_second.into() }
    }

    fn take(&mut self, count: usize, passed: Duration) -> bool {
        self.held = self.most.min(self.held + passed.as_secs_f64() * self.gain_a_second);
        self.held -= count as f64;
        self.held >= 0.0
    }
}

impl Rate {
    /// The bytes are enough for a host to offer several of the largest packs in a row.
    pub fn new() -> Self {
        let (messages, bytes) = (Bucket::full(400, 20), Bucket::full(6 << 20, 128 << 10));
        Self { messages, bytes, counted_to: Duration::ZERO }
    }

    /// `age` is the connection's.
    pub fn allows(&mut self, bytes: usize, age: Duration) -> bool {
        let passed = age.saturating_sub(std::mem::replace(&mut self.counted_to, age));
        self.messages.take(1, passed) && self.bytes.take(bytes, passed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allowed(bytes: usize, gap_in_millis: u64) -> usize {
        let mut rate = Rate::new();
        let ages = (0..10_000).map(|count| Duration::from_millis(count * gap_in_millis));
        ages.take_while(|age| rate.allows(bytes, *age)).count()
    }

    #[test]
    fn a_steady_player_is_never_stopped_and_a_flood_soon_is() {
        assert_eq!(allowed(60, 50), 10_000);
        assert_eq!(allowed(60, 0), 400);
        assert_eq!(allowed(32 << 10, 0), 192);
    }
}

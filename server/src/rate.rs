//! How much one connection may say.

use std::time::Duration;

/// A message costs one, and one more for each time that it holds this many bytes.
const BYTES_PER_UNIT: usize = 256;
const UNITS_A_SECOND: f64 = 20.0;
/// Enough for a whole board's moves, made while the connection was down.
const BURST: f64 = 400.0;

/// A token bucket.
pub struct Rate {
    units: f64,
    counted_to: Duration,
}

impl Rate {
    pub fn new() -> Self {
        Self { units: BURST, counted_to: Duration::ZERO }
    }

    /// `age` is the connection's.
    pub fn allows(&mut self, bytes: usize, age: Duration) -> bool {
        let passed = age.saturating_sub(std::mem::replace(&mut self.counted_to, age));
        self.units = BURST.min(self.units + passed.as_secs_f64() * UNITS_A_SECOND);
        self.units -= (1 + bytes / BYTES_PER_UNIT) as f64;
        self.units >= 0.0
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
        assert_eq!(allowed(32 << 10, 0), 3);
    }
}

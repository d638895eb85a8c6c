//! A flat table of positions known to be lost. It may forget one, which costs only time.

use crate::solve::sliced::Meter;

/// The hashes that share a place.
type Bucket = [u64; 4];

const FIRST_BUCKETS: usize = 1 << 8;
/// 16 MiB.
const MOST_BUCKETS: usize = 1 << 19;

pub(super) struct LostPositions {
    buckets: Vec<Bucket>,
    added: usize,
}

impl LostPositions {
    pub fn new() -> Self {
        Self { buckets: vec![Bucket::default(); FIRST_BUCKETS], added: 0 }
    }

    #[expect(clippy::needless_bitwise_bool, reason = "a branch here is unpredictable")]
    pub fn contains(&self, hash: u64) -> bool {
        self.buckets[self.place(hash)].iter().fold(false, |found, &other| found | (other == hash))
    }

    pub async fn insert(&mut self, hash: u64, meter: &Meter) {
        self.added += 1;
        if self.added > self.buckets.len() && self.buckets.len() < MOST_BUCKETS {
            self.double(meter).await;
        }
        let place = self.place(hash);
        let [a, b, c, _] = self.buckets[place];
        self.buckets[place] = [hash, a, b, c];
    }

    /// A hash's new place is its old one in the lower or the upper half, so the new table is two
    /// copies of the old. The hash in the wrong half is never looked for, and is overwritten in time.
    async fn double(&mut self, meter: &Meter) {
        let buckets = 2 * self.buckets.len();
        let old = std::mem::replace(&mut self.buckets, Vec::with_capacity(buckets));
        for chunk in old.chunks(FIRST_BUCKETS).chain(old.chunks(FIRST_BUCKETS)) {
            self.buckets.extend_from_slice(chunk);
            meter.spend(2 * FIRST_BUCKETS).await;
        }
    }

    fn place(&self, hash: u64) -> usize {
        hash as usize & (self.buckets.len() - 1)
    }
}

//! A flat table of positions known to be lost. It may forget one, which costs only time.

use crate::solve::sliced::Meter;

const FIRST_SLOTS: usize = 1 << 10;
/// 16 MiB.
const MOST_SLOTS: usize = 1 << 21;

pub(super) struct LostPositions {
    hashes: Vec<u64>,
    added: usize,
}

impl LostPositions {
    pub fn new() -> Self {
        Self { hashes: vec![0; FIRST_SLOTS], added: 0 }
    }

    pub fn contains(&self, hash: u64) -> bool {
        self.hashes[self.slot(hash)] == hash
    }

    pub async fn insert(&mut self, hash: u64, meter: &Meter) {
        self.added += 1;
        if self.added > self.hashes.len() / 4 && self.hashes.len() < MOST_SLOTS {
            self.double(meter).await;
        }
        let slot = self.slot(hash);
        self.hashes[slot] = hash;
    }

    /// A hash keeps its slot or gains one high bit, so two copies of the table serve as the new one.
    async fn double(&mut self, meter: &Meter) {
        let slots = 2 * self.hashes.len();
        let old = std::mem::replace(&mut self.hashes, Vec::with_capacity(slots));
        for chunk in old.chunks(FIRST_SLOTS).chain(old.chunks(FIRST_SLOTS)) {
            self.hashes.extend_from_slice(chunk);
            meter.spend(FIRST_SLOTS / 2).await;
        }
    }

    fn slot(&self, hash: u64) -> usize {
        hash as usize & (self.hashes.len() - 1)
    }
}

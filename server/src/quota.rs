//! Counting connections and rooms, in all and by address.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard};

/// A count with a limit in all, and one for each address.
#[derive(Clone)]
pub struct Quota {
    most: usize,
    most_per_address: usize,
    counts: Arc<Mutex<Counts>>,
}

#[derive(Default)]
struct Counts {
    all: usize,
    by_address: HashMap<IpAddr, usize>,
}

/// Counts as one for as long as it is kept.
pub struct Permit {
    address: IpAddr,
    quota: Quota,
}

impl Quota {
    pub fn new(most: usize, most_per_address: usize) -> Self {
        Self { most, most_per_address, counts: Arc::default() }
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().expect("counting does not panic")
    }

    /// Loopback is held only to the total.
    pub fn take(&self, address: IpAddr) -> Option<Permit> {
        let (address, mut counts) = (address.to_canonical(), self.counts());
        let held = counts.by_address.get(&address).copied().unwrap_or(0);
        if counts.all >= self.most || held >= self.most_per_address && !address.is_loopback() {
            return None;
        }
        counts.all += 1;
        counts.by_address.insert(address, held + 1);
        Some(Permit { address, quota: self.clone() })
    }
}

impl Permit {
    pub fn address(&self) -> IpAddr {
        self.address
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut counts = self.quota.counts();
        counts.all -= 1;
        if let Some(held @ 2..) = counts.by_address.remove(&self.address) {
            counts.by_address.insert(self.address, held - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_address_cannot_take_every_place_and_a_place_is_given_back() {
        let quota = Quota::new(6, 2);
        let take_all = |address: [u8; 4]| -> Vec<Permit> {
            std::iter::from_fn(|| quota.take(address.into())).collect()
        };
        let (greedy, local) = (take_all([192, 0, 2, 1]), take_all([127, 0, 0, 1]));
        assert_eq!((greedy.len(), local.len()), (2, 4));
        assert!(take_all([192, 0, 2, 2]).is_empty());
        drop((greedy, local));
        assert!(quota.counts().by_address.is_empty());
        assert_eq!(take_all([192, 0, 2, 1]).len(), 2);
    }
}

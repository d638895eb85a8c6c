//! A square of pixels, and resizing it.

/// Opaque or not, a photo is shown on white.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pixels {
    /// How many there are each way.
    pub side: usize,
    /// Red, green and blue, row after row.
    pub rgb: Vec<[u8; 3]>,
}

impl Pixels {
    /// With `side` pixels each way.
    pub fn resized(&self, side: usize) -> Self {
        Self::averaging(self.side, side, &|x, y| self.rgb[y * self.side + x])
    }

    /// Each of `side` by `side` pixels is the mean of what it covers of a square `from` across.
    pub(super) fn averaging(
        from: usize,
        side: usize,
        at: &dyn Fn(usize, usize) -> [u8; 3],
    ) -> Self {
        // In units of which an old pixel has `side` and a new one `from`.
        let covered = |new: usize| -> Vec<(usize, u64)> {
            let (start, end) = (new * from, (new + 1) * from);
            let share = |old: usize| end.min((old + 1) * side) - start.max(old * side);
            (start / side..end.div_ceil(side)).map(|old| (old, share(old) as u64)).collect()
        };
        let (spans, area): (Vec<_>, _) = ((0..side).map(covered).collect(), (from as u64).pow(2));
        let mut rgb = Vec::with_capacity(side * side);
        for rows in &spans {
            for columns in &spans {
                let mut sums = [area / 2; 3];
                for &(y, height) in rows {
                    for &(x, width) in columns {
                        for (sum, channel) in sums.iter_mut().zip(at(x, y)) {
                            *sum += u64::from(channel) * width * height;
                        }
                    }
                }
                rgb.push(sums.map(|sum| (sum / area) as u8));
            }
        }
        Self { side, rgb }
    }
}

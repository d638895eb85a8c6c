//! A grid that the player has painted on, as it is stored.

use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::setup::{LARGEST_SIDE, Setup, Tab};
use crate::lab::{Grid, Spot};
use crate::store::Document;

#[derive(Serialize, Deserialize)]
pub struct Painted {
    /// Its lines of `.` and `#`, deflated and in base64, since a map can have a million cells.
    #[serde(serialize_with = "pack", deserialize_with = "unpack")]
    grid: Grid,
    pub tab: Tab,
    /// Each tab's ends, as `[row, col]`.
    ends: [Vec<[i32; 2]>; 4],
}

impl Document for Painted {
    const FORMAT: &str = "lab";
}

impl Painted {
    pub fn of(setup: &Setup) -> Self {
        let plain = |ends: &Vec<Spot>| ends.iter().map(|end| [end.row, end.col]).collect();
        Self {
            grid: setup.grid.clone(),
            tab: setup.tab,
            ends: setup.all_ends.each_ref().map(plain),
        }
    }

    /// Puts its walls and ends in `setup`.
    pub fn restore(self, setup: &mut Setup) {
        let spots =
            |ends: Vec<[i32; 2]>| ends.into_iter().map(|[row, col]| Spot::new(row, col)).collect();
        setup.set_grid(self.grid);
        (setup.all_ends, setup.is_painted) = (self.ends.map(spots), true);
    }
}

fn pack<S: Serializer>(grid: &Grid, serializer: S) -> Result<S::Ok, S::Error> {
    const QUICKEST: u8 = 1;
    let deflated = compress_to_vec(grid.text_rows().join("\n").as_bytes(), QUICKEST);
    serializer.serialize_str(&BASE64_STANDARD.encode(deflated))
}

fn unpack<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Grid, D::Error> {
    let deflated =
        BASE64_STANDARD.decode(String::deserialize(deserializer)?).map_err(Error::custom)?;
    let text = decompress_to_vec_with_limit(&deflated, (LARGEST_SIDE + 1).pow(2))
        .map_err(Error::custom)?;
    let rows: Vec<&[u8]> = text.split(|&byte| byte == b'\n').collect();
    let (height, width) = (rows.len(), rows[0].len());
    if width == 0 || height.max(width) > LARGEST_SIDE || rows.iter().any(|row| row.len() != width) {
        return Err(Error::custom("the grid is not a rectangle of a size that the lab shows"));
    }
    Ok(Grid::from_fn(height, width, |spot| rows[spot.row as usize][spot.col as usize] == b'#'))
}

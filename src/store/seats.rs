//! The secrets that this browser's seats in rooms are kept under.

use serde::{Deserialize, Serialize};

use super::Store;
use super::format::Document;

/// A seat is kept for only half an hour, so few rooms matter.
const MOST_ROOMS: usize = 20;

/// Each room's address and token, the latest first. Each has its own, since a server learns it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Seats(Vec<(String, String)>);

impl Document for Seats {
    const FORMAT: &str = "seats";
}

impl Store {
    /// The token for the room at `address`. If there is none yet, `fresh` becomes it.
    pub fn seat_token(&mut self, address: &str, fresh: String) -> String {
        let mut token = fresh;
        self.update(|Seats(rooms): &mut Seats| {
            if let Some(index) = rooms.iter().position(|(room, _)| room == address) {
                token = rooms.remove(index).1;
            }
            rooms.insert(0, (address.to_owned(), token.clone()));
            rooms.truncate(MOST_ROOMS);
        });
        token
    }
}

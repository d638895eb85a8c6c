//! Reads any bytes as an evening in a room, where one guest may say anything at all.

use super::party::Party;
use crate::board::Shift;
use crate::game::race::{RaceChoices, Strength};
use crate::room::{Intent, MAX_REQUEST_BYTES, Options, Request, Status, VERSION};
use crate::solve::Size;

const HONEST: usize = 3;

/// A line of `script` that starts with `{` or `"` is the stranger's message, with the race's id
/// for `RACE`. In any other, each byte is something that happens. Nothing may panic, and the honest
/// players must keep their seats and end up seeing the same race. Returns how many acts it had.
pub fn exercise(script: &[u8]) -> usize {
    let mut party = Party::of(HONEST, 0);
    let mut stranger = party.network.open();
    for line in script.split(|byte| *byte == b'\n') {
        if line.starts_with(b"{") || line.starts_with(b"\"") {
            let id = party.players[0].client.race().map_or(0, |race| race.dealt.id);
            let text = String::from_utf8_lossy(line).replace("RACE", &id.to_string());
            if text.len() <= MAX_REQUEST_BYTES {
                party.network.send(stranger, &text);
            }
            continue;
        }
        for &byte in line {
            let (player, variety) = (usize::from(byte / 16) % HONEST, usize::from(byte / 16));
            let client = &mut party.players[player].client;
            match byte % 16 {
                0 => client.send(&Request::Start),
                1 => client.choose(Options {
                    has_set_items: true,
                    uses_pack: false,
                    time_after_first: None,
                    race: RaceChoices {
                        size: Size::Small,
                        shift: Shift::ALL[variety % Shift::ALL.len()],
                        items: variety % 4 > 0,
                        rivals: variety % 6,
                        strength: Strength::Hard,
                    },
                }),
                2 => party.cut(player),
                3 if variety < HONEST => party.reload(player),
                4 if variety < HONEST => {
                    party.network.close(stranger);
                    stranger = party.network.open();
                    let hello = Request::Hello {
                        version: VERSION,
                        name: "?".into(),
                        token: None,
                        intent: Intent::Open,
                    };
                    party.network.send(stranger, &hello.encode());
                }
                5..=8 => party.wait(50 * variety as u64),
                _ => drop(party.play(player)),
            }
        }
    }
    party.wait(5000);
    // The maker is back by now, and ends any race.
    let id = party.players[0].client.race().map_or(0, |race| race.dealt.id);
    party.players[0].client.send(&Request::End(id));
    party.wait(20_000);
    let races = party.players.iter().filter(|player| player.replica.is_some());
    let standings: Vec<_> = races.map(super::party::Player::standings).collect();
    assert!(standings.iter().all(|standing| *standing == standings[0]));
    for player in &party.players {
        assert_eq!(*player.client.status(), Status::Present);
    }
    party.players[0].client.race().map_or(0, |race| race.acts.len())
}

//! The solver for boards where nothing slides.
//!
//! There a removal never blocks a link, so the order of moves does not matter, only which tiles
//! are paired. The search plays greedily. When that sticks, it finds the pair to blame and splits
//! the problem in two: that pair is banned, or it is promised.
//!
//! Both blame and proof come from a looser game, in which a tile may leave alone if it links to
//! the cell of any partner it is allowed, even one that has gone. Whatever clears the real game
//! clears that one, and greedy play decides it. The idea is from M. de Bondt, arXiv 2010.09014.

use std::ops::Range;

use super::{Guide, Verdict};
use crate::board::{Blocks, Board, Kind, MAX_KINDS, Move, Pos};
use crate::link::Sight;
use crate::solve::dice::{Dice, Purpose, luby};
use crate::solve::sliced::Meter;

/// The splits that the shortest run may make before the search starts again in another order.
const SPLITS_PER_RUN: u64 = 64;

/// Two tiles, by number.
type Pair = (usize, usize);

struct Tile {
    pos: Pos,
    /// The numbers of all the tiles of its kind.
    kin: Range<usize>,
    promised: Option<usize>,
    banned: Vec<usize>,
}

struct Pairing<'a> {
    board: &'a Board,
    tiles: Vec<Tile>,
    meter: &'a Meter,
    until: u64,
}

/// The board after some removals.
struct Remains {
    blocks: Blocks,
    gone: Vec<bool>,
}

pub(super) async fn search(board: &Board, guide: &Guide, meter: &Meter, until: u64) -> Verdict {
    let mut tiles: Vec<_> = board.tiles().collect();
    let mut dice = Dice::new(0, Purpose::Solving);
    let mut ranks: [usize; MAX_KINDS] = std::array::from_fn(|kind| kind);
    for run in 0.. {
        tiles.sort_by_key(|(_, kind)| ranks[kind.index()]);
        let mut pairing = Pairing::new(board, &tiles, meter, until);
        meter.spend(5 * tiles.len()).await;
        // A guide's promises may be wrong, so only a win counts under them.
        let is_guided = run == 0 && !guide.moves.is_empty();
        if is_guided {
            pairing.promise_all(&guide.moves);
        }
        match pairing.run(if is_guided { 4 } else { SPLITS_PER_RUN * luby(run) }).await {
            won @ Verdict::Winnable(_) => return won,
            _ if meter.spent() >= until => break,
            Verdict::Unwinnable if !is_guided => return Verdict::Unwinnable,
            _ => {}
        }
        dice.shuffle(&mut tiles);
        dice.shuffle(&mut ranks);
    }
    Verdict::Undecided
}

impl<'a> Pairing<'a> {
    fn new(board: &'a Board, by_kind: &[(Pos, Kind)], meter: &'a Meter, until: u64) -> Self {
        let mut tiles = Vec::with_capacity(by_kind.len());
        for group in by_kind.chunk_by(|a, b| a.1 == b.1) {
            let kin = tiles.len()..tiles.len() + group.len();
            let tile =
                |&(pos, _): &_| Tile { pos, kin: kin.clone(), promised: None, banned: Vec::new() };
            tiles.extend(group.iter().map(tile));
        }
        Self { board, tiles, meter, until }
    }

    /// Promises those of `moves` whose tiles are both still there.
    fn promise_all(&mut self, moves: &[Move]) {
        let mut numbers = vec![0; self.board.rows() * self.board.cols()];
        for (number, tile) in self.tiles.iter().enumerate() {
            numbers[self.board.index(tile.pos)] = number;
        }
        for &Move { from, to } in moves {
            if self.board.kind_at(from).is_some_and(|kind| self.board.kind_at(to) == Some(kind)) {
                self.promise(
                    (numbers[self.board.index(from)], numbers[self.board.index(to)]),
                    true,
                );
            }
        }
    }

    /// Searches the tree of splits, depth first. Once the work has run out, only a win is sound.
    async fn run(&mut self, splits: u64) -> Verdict {
        let mut choices: Vec<Pair> = Vec::new();
        for _ in 0..splits {
            let played = self.play_greedily().await;
            if 2 * played.len() == self.tiles.len() {
                let to_move = |&(a, b): &Pair| Move::new(self.tiles[a].pos, self.tiles[b].pos);
                return Verdict::Winnable(played.iter().map(to_move).collect());
            } else if self.meter.spent() >= self.until {
                break;
            } else if self.clears_loosely(&[]).await {
                let pair = self.blame(&played).await;
                self.ban(pair, true);
                choices.push(pair);
                continue;
            }
            while let Some(pair) = choices.pop_if(|&mut (a, b)| self.tiles[a].promised == Some(b)) {
                self.promise(pair, false);
            }
            let Some(&pair) = choices.last() else { return Verdict::Unwinnable };
            self.ban(pair, false);
            self.promise(pair, true);
        }
        Verdict::Undecided
    }

    fn ban(&mut self, (a, b): Pair, is_banned: bool) {
        for (tile, other) in [(a, b), (b, a)] {
            let banned = &mut self.tiles[tile].banned;
            banned.retain(|&old| old != other);
            banned.extend(is_banned.then_some(other));
        }
    }

    fn promise(&mut self, (a, b): Pair, is_promised: bool) {
        self.tiles[a].promised = is_promised.then_some(b);
        self.tiles[b].promised = is_promised.then_some(a);
    }

    /// The first move of a stuck game after which even the looser game is lost.
    async fn blame(&self, played: &[Pair]) -> Pair {
        let (mut open, mut lost) = (0, played.len());
        while open + 1 < lost {
            let middle = open.midpoint(lost);
            if self.clears_loosely(&played[..middle]).await {
                open = middle;
            } else {
                lost = middle;
            }
        }
        played[open]
    }

    /// Removes allowed pairs as it meets them, until none is linked.
    async fn play_greedily(&self) -> Vec<Pair> {
        let mut remains = self.after(&[]);
        let mut played = Vec::with_capacity(self.tiles.len() / 2);
        let mut left: Vec<usize> = (0..self.tiles.len()).collect();
        while self.meter.spent() < self.until {
            for &tile in &left {
                if !remains.gone[tile] {
                    let (found, work) = self.partner(tile, &remains);
                    if let Some(other) = found {
                        self.remove((tile, other), &mut remains);
                        played.push((tile, other));
                    }
                    self.meter.spend(work).await;
                }
            }
            let before = left.len();
            left.retain(|&tile| !remains.gone[tile]);
            if left.len() == before {
                break;
            }
        }
        played
    }

    /// Whether the looser game can be won after `played`.
    async fn clears_loosely(&self, played: &[Pair]) -> bool {
        let mut remains = self.after(played);
        let mut left: Vec<usize> =
            (0..self.tiles.len()).filter(|&tile| !remains.gone[tile]).collect();
        self.meter.spend(10 + self.tiles.len() / 4).await;
        while self.meter.spent() < self.until {
            let mut kept = 0;
            for place in 0..left.len() {
                let tile = left[place];
                let (found, work) = self.partner(tile, &remains);
                if found.is_some() {
                    // Its cell opens, but it does not count as gone: partners may still link to it.
                    remains.blocks.toggle(self.tiles[tile].pos);
                } else {
                    left[kept] = tile;
                    kept += 1;
                }
                self.meter.spend(work).await;
            }
            if kept == left.len() {
                break;
            }
            left.truncate(kept);
        }
        left.is_empty()
    }

    /// An allowed partner, not gone, whose cell the tile links to; and the work of looking.
    fn partner(&self, number: usize, remains: &Remains) -> (Option<usize>, usize) {
        let tile = &self.tiles[number];
        let candidates = tile.promised.map_or(tile.kin.clone(), |other| other..other + 1);
        let is_allowed = |other: usize| {
            let is_free = self.tiles[other].promised.is_none_or(|promised| promised == number);
            !remains.gone[other] && other != number && is_free && !tile.banned.contains(&other)
        };
        let (first, count) = (candidates.start, candidates.len());
        let mut candidates = candidates;
        if remains.blocks.encloses(tile.pos) {
            let touches = |other: usize| self.tiles[other].pos.distance(tile.pos) == 1;
            return (candidates.find(|&other| touches(other) && is_allowed(other)), 1 + count / 5);
        }
        let sight = Sight::new(&remains.blocks, tile.pos);
        let reaches = |other: usize| sight.reaches(&remains.blocks, self.tiles[other].pos);
        let found = candidates.find(|&other| is_allowed(other) && reaches(other));
        (found, 2 + candidates.start - first)
    }

    fn after(&self, played: &[Pair]) -> Remains {
        let (blocks, gone) = (self.board.blocks().clone(), vec![false; self.tiles.len()]);
        let mut remains = Remains { blocks, gone };
        for &pair in played {
            self.remove(pair, &mut remains);
        }
        remains
    }

    fn remove(&self, (a, b): Pair, remains: &mut Remains) {
        for tile in [a, b] {
            remains.gone[tile] = true;
            remains.blocks.toggle(self.tiles[tile].pos);
        }
    }
}

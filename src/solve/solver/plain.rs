//! The solver for any rules: depth-first search with restarts and a table of lost positions.
//!
//! It knows no rule itself. The position says which moves are legal, what they do, and when a
//! shortcut is safe.

use super::guide::Guide;
use super::lost::LostPositions;
use super::obstacles::Obstacles;
use super::ordering::{Features, MoveOrdering};
use super::verdict::Verdict;
use crate::board::{Board, Kind, MAX_KINDS, Move};
use crate::rules::{Effect, Position, RelaxedGame};
use crate::solve::random::luby;
use crate::solve::sliced::Meter;
use crate::solve::variation::TilePair;

/// The most moves kept for one position, and the most bans. They bound memory and a step's time.
const MOST_MOVES: usize = 256;
const MOST_BANS: usize = 64;
/// What a point of urgency adds to a move's rank.
const URGENCY_WEIGHT: i64 = 400;
/// Most positions are this near the end of a fuse, where ordering moves costs more than it saves.
const FEW_SPARE_MOVES: i64 = 2;

/// A position on the path from the start.
struct Node {
    position: Position,
    hash: u64,
    /// By cell, an id that follows its tile as it slides.
    ids: Vec<u16>,
    /// The number of tiles of each kind.
    counts: [u16; MAX_KINDS],
    /// The moves not yet shown to lose, the best last. The last is the one being tried.
    moves: Vec<Move>,
    /// Whether every move has been listed and followed to its end, so that running out is a proof.
    is_complete: bool,
    has_backtracked: bool,
    /// Where its bans begin in `Search::bans`.
    first_ban: usize,
}

impl Node {
    fn start(board: &Board) -> Self {
        let mut counts = [0; MAX_KINDS];
        for (_, kind) in board.tiles() {
            counts[kind.index()] += 1;
        }
        let ids = (0..(board.rows() * board.cols()) as u16).collect();
        Self::new(Position::new(board.clone()), ids, counts)
    }

    fn new(position: Position, ids: Vec<u16>, counts: [u16; MAX_KINDS]) -> Self {
        let (hash, moves) = (position.board().digest(), Vec::new());
        let (is_complete, has_backtracked) = (true, false);
        Self { position, hash, ids, counts, moves, is_complete, has_backtracked, first_ban: 0 }
    }

    fn after(&self, pair: Move) -> Self {
        let (mut position, mut ids, mut counts) =
            (self.position.clone(), self.ids.clone(), self.counts);
        counts[self.kind(pair).index()] -= 2;
        let board = self.position.board();
        position.advance(pair, |effect| {
            if let Effect::Slid(from, to) = effect {
                ids.swap(board.index(from), board.index(to));
            }
        });
        Self::new(position, ids, counts)
    }

    fn kind(&self, pair: Move) -> Kind {
        self.position.board().kind_at(pair.from).expect("a legal move")
    }

    fn tiles(&self, pair: Move) -> TilePair {
        let ids = [pair.from, pair.to].map(|pos| self.ids[self.position.board().index(pos)]);
        TilePair { kind: self.kind(pair), ids }
    }

    /// A move with which a whole kind can go at once. Where order is free, it cannot be a mistake.
    fn kind_clearing_move(&self) -> Option<Move> {
        self.moves.iter().copied().find(|&pair| {
            let takes_the_rest = |&other: &Move| {
                let is_shared = |pos| pos == other.from || pos == other.to;
                self.kind(other) == self.kind(pair) && !is_shared(pair.from) && !is_shared(pair.to)
            };
            let count = self.counts[self.kind(pair).index()];
            count == 2 || count == 4 && self.moves.iter().any(takes_the_rest)
        })
    }
}

struct Search<'a> {
    path: Vec<Node>,
    /// Moves that lost where order was free. They would lose further down the path as well.
    bans: Vec<Move>,
    lost: LostPositions,
    ordering: MoveOrdering,
    /// The work of one pass over the board.
    pass: usize,
    meter: &'a Meter,
    until: u64,
}

pub(super) async fn search(board: &Board, guide: &Guide, meter: &Meter, until: u64) -> Verdict {
    if board.tile_count() == 0 {
        return Verdict::Winnable(Vec::new());
    } else if Position::new(board).is_doomed() {
        return Verdict::Unwinnable;
    }
    let mut search = Search {
        path: Vec::new(),
        bans: Vec::new(),
        lost: LostPositions::new(),
        ordering: MoveOrdering::new(),
        pass: 10 + board.rows() * board.cols() / 8,
        meter,
        until,
    };
    let mut run = 0;
    while meter.spent() < until {
        let positions = luby(run) * (board.tile_count() as u64 / 2 + 32);
        let guide = Some(guide).filter(|guide| run == 0 && !guide.moves.is_empty());
        if let Some(verdict) = search.run(board, positions, guide).await {
            return verdict;
        }
        search.ordering.learn();
        run += 1;
    }
    Verdict::Undecided
}

impl Search<'_> {
    /// Searches from the start until it has a proof, or has expanded this many `positions`.
    async fn run(
        &mut self,
        board: &Board,
        mut positions: u64,
        guide: Option<&Guide>,
    ) -> Option<Verdict> {
        self.path.clear();
        self.bans.clear();
        self.expand(Node::start(board), guide).await;
        while positions > 0 && self.meter.spent() < self.until {
            let node = self.path.last()?;
            if let Some(&pair) = node.moves.last() {
                let next = node.after(pair);
                self.meter.spend(3 * self.pass).await;
                if next.position.is_won() {
                    let tried = self.path.iter().filter_map(|node| node.moves.last().copied());
                    return Some(Verdict::Winnable(tried.collect()));
                } else if self.lost.contains(next.hash) || next.position.is_doomed() {
                    self.give_up_move(true).await;
                } else {
                    self.expand(next, guide).await;
                    positions -= 1;
                }
            } else {
                let Node { hash, is_complete, first_ban, .. } = self.path.pop()?;
                self.bans.truncate(first_ban);
                if is_complete && self.path.is_empty() {
                    return Some(Verdict::Unwinnable);
                } else if is_complete {
                    self.lost.insert(hash, self.meter).await;
                }
                self.give_up_move(is_complete).await;
            }
        }
        None
    }

    /// Lists and orders the moves of `node`, and puts it on the path.
    async fn expand(&mut self, mut node: Node, guide: Option<&Guide>) {
        let mut work = 2 * self.pass + node.position.list_moves(MOST_MOVES, &mut node.moves) / 2;
        node.moves.truncate(MOST_MOVES);
        node.is_complete = node.moves.len() < MOST_MOVES;
        node.first_ban = self.bans.len();
        let spare_moves = node.position.spare_moves();
        if spare_moves == Some(0) {
            node.moves.retain(|&pair| node.position.takes_bomb(pair));
        }
        if node.position.is_order_free() {
            node.moves.retain(|pair| !self.bans.contains(pair));
            if let Some(safe) = node.kind_clearing_move() {
                (node.moves, node.is_complete) = (vec![safe], true);
            }
        }
        if node.moves.is_empty() {
            let tried = |node: &Node| node.tiles(node.moves[node.moves.len() - 1]);
            work += self.ordering.note_dead_end(self.path.iter().map(tried), &node.counts);
        } else if node.moves.len() > 1 {
            let is_worth_it = spare_moves.is_none_or(|spare| spare > FEW_SPARE_MOVES);
            let obstacles =
                if is_worth_it { Obstacles::find(&node.position) } else { Obstacles::default() };
            work += obstacles.work + 6 * node.moves.len();
            self.order_moves(&mut node, &obstacles, guide);
        }
        self.path.push(node);
        self.meter.spend(work).await;
    }

    /// Sorts the best move last.
    fn order_moves(&mut self, node: &mut Node, obstacles: &Obstacles, guide: Option<&Guide>) {
        let mut moves = std::mem::take(&mut node.moves);
        let board = node.position.board();
        let mut moves_by_kind = [0; MAX_KINDS];
        for &pair in &moves {
            moves_by_kind[node.kind(pair).index()] += 1;
        }
        moves.sort_by_cached_key(|&pair| {
            let tiles @ TilePair { kind, .. } = node.tiles(pair);
            let features = Features {
                tiles_of_kind: node.counts[kind.index()],
                moves_of_kind: moves_by_kind[kind.index()],
                load: board.load(pair.from).max(board.load(pair.to)),
            };
            let guided = guide.and_then(|guide| guide.rank(board.shift(), kind, pair));
            let rank = guided.unwrap_or_else(|| self.ordering.rank(tiles, &features));
            i64::from(rank) + URGENCY_WEIGHT * i64::from(obstacles.urgency(pair))
        });
        node.moves = moves;
    }

    /// Drops the move being tried at the end of the path, which `is_proven` to lose or else was
    /// not followed to its end.
    async fn give_up_move(&mut self, is_proven: bool) {
        let Some(node) = self.path.last_mut() else { return };
        let pair = node.moves.pop();
        node.is_complete &= is_proven;
        if is_proven && node.position.is_order_free() && self.bans.len() < MOST_BANS {
            self.bans.extend(pair);
        }
        // The mistake may lie far up the path, and this test skips the choices made since.
        let is_first_time = !std::mem::replace(&mut node.has_backtracked, true);
        if is_first_time
            && !node.moves.is_empty()
            && node.position.is_order_free()
            && is_lost_when_relaxed(&node.position, self.meter).await
        {
            node.moves.clear();
            node.is_complete = true;
        }
    }
}

/// Whether nothing slides, and even the [`RelaxedGame`] cannot be won.
pub(super) async fn is_lost_when_relaxed(position: &Position, meter: &Meter) -> bool {
    let Some(mut game) = RelaxedGame::new(position) else { return false };
    meter.spend(3 * game.tile_count()).await;
    while game.tile_count() > 0 {
        let before = game.tile_count();
        for group in 0..game.group_count() {
            meter.spend(2 + game.remove_from_group(group)).await;
        }
        if game.tile_count() == before {
            return true;
        }
    }
    false
}

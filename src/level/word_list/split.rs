//! Shares a list's pairs out among boards. Frozen: a list keeps its boards in every release.
//!
//! Two pairs with a face in common must not meet, so this is edge colouring: faces are vertices,
//! pairs are edges and boards are colours. Where no face stands in both columns, the graph is
//! bipartite and the number of boards is the least possible, by Kőnig's theorem.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::level::words::pair::WordPair;

/// How many boards are tried for each face of a pair before it is given a new board.
const EXCHANGE_TRIES: usize = 4;

/// The pairs less their repeats, each with a number for each of its faces.
pub(super) struct Distinct<'a> {
    pairs: Vec<&'a WordPair>,
    faces: Vec<[usize; 2]>,
    /// The most pairs that have one face.
    most_sharing: usize,
}

impl<'a> Distinct<'a> {
    pub fn of(written: &'a [WordPair]) -> Self {
        let (mut numbers, mut seen) = (BTreeMap::new(), BTreeSet::new());
        let mut uses = vec![0; 2 * written.len()];
        let (mut pairs, mut faces) = (Vec::new(), Vec::new());
        for pair in written {
            let [first, second] = pair.faces.each_ref().map(|face| {
                let next = numbers.len();
                *numbers.entry(face.appearance()).or_insert(next)
            });
            if seen.insert((first.min(second), first.max(second))) {
                uses[first] += 1;
                uses[second] += usize::from(first != second);
                pairs.push(pair);
                faces.push([first, second]);
            }
        }
        Self { pairs, faces, most_sharing: uses.into_iter().max().unwrap_or(0) }
    }

    pub fn len(&self) -> usize {
        self.pairs.len()
    }

    /// Boards of at most `per_board` pairs that differ by at most one, the larger first.
    pub fn split(&self, per_board: usize) -> Vec<Vec<WordPair>> {
        let count = self.len().div_ceil(per_board).max(self.most_sharing);
        let mut split = Split { faces: &self.faces, boards: vec![Vec::new(); count] };
        for pair in 0..self.len() {
            let share = |board| self.len() / count + usize::from(board < self.len() % count);
            let with_room = (0..count).filter(|&board| split.boards[board].len() < share(board));
            let board = { with_room }.find(|&board| split.accepts(board, pair));
            let board = board.unwrap_or_else(|| split.make_room(pair));
            split.boards[board].push(pair);
        }
        split.even_out();
        split.boards.iter_mut().for_each(|board| board.sort_unstable());
        split.boards.sort_by_key(|board| (Reverse(board.len()), board.first().copied()));
        let pairs = |board: &Vec<usize>| board.iter().map(|&at| self.pairs[at].clone()).collect();
        split.boards.iter().map(pairs).collect()
    }
}

struct Split<'a> {
    faces: &'a [[usize; 2]],
    boards: Vec<Vec<usize>>,
}

impl Split<'_> {
    /// The pair on `board` that has `face`.
    fn holder(&self, board: usize, face: usize) -> Option<usize> {
        self.boards[board].iter().copied().find(|&pair| self.faces[pair].contains(&face))
    }

    fn accepts(&self, board: usize, pair: usize) -> bool {
        self.faces[pair].iter().all(|&face| self.holder(board, face).is_none())
    }

    /// A board that can take `pair`, however full it is. Other pairs may move to make it so.
    fn make_room(&mut self, pair: usize) -> usize {
        let all = 0..self.boards.len();
        let accepting = all.clone().filter(|&board| self.accepts(board, pair));
        if let Some(board) = accepting.min_by_key(|&board| self.boards[board].len()) {
            return board;
        }
        let [first, second] = self.faces[pair];
        let [without_first, without_second] = [first, second].map(|face| {
            let without = all.clone().filter(|&board| self.holder(board, face).is_none());
            without.take(EXCHANGE_TRIES).collect::<Vec<_>>()
        });
        for &board in &without_first {
            for &other in &without_second {
                let in_the_way = self.holder(board, second).expect("no board accepts the pair");
                let chain = self.chain([board, other], in_the_way);
                if chain.iter().all(|&moved| !self.faces[moved].contains(&first)) {
                    self.exchange([board, other], &chain);
                    return board;
                }
            }
        }
        self.boards.push(Vec::new());
        all.end
    }

    /// `start`, and the pairs on two boards that must change places if it does.
    fn chain(&self, boards: [usize; 2], start: usize) -> Vec<usize> {
        let (mut chain, mut done) = (vec![start], 0);
        while let Some(&pair) = chain.get(done) {
            for face in self.faces[pair] {
                for holder in boards.into_iter().filter_map(|board| self.holder(board, face)) {
                    if !chain.contains(&holder) {
                        chain.push(holder);
                    }
                }
            }
            done += 1;
        }
        chain
    }

    fn exchange(&mut self, [one, other]: [usize; 2], chain: &[usize]) {
        let [from_one, from_other] = [one, other].map(|board| {
            self.boards[board].extract_if(.., |pair| chain.contains(pair)).collect::<Vec<_>>()
        });
        self.boards[one].extend(from_other);
        self.boards[other].extend(from_one);
    }

    /// Between a fuller board and an emptier one, some chain has one more pair on the fuller.
    fn even_out(&mut self) {
        let size = |split: &Self, board: &usize| split.boards[*board].len();
        while let Some(full) = (0..self.boards.len()).max_by_key(|board| size(self, board))
            && let Some(empty) = (0..self.boards.len()).min_by_key(|board| size(self, board))
            && size(self, &full) > size(self, &empty) + 1
        {
            let evens = |chain: &Vec<usize>| {
                2 * chain.iter().filter(|pair| self.boards[full].contains(pair)).count()
                    > chain.len()
            };
            let chains = self.boards[full].iter().map(|&pair| self.chain([full, empty], pair));
            let chain = { chains }.find(evens).expect("the fuller board has more pairs");
            self.exchange([full, empty], &chain);
        }
    }
}

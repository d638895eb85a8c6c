//! Which kind gets which face.

use super::face::Face;
use super::{lineup, mahjong};
use crate::board::{Board, Kind, MAX_KINDS};
use crate::gui::art::Art;
use crate::gui::art::emoji::Found;
use crate::gui::art::own::Lease;
use crate::level::Level;
use crate::store::TileSet;

/// No digits that pass for letters.
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ2346789&@%";

/// A different face for each kind.
#[derive(Clone)]
pub struct Faces(Vec<Face>);

impl Faces {
    /// Those of a set, in its own order.
    pub fn of_set(set: TileSet) -> Self {
        FacePlan::default().intended(set)
    }

    /// With or without numerals in the corners of the mahjong tiles that can have one.
    pub fn with_numerals(mut self, is_wanted: bool) -> Self {
        for face in &mut self.0 {
            if let Face::Mahjong { kind, has_numeral, .. } = face {
                *has_numeral = is_wanted && mahjong::numeral((*kind).into()).is_some();
            }
        }
        self
    }

    pub fn of(&self, kind: Kind) -> Face {
        self.0[kind.index()]
    }
}

/// What decides the faces of one deal, but for the player's choice of set.
///
/// Pictures follow from how the deal looks and not from its kinds' numbers, so they are the same
/// in the editor, in a file that `deal` wrote, and behind a link.
#[derive(Clone)]
pub struct FacePlan {
    /// What the author has each kind show.
    own: Vec<Option<Face>>,
    _leases: Vec<Lease>,
    /// Whether those count with any set. A board of common emoji leaves the choice to the player.
    insists: bool,
    labels: Vec<String>,
    /// Every kind: those of the deal as they first appear, and then the rest.
    order: Vec<usize>,
    /// Picks the pictures, so that each deal has its own.
    variety: u64,
    is_dealt: bool,
    /// The pictures for kinds with none of their own, in the order that they take them.
    lineup: Vec<char>,
}

impl Default for FacePlan {
    fn default() -> Self {
        Self {
            own: vec![None; MAX_KINDS],
            _leases: Vec::new(),
            insists: false,
            labels: Vec::new(),
            order: (0..MAX_KINDS).collect(),
            variety: 0,
            is_dealt: false,
            lineup: lineup::common().collect(),
        }
    }
}

impl FacePlan {
    pub fn new(level: &Level, deal: &Board, art: &Art) -> Self {
        let own: Vec<_> =
            level.shown().iter().map(|shown| shown.as_ref().map(|it| Face::of(it, art))).collect();
        let mut order = Vec::new();
        let mut rank = |kind: usize| {
            order.iter().position(|earlier| *earlier == kind).unwrap_or_else(|| {
                order.push(kind);
                order.len() - 1
            }) as u64
        };
        let ranks = deal.tiles().map(|(_, kind)| rank(kind.index()));
        let hash = ranks.fold(0_u64, |hash, rank| hash.wrapping_mul(31).wrapping_add(rank));
        (0..MAX_KINDS).for_each(|kind| _ = rank(kind));
        let is_ordinary = level.pictures.is_empty() && own.iter().flatten().all(|f| f.is_common());
        Self {
            _leases: leases(&own, art),
            own,
            insists: !is_ordinary,
            labels: level.labels.clone(),
            order,
            variety: hash >> 8,
            is_dealt: level.shape.dealt_count() > 0,
            ..Self::default()
        }
    }

    /// Takes its pictures from a world's `pool`, and then from the common ones.
    pub fn use_pool(&mut self, pool: &str, art: &Art) {
        let emoji = |face: &Face| if let Face::Picture(emoji) = face { Some(*emoji) } else { None };
        let written: Vec<char> = self.own.iter().flatten().filter_map(emoji).collect();
        self.lineup = lineup::spread(pool, &written, self.variety, art);
    }

    /// The same, with these faces as the author's, and the other sets in their own order.
    pub fn with_own(&self, own: Vec<Option<Face>>, art: &Art) -> Self {
        let insists = self.insists;
        Self {
            _leases: leases(&own, art),
            own,
            insists,
            labels: self.labels.clone(),
            ..Self::default()
        }
    }

    /// The face that the author gave a kind.
    pub fn own(&self, kind: Kind) -> Option<Face> {
        self.own[kind.index()]
    }

    /// Whether each of the author's faces can be drawn. Those that cannot yet are fetched.
    pub fn search(&self, art: &Art) -> Vec<Found> {
        self.own.iter().flatten().map(|face| face.find(art)).collect()
    }

    /// The faces to draw now. A spare one stands in for any that cannot be drawn.
    pub fn faces(&self, set: TileSet, art: &Art) -> Faces {
        let (mut faces, mut spare) = self.share_out(set);
        for (face, own) in faces.iter_mut().zip(&self.own) {
            if Some(*face) == *own && !matches!(face.find(art), Found::Here(_)) {
                *face = spare.pop().unwrap_or(*face);
            }
        }
        Faces(faces)
    }

    /// The faces once they are all here.
    pub fn intended(&self, set: TileSet) -> Faces {
        Faces(self.share_out(set).0)
    }

    /// Each kind's face, and the faces left over.
    fn share_out(&self, set: TileSet) -> (Vec<Face>, Vec<Face>) {
        let mut supply = self.supply(set);
        let claim = |kind: usize| {
            let letter = || self.labels.get(kind)?.parse().ok().map(Face::Letter);
            let own = self.own[kind].filter(|_| self.insists || set == TileSet::Pictures);
            own.or_else(|| letter().filter(|letter| supply.contains(letter)))
        };
        let mut faces: Vec<Option<Face>> = (0..MAX_KINDS).map(claim).collect();
        supply.retain(|face| !faces.contains(&Some(*face)));
        let mut supply = supply.into_iter();
        for (number, &in_order) in self.order.iter().enumerate() {
            let face = &mut faces[if set == TileSet::Pictures { in_order } else { number }];
            *face = face.or_else(|| supply.next());
        }
        (faces.into_iter().flatten().collect(), supply.collect())
    }

    /// At least a face for every kind.
    fn supply(&self, set: TileSet) -> Vec<Face> {
        match set {
            TileSet::Pictures => self.lineup.iter().copied().map(Face::Picture).collect(),
            TileSet::Letters => LETTERS.chars().map(Face::Letter).chain(Face::pictures()).collect(),
            TileSet::Mahjong => {
                let mut real = Face::mahjong(0..mahjong::REAL_KINDS);
                let start = if self.is_dealt { self.variety % real.len() as u64 } else { 0 };
                real.rotate_left(start as usize);
                [real, Face::mahjong(mahjong::REAL_KINDS..MAX_KINDS)].concat()
            }
        }
    }
}

fn leases(faces: &[Option<Face>], art: &Art) -> Vec<Lease> {
    faces.iter().flatten().filter_map(|face| face.lease(art)).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::gui::art::Depicted;

    const SETS: [TileSet; 3] = [TileSet::Pictures, TileSet::Mahjong, TileSet::Letters];

    fn greyscale_on_white(face: Face) -> Vec<f32> {
        let grey = |[r, g, b, a]: [u8; 4]| {
            0.299 * f32::from(r) + 0.587 * f32::from(g) + 0.114 * f32::from(b) + f32::from(255 - a)
        };
        let art = &Art::default();
        art.rasterise(face.picture(art), 32).pixels.into_iter().map(grey).collect()
    }

    /// The names of the faces along a level's one row, which must differ from all the others.
    fn names(json: &str, set: TileSet) -> String {
        let level = Level::parse("level", json.as_bytes()).unwrap();
        let (board, art) = (level.deal(0).unwrap().board, &Art::default());
        let faces = FacePlan::new(&level, &board, art).intended(set);
        assert_eq!(faces.0.iter().collect::<HashSet<_>>().len(), MAX_KINDS);
        board.tiles().map(|(_, kind)| faces.of(kind).name(art).to_string()).collect()
    }

    #[test]
    fn every_kind_looks_different_in_greyscale_at_phone_size() {
        for set in SETS {
            let faces = Faces::of_set(set).0;
            assert_eq!(faces.len(), MAX_KINDS);
            let greys: Vec<_> = faces.iter().map(|face| greyscale_on_white(*face)).collect();
            for a in 0..MAX_KINDS {
                for b in 0..a {
                    let differing =
                        greys[a].iter().zip(&greys[b]).filter(|(a, b)| (*a - *b).abs() > 48.0);
                    // One stroke of a mahjong numeral covers about this many pixels.
                    assert!(differing.count() >= 16, "{:?} and {:?}", faces[a], faces[b]);
                }
            }
        }
    }

    #[test]
    fn mahjong_has_a_face_for_every_kind_and_four_each_for_flowers_and_seasons() {
        let faces = Faces::of_set(TileSet::Mahjong).0;
        assert!(faces.iter().all(|face| matches!(face, Face::Mahjong { .. })));
        let real: HashSet<_> =
            faces[..36].iter().flat_map(|face| (0..8).map(|tile| face.of_tile(tile))).collect();
        assert_eq!(real.len(), 34 + 4 + 4);
    }

    #[test]
    fn an_authors_faces_count_with_every_set_unless_all_are_common_emoji() {
        for set in SETS {
            assert_eq!(names(r#"["猫猫☂️☂🍎🍎🇯🇵🇯🇵"]"#, set), "猫猫☂☂🍎🍎🇯🇵🇯🇵");
        }
        assert_eq!(names(r#"["🍎🍎QQ"]"#, TileSet::Pictures), "🍎🍎🍌🍌");
        assert_eq!(names(r#"["🍎🍎QQ"]"#, TileSet::Letters), "AAQQ");
    }
}

//! The faces in the editor: those of play for the tiles, and spare ones to paint with.

use crate::app::assets::worlds::World;
use crate::app::board::faces::{Face, FacePlan, Faces, lineup};
use crate::app::context::Context;
use crate::board::{Board, Kind, MAX_KINDS};
use crate::gui::art::Art;
use crate::level::{Level, Picture, Pictures};
use crate::store::TileSet;

/// Labels every kind that `level` does not use with a spare picture, so that any of the 64 can be
/// painted, and a file shows the pictures that its author chose.
pub fn with_spare_labels(mut level: Level) -> Level {
    let (fixed, shown) = (level.fixed_kinds(), level.shown());
    let is_free = |picture: &Picture| !shown.iter().flatten().any(|taken| taken == picture);
    let mut spare = lineup::common().map(|emoji| Picture::Text(emoji.into())).filter(is_free);
    level.labels.resize(MAX_KINDS, String::new());
    for kind in kinds().filter(|kind| !fixed.contains(kind)) {
        level.labels[kind.index()] = spare.next().map(|it| it.to_string()).unwrap_or_default();
    }
    level
}

fn kinds() -> impl Iterator<Item = Kind> {
    (0..MAX_KINDS).map(Kind::new)
}

#[derive(Default)]
pub struct Preview {
    /// The level, deal and pool that it was worked out for.
    basis: Option<(Level, Option<Board>, &'static str)>,
    world: Option<&'static str>,
    play: FacePlan,
    palette: FacePlan,
}

impl Preview {
    /// Catches up with the level, and with its deal once there is one. If anything has changed,
    /// returns the faces for fixed tiles and brushes.
    pub fn follow(
        &mut self,
        level: &Level,
        deal: Option<&Board>,
        cx: &mut Context,
    ) -> Option<FacePlan> {
        let world = World::of_level(level);
        if self.world.replace(world.id) != Some(world.id) {
            cx.load_world(world);
        }
        let pool = cx.assets.world(world).map_or("", |art| art.pool);
        let basis = self.basis.as_ref().map(|(level, deal, pool)| (level, deal.as_ref(), *pool));
        (basis != Some((level, deal, pool))).then(|| {
            let undealt = level.shape.fill(|| Kind::new(0));
            self.play = FacePlan::new(level, deal.unwrap_or(&undealt), cx.art());
            self.play.use_pool(pool, cx.art());
            self.palette = self.play.with_own(self.palette_faces(level, cx.art()), cx.art());
            self.basis = Some((level.clone(), deal.cloned(), pool));
            self.palette.clone()
        })
    }

    /// Kinds in use have the faces of play. The level's pictures lead the spare ones.
    fn palette_faces(&self, level: &Level, art: &Art) -> Vec<Option<Face>> {
        let (fixed, played) = (level.fixed_kinds(), self.play.intended(TileSet::Pictures));
        let mut faces: Vec<_> =
            kinds().map(|kind| fixed.contains(&kind).then(|| played.of(kind))).collect();
        let labelled = |kind: Kind| {
            let label = level.labels.get(kind.index()).filter(|label| !label.is_ascii())?;
            Some(Face::of(&Picture::read(label).ok()?, art))
        };
        let mut listed = level.pictures.listed().iter().map(|picture| Face::of(picture, art));
        // A character whose last tile was erased stays at hand.
        let (kept, open): (Vec<_>, Vec<_>) = kinds()
            .filter(|kind| !fixed.contains(kind))
            .partition(|kind| labelled(*kind).is_some_and(|face| !face.is_common()));
        for (place, kind) in kept.iter().chain(&open).enumerate() {
            let is_free = |face: &Face| !faces.contains(&Some(*face));
            let chosen = (place >= kept.len()).then(|| listed.find(is_free)).flatten();
            faces[kind.index()] = chosen.or(labelled(*kind).filter(is_free));
        }
        faces
    }

    /// For the tiles of the deal.
    pub fn dealt(&self, cx: &Context) -> Faces {
        let set = cx.settings().tiles;
        // A test plays the deal as a fixed board, which takes the other sets in their own order.
        let own = || kinds().map(|kind| self.play.own(kind)).collect();
        if set == TileSet::Pictures {
            self.play.faces(set, cx.art())
        } else {
            self.play.with_own(own(), cx.art()).faces(set, cx.art())
        }
    }

    /// Writes into `level`, which has just been painted, what keeps its tiles looking as they do.
    /// A kind that is new to it gets its brush's face, and the game no longer picks for the others.
    pub fn pin(&self, level: &mut Level, art: &Art) {
        let Some((before, ..)) = &self.basis else { return };
        let (old, fixed) = (before.fixed_kinds(), level.fixed_kinds());
        let (faces, shown) = (self.palette.intended(TileSet::Pictures), level.shown());
        let (listed, mut named) =
            (level.pictures.listed().to_vec(), level.pictures.named().to_vec());
        level.labels.resize(MAX_KINDS, String::new());
        let is_on_board =
            |label: &String| fixed.iter().any(|kind| level.labels[kind.index()] == *label);
        named.retain(|(label, picture)| is_on_board(label) || !listed.contains(picture));
        for kind in fixed {
            let (index, is_new) = (kind.index(), !old.contains(&kind));
            let picture =
                faces.of(kind).written(art).filter(|it| shown[index].as_ref() != Some(it));
            match picture {
                Some(Picture::Text(text)) if is_new && !text.is_ascii() => {
                    let holder = level.labels.iter().position(|label| *label == text);
                    level.labels.swap(index, holder.unwrap_or(index));
                    level.labels[index] = text;
                }
                Some(picture) if is_new || self.play.own(kind).is_none() => {
                    if is_new {
                        level.labels[index] = free_letter(&level.labels, &named);
                    }
                    named.retain(|(_, earlier)| *earlier != picture);
                    named.push((level.labels[index].clone(), picture));
                }
                _ => {}
            }
        }
        if named != level.pictures.named() {
            level.pictures = Pictures::new(listed, named);
        }
    }
}

fn free_letter(labels: &[String], named: &[(String, Picture)]) -> String {
    let is_free = |letter: &String| {
        !labels.contains(letter) && named.iter().all(|(label, _)| label != letter)
    };
    kinds().map(|kind| kind.symbol().to_string()).find(is_free).unwrap_or_default()
}

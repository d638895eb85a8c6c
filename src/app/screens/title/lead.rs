//! Where the title's large button leads.

use crate::app::context::Context;
use crate::app::screens::play::{continue_latest, resume_or_start, title_of};
use crate::app::screens::quick_play;
use crate::game::{Mode, Place, campaign};

#[derive(Clone, Default)]
pub enum Lead {
    Unfinished(Box<Saved>),
    /// To this level of the campaign.
    Stage(usize),
    /// The whole campaign is won.
    #[default]
    Quick,
}

/// The game that was played last.
#[derive(Clone)]
pub struct Saved {
    title: String,
    place: Option<Place>,
    seed: u64,
}

impl Lead {
    pub fn find(cx: &mut Context) -> Self {
        match cx.store.latest_game() {
            Some((game, _)) => Self::Unfinished(Box::new(Saved {
                title: title_of(&game, cx),
                place: game.place(),
                seed: game.setup().seed,
            })),
            None => cx.store.progress().next_stage().map_or(Self::Quick, Self::Stage),
        }
    }

    /// The button's id, and the title of its game.
    pub fn id_and_title(&self, cx: &Context) -> (&'static str, String) {
        match self {
            Self::Unfinished(saved) => ("continue", saved.title.clone()),
            Self::Stage(index) => {
                let name = cx.text(&format!("campaign.level.{}", campaign::stages()[*index].id));
                ("play", format!("{} · {name}", index + 1))
            }
            Self::Quick => ("play", cx.text("app.quick").to_owned()),
        }
    }

    /// Returns false if another window has finished the game meanwhile.
    pub fn play(&self, cx: &mut Context) -> bool {
        match self {
            Self::Unfinished(_) => return continue_latest(cx),
            Self::Stage(index) => {
                resume_or_start(&Mode::Campaign(campaign::stages()[*index].id.to_owned()), cx);
            }
            Self::Quick => quick_play::play(cx),
        }
        true
    }

    /// Gives up the game that the button names, though another may have been saved since.
    pub fn drop_game(&self, cx: &mut Context) {
        if let Self::Unfinished(saved) = self
            && let Some(place) = &saved.place
            && let Some((game, mut slot)) =
                cx.store.game_at(place, Some(saved.seed)).or_else(|| {
                    // A game with no move does not wait at its place.
                    cx.store.latest_game().filter(|(game, _)| !game.is_worth_keeping())
                })
        {
            cx.store.close_game(&mut slot, &game, cx.platform.today());
        }
    }
}

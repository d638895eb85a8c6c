//! Teaching: a card or a line for each rule that is new to the player, and a pair pointed out in
//! the campaign's first level.

use super::action::Action;
use super::layout::Layout;
use super::rule_layout::RuleLayout;
use crate::app::context::{Context, Ui};
use crate::app::widgets::rule::{Demo, Rule};
use crate::board::{Move, Shift};
use crate::game::{Game, Mode, Outlook, campaign};
use crate::gui::Wake;

/// How long a beginner looks before a pair is pointed out.
const POINT_AFTER_SECONDS: f64 = 4.0;

#[derive(Default)]
pub struct Guide {
    /// The cards still to be read, the first on show. The clock waits for them.
    cards: Vec<Demo>,
    /// When a pair will be pointed out, unless the player does something first.
    point_at: Option<f64>,
    is_beginner: bool,
    /// In a game that starts at once, the new rule that is named in place of a card.
    named: Option<Rule>,
}

/// The rules of `game` that the player has not been shown, and has not won a level with.
fn new_rules(game: &Game, cx: &Context) -> Vec<Rule> {
    let won =
        || campaign::stages().iter().filter(|stage| cx.store.progress().stage(stage).is_some());
    let is_known = |rule: Rule| {
        cx.settings().seen_rules.iter().any(|id| id == rule.id())
            || won().any(|stage| rule.is_in(&stage.level))
    };
    // By a marathon's first card, its clock has run for a whole stage.
    let skips_clock = game.is_relaxed() || game.marathon().is_some();
    let applies = |rule: Rule| rule.is_in(game.level()) && !(rule == Rule::Clock && skips_clock);
    Rule::ALL.into_iter().filter(|rule| applies(*rule) && !is_known(*rule)).collect()
}

impl Guide {
    /// `shift` is the way that the game's tiles slide on screen.
    pub fn new(game: &Game, shift: Shift, cx: &Context) -> Self {
        let rules = if game.round().is_begun() { Vec::new() } else { new_rules(game, cx) };
        let is_beginner = match game.mode() {
            Mode::Campaign(id) => {
                campaign::position(id) == Some(0)
                    && cx.store.progress().record_of(game.mode()).is_none()
            }
            Mode::Marathon(run) if run.stage > 0 => false,
            _ => {
                // A slide shows itself with the first move, so a mark needs the words more.
                let rules = rules.into_iter().filter(|rule| *rule != Rule::Clock);
                let named = rules.min_by_key(|rule| *rule == Rule::Slide);
                return Self { named, ..Self::default() };
            }
        };
        let mut guide = Self {
            cards: rules.into_iter().map(|rule| Demo::new(rule, shift, cx.shell.now)).collect(),
            is_beginner,
            ..Self::default()
        };
        guide.wait_again(cx);
        guide.announce(cx);
        guide
    }

    /// A new rule in a few words, until the first move.
    pub fn reminder(&self, game: &Game, cx: &Context) -> Option<String> {
        let id = match self.named.filter(|_| !game.is_begun())? {
            Rule::Slide => return Some(Rule::Slide.sentence(cx)),
            mark => mark.id(),
        };
        let [name, rule] = ["", "-rule"].map(|part| cx.text(&format!("editor.mark.{id}{part}")));
        Some(format!("{name} · {rule}"))
    }

    pub fn has_card(&self) -> bool {
        !self.cards.is_empty()
    }

    fn announce(&self, cx: &Context) {
        if let Some(card) = self.cards.first() {
            cx.announce(&card.rule.sentence(cx));
        }
    }

    /// Takes away the card on show, for good.
    pub fn next_card(&mut self, cx: &mut Context) {
        if self.has_card() {
            let id = self.cards.remove(0).rule.id();
            cx.change_settings(|settings| settings.seen_rules.push(id.to_owned()));
            self.cards.iter_mut().for_each(|card| card.restart(cx.shell.now));
            self.announce(cx);
        }
    }

    /// The player has picked a tile, and so has no more use for cards.
    pub fn follow_pick(&mut self, cx: &mut Context) {
        self.cards.truncate(1);
        self.next_card(cx);
        self.wait_again(cx);
    }

    fn wait_again(&mut self, cx: &Context) {
        self.point_at = self.is_beginner.then_some(cx.shell.now + POINT_AFTER_SECONDS);
    }

    /// The pair to point out now. It is not counted as help.
    pub fn take_pair(&mut self, game: &Game, cx: &Context) -> Option<Move> {
        let Outlook::Winning(pair) = game.outlook() else { return None };
        self.point_at.take_if(|at| *at <= cx.shell.now).map(|_| pair)
    }

    pub fn wake(&self, cx: &Context) -> Wake {
        let pointing = self.point_at.map(|at| at - cx.shell.now).filter(|wait| *wait > 0.0);
        let demo = self.cards.first().map_or(Wake::Never, |card| card.wake(cx));
        demo.sooner(pointing.map_or(Wake::Never, Wake::After))
    }

    pub fn add_card(&self, ui: &mut Ui<Action>, game: &Game, layout: &Layout) {
        let (Some(card), cx) = (self.cards.first(), ui.cx) else { return };
        let text = card.rule.sentence(cx);
        let RuleLayout { panels, demo, words, style, button } = RuleLayout::of(&text, layout, cx);
        panels.into_iter().for_each(|panel| ui.panel(panel));
        card.draw(ui, demo, cx);
        ui.button(button, Action::NextCard.button(game, cx).primary(true), Action::NextCard);
        ui.paragraph(&text, words, style);
    }
}

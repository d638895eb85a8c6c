//! What an author says to the player before a level, and after it is won.

use macroquad::math::Rect;

use super::words::title_of;
use crate::app::context::{Context, Ui};
use crate::app::report::Report;
use crate::app::route::Route;
use crate::game::{Game, Mode};
use crate::gui::art::icons;
use crate::gui::draw::{TextStyle, ink};
use crate::gui::layout::{Cut, GAP, MARGIN, RADIUS, ROW};
use crate::gui::widgets::Button;
use crate::gui::{Event, Screen, Style};
use crate::text::{Message, printable, printable_lines};

/// A message with its author's name.
#[derive(Clone)]
pub struct AuthorNote {
    /// The name of the level or the pack that it belongs to.
    title: String,
    lines: Vec<String>,
    author: Option<String>,
}

impl AuthorNote {
    fn new(title: &str, text: Option<&String>, author: Option<&String>) -> Option<Self> {
        Some(Self {
            title: title.to_owned(),
            lines: printable_lines(text?),
            author: author.cloned(),
        })
    }

    fn signature(&self, cx: &Context) -> Option<String> {
        Some(cx.say(&Message::new("pack.signature").with("author", self.author.as_ref()?)))
    }

    /// On paper at the top of `column`, however long it is.
    pub fn draw<A>(&self, ui: &mut Ui<A>, column: &mut Rect) {
        let art = ui.cx.art();
        let (style, signature) = (TextStyle::body(ink::ON_GOLD), self.signature(ui.cx));
        // A greeting is centred, and anything longer reads better flush left.
        let width = column.w - 2.0 * MARGIN;
        let is_greeting = self.lines.iter().all(|line| style.wrap(line, width, art).len() <= 2);
        let style = if is_greeting { style.centred() } else { style };
        let lines = self.lines.iter().map(|line| (line.as_str(), style));
        let signed = signature.iter().flat_map(|name| [("", style), (name, style.bold().right())]);
        let lines: Vec<_> = lines.chain(signed).collect();
        let height =
            |(text, style): &(&str, TextStyle)| style.height(text, width, art).max(1.25 * GAP);
        let paper = column.row(lines.iter().map(height).sum::<f32>() + 2.0 * MARGIN);
        ui.gradient(paper, RADIUS, ink::TILE_TOP, ink::TILE_BOTTOM);
        ui.outline(paper, RADIUS, 1.5, ink::TILE_SIDE);
        let mut inside = paper.inset(MARGIN, MARGIN);
        for line @ (text, style) in &lines {
            ui.paragraph(text, inside.take_top(height(line)), *style);
        }
    }
}

/// The notes as a screen reader says them.
pub fn spoken(author_notes: &[AuthorNote], cx: &Context) -> String {
    let whole = |note: &AuthorNote| note.lines.iter().cloned().chain(note.signature(cx)).collect();
    author_notes.iter().flat_map::<Vec<_>, _>(whole).collect::<Vec<_>>().join("\n")
}

/// A game's notes: its level's, inside its pack's.
#[derive(Default)]
pub struct AuthorNotes {
    pub before: Vec<AuthorNote>,
    pub after: Vec<AuthorNote>,
}

impl AuthorNotes {
    pub fn of(game: &Game, cx: &mut Context) -> Self {
        let (level, title) = (game.level(), title_of(game, cx));
        let own =
            |text: &Option<String>| AuthorNote::new(&title, text.as_ref(), level.author.as_ref());
        let (mut opening, mut closing) = (None, None);
        if let Mode::Set { id, index, count, .. } = game.mode()
            && let (is_first, is_last) = (*index == 0, index.saturating_add(1) == *count)
            && (is_first || is_last)
            && let Some(set) = cx.store.entry(id).map(|entry| entry.set)
        {
            let (cover, author) = (&set.cover, set.cover.author.as_ref().or(level.author.as_ref()));
            opening = AuthorNote::new(&set.name, cover.intro.as_ref().filter(|_| is_first), author);
            closing = AuthorNote::new(&set.name, cover.outro.as_ref().filter(|_| is_last), author);
        }
        let both =
            |author_notes: [Option<AuthorNote>; 2]| author_notes.into_iter().flatten().collect();
        Self {
            before: both([opening, own(&level.intro)]),
            after: both([own(&level.outro), closing]),
        }
    }
}

/// Shows the notes that come before a game. It hides the board, whose clock has not started.
pub struct Intro {
    pub author_notes: Vec<AuthorNote>,
    pub world: &'static str,
}

impl Screen<Context> for Intro {
    /// Start.
    type Action = ();

    fn route(&self, _cx: &Context) -> Route {
        Route::Intro
    }

    fn style(&self) -> Style {
        Style::in_world(self.world)
    }

    fn view(&self, ui: &mut Ui<()>) {
        let (cx, style) = (ui.cx, TextStyle::heading(ui.theme.text).centred());
        ui.card(420.0, |ui, column| {
            for note in &self.author_notes {
                ui.prose(column, &printable(&note.title), style);
                note.draw(ui, column);
                column.take_top(GAP);
            }
            let start = Button::new("start", cx.text("app.start")).icon(icons::PLAY);
            ui.button(column.row(ROW + 4.0), start.primary(true), ());
        });
    }

    fn act(&mut self, (): (), cx: &mut Context) {
        cx.pop();
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        match event {
            // Leaves the game too.
            Event::Back => {
                cx.pop();
                cx.pop();
            }
            _ => return false,
        }
        true
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.announce(&spoken(&self.author_notes, cx));
    }

    fn report(&self, report: &mut Report, cx: &Context) {
        report.message = Some(spoken(&self.author_notes, cx));
    }
}

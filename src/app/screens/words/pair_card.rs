//! Making or changing one pair. Each side can be typed, or be an emoji or a photo.

use macroquad::math::Rect;

use super::face_button::FaceButton;
use crate::app::board::faces::Face;
use crate::app::context::{Context, Ui};
use crate::app::report::Report;
use crate::app::route::Route;
use crate::app::widgets::dialogs::Prompt;
use crate::app::widgets::emoji_picker::EmojiPicker;
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, ROW};
use crate::gui::widgets::Button;
use crate::gui::{Event, Screen, Style, Wake};
use crate::level::{Picture, WordPair};
use crate::platform::{Key, OpenedFile};

/// How often to look for a photo, in seconds. On the desktop its coming brings no frame.
const POLL_SECONDS: f64 = 0.05;

pub enum Action {
    AskText(usize),
    AskEmoji(usize),
    AskPhoto(usize),
    Typed(usize, String),
    Set(usize, Picture),
    Done,
    /// Done, and a new pair follows.
    Another,
    Remove,
    Cancel,
}

/// What the card closed with.
pub enum Outcome {
    Kept { pair: WordPair, wants_another: bool },
    Removed,
}

type OnClose = Box<dyn Fn(Outcome, &mut Context)>;

pub struct PairCard {
    faces: [Option<Picture>; 2],
    /// The pair that it changes. A new one has none.
    original: Option<WordPair>,
    /// The side that a photo goes to.
    photo_side: usize,
    is_shrinking: bool,
    on_close: OnClose,
}

impl PairCard {
    /// With no `pair` it makes a new one. Unless it is cancelled, it closes and calls `on_close`.
    pub fn new(pair: Option<WordPair>, on_close: impl Fn(Outcome, &mut Context) + 'static) -> Self {
        Self {
            faces: pair.clone().map(|pair| pair.faces.map(Some)).unwrap_or_default(),
            original: pair,
            photo_side: 1,
            is_shrinking: false,
            on_close: Box::new(on_close),
        }
    }

    /// With the sides that its route gave before a reload.
    pub fn with_sides(self, sides: [String; 2]) -> Self {
        Self { faces: sides.map(|side| Picture::read_face(&side).ok()), ..self }
    }

    fn pair(&self) -> Option<WordPair> {
        let [first, second] = self.faces.clone();
        Some(WordPair { faces: [first?, second?] }).filter(|_| !self.is_shrinking)
    }

    fn empty_side(&self) -> Option<usize> {
        self.faces.iter().position(Option::is_none)
    }

    fn close(&self, wants_another: bool, cx: &mut Context) {
        cx.pop();
        if let Some(pair) = self.pair() {
            (self.on_close)(Outcome::Kept { pair, wants_another }, cx);
        }
    }

    fn add_side(&self, ui: &mut Ui<Action>, mut row: Rect, side: usize) {
        let (cx, number) = (ui.cx, side + 1);
        let mut tool = || row.take_right(ROW + GAP).take_right(ROW).middle(ROW, ROW);
        let (photo, emoji) = (tool(), tool());
        let face = self.faces[side].as_ref();
        FaceButton { id: format!("type-{number}"), side, face }.add(ui, row, Action::AskText(side));
        let button = Button::new(format!("emoji-{number}"), cx.text("words.emoji")).blank();
        ui.button(emoji, button, Action::AskEmoji(side));
        ui.picture(Face::Picture('😀'), emoji.center(), 26.0, 1.0);
        let button = Button::new(format!("photo-{number}"), cx.text("words.photo"));
        ui.button(photo, button.icon_only(icons::PHOTO), Action::AskPhoto(side));
    }

    fn shrink(&mut self, files: &[OpenedFile], cx: &mut Context) {
        // Any that wait were meant for a screen that has closed.
        cx.assets.shrunk_photos.clear();
        cx.platform.shrink_photos(&files[..files.len().min(1)]);
        self.is_shrinking = true;
    }
}

/// The dialog that asks for the text of a face.
pub fn face_prompt(
    side: usize,
    text: &str,
    on_accept: impl Fn(String, &mut Context) + 'static,
    cx: &Context,
) -> Prompt {
    Prompt::new(cx.text(["words.first-face", "words.second-face"][side]), text, on_accept)
}

fn side_prompt(side: usize, text: &str, cx: &Context) -> Prompt {
    face_prompt(side, text, move |text, cx| cx.answer(Action::Typed(side, text)), cx)
}

impl Screen<Context> for PairCard {
    type Action = Action;

    fn route(&self, _cx: &Context) -> Route {
        let written = |face: &Option<Picture>| face.iter().map(Picture::to_string).collect();
        Route::WordPair {
            original: self.original.clone(),
            sides: self.faces.each_ref().map(written),
        }
    }

    fn style(&self) -> Style {
        // A phone may drop the page while its camera takes the photo for one side.
        Style { takes_text: true, outlasts_reload: true, ..Style::overlay() }
    }

    fn view(&self, ui: &mut Ui<Action>) {
        let (cx, is_whole) = (ui.cx, self.pair().is_some());
        ui.card(400.0, |ui, column| {
            for side in [0, 1] {
                self.add_side(ui, column.row(ROW + 14.0), side);
            }
            if self.is_shrinking {
                let style = TextStyle::caption(ui.theme.muted).centred();
                ui.prose(column, cx.text("picture.adding"), style);
            }
            let other = if self.original.is_none() {
                let button = Button::new("another", cx.text("words.another")).icon(icons::PLUS);
                (button.enabled(is_whole), Action::Another)
            } else {
                (Button::new("remove", cx.text("app.remove")).icon(icons::TRASH), Action::Remove)
            };
            ui.buttons(column.row(ROW), [other]);
            let done = Button::new("accept", cx.text("app.ok")).enabled(is_whole).primary(is_whole);
            let cancel = Button::new("cancel", cx.text("app.cancel"));
            ui.buttons(column.row(ROW), [(cancel, Action::Cancel), (done, Action::Done)]);
        });
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::AskText(side) => {
                let text =
                    if let Some(Picture::Text(text)) = &self.faces[side] { text } else { "" };
                cx.push(side_prompt(side, text, cx));
            }
            Action::AskEmoji(side) => {
                cx.push(EmojiPicker::new(move |emoji, cx| cx.answer(Action::Set(side, emoji))));
            }
            Action::AskPhoto(side) => {
                self.photo_side = side;
                cx.platform.pick_photos();
            }
            Action::Typed(_, text) if text.trim().is_empty() => {}
            Action::Typed(side, text) => match Picture::read_face(&text) {
                Ok(face) => self.faces[side] = Some(face),
                Err(cause) => {
                    // The text is offered again, to be shortened and not typed anew.
                    cx.complain(cause);
                    cx.push(side_prompt(side, &text, cx));
                }
            },
            Action::Set(side, face) => self.faces[side] = Some(face),
            Action::Done => self.close(false, cx),
            Action::Another => self.close(true, cx),
            Action::Remove => {
                cx.pop();
                (self.on_close)(Outcome::Removed, cx);
            }
            Action::Cancel => cx.pop(),
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        match event {
            Event::Back => self.close(false, cx),
            Event::Files(files) => self.shrink(files, cx),
            Event::Paste(text) => {
                self.act(Action::Typed(self.empty_side().unwrap_or(1), text.to_owned()), cx);
            }
            Event::Key(Key::Char(first)) => {
                if let Some(side) = self.empty_side() {
                    cx.push(side_prompt(side, &first.to_string(), cx).continued());
                }
            }
            _ => return false,
        }
        true
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        if self.is_shrinking
            && let Some(shrunk) = cx.assets.shrunk_photos.pop_front()
        {
            self.is_shrinking = false;
            match shrunk.into_iter().next() {
                Some(Ok(photo)) => self.faces[self.photo_side] = Some(Picture::Photo(photo)),
                Some(Err(cause)) => cx.complain(cause),
                None => {}
            }
        }
        if self.is_shrinking { Wake::After(POLL_SECONDS) } else { Wake::Never }
    }

    fn report(&self, report: &mut Report, _cx: &Context) {
        let texts = self.faces.iter().map(|face| face.as_ref().map_or("", Picture::as_face_text));
        report.note("pair", texts.collect::<Vec<_>>());
    }
}

//! Asking for a line of text, or a message of several.

use macroquad::math::{Rect, vec2};

use super::message_field::Lines;
use crate::app::context::{Context, Ui};
use crate::app::report::Report;
use crate::app::route::Route;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, RADIUS, ROW};
use crate::gui::widgets::Button;
use crate::gui::{Event, Screen, Style};
use crate::platform::{Key, Question};

/// More characters than this on either side of the caret never fit the field.
const SHOWN: usize = 80;
const WIDTH: f32 = 420.0;

type OnAccept = Box<dyn Fn(String, &mut Context)>;

pub struct Prompt {
    title: &'static str,
    text: Vec<char>,
    /// `None` while all the text is selected, as it is at first.
    caret: Option<usize>,
    on_accept: OnAccept,
    /// Whether the platform shows the dialog.
    is_external: bool,
    is_multiline: bool,
}

impl Prompt {
    /// `on_accept` gets the text.
    pub fn new(
        title: &'static str,
        text: &str,
        on_accept: impl Fn(String, &mut Context) + 'static,
    ) -> Self {
        let on_accept = Box::new(on_accept);
        let text = text.chars().collect();
        Self { title, text, caret: None, on_accept, is_external: false, is_multiline: false }
    }

    /// Enter then starts a new line. The text is not selected, so one key cannot wipe it out.
    pub fn multiline(self, is_multiline: bool) -> Self {
        Self { is_multiline, caret: is_multiline.then_some(self.text.len()), ..self }
    }

    /// Typing goes on after the text, and does not replace it.
    pub fn continued(self) -> Self {
        Self { caret: Some(self.text.len()), ..self }
    }

    fn lines(&self, cx: &Context) -> Lines {
        // Less the card's margins and the field's.
        let width = WIDTH.min(cx.shell.size.x - 7.0 * GAP) - 3.0 * GAP;
        Lines::new(&self.text, TextStyle::body(cx.shell.theme.text), width, cx.art())
    }

    fn insert(&mut self, text: &str) {
        let range = self.caret.map_or(0..self.text.len(), |caret| caret..caret);
        // Tabs part the columns of pasted cells.
        let is_kept = |c: &char| !c.is_control() || self.is_multiline && matches!(c, '\n' | '\t');
        let typed: Vec<char> = text.chars().filter(is_kept).collect();
        self.caret = Some(range.start + typed.len());
        self.text.splice(range, typed);
    }

    fn draw_field(&self, ui: &mut Ui<bool>, rect: Rect) {
        let art = ui.cx.art();
        let (theme, inside) = (ui.theme, rect.inset(1.5 * GAP, GAP));
        ui.area(rect, "text", self.title);
        ui.fill(rect, RADIUS, theme.well);
        ui.outline(rect, RADIUS, 2.0, theme.focus);
        if self.is_multiline {
            return self.lines(ui.cx).draw(ui, inside, self.caret, theme);
        }
        let (style, caret) = (TextStyle::body(theme.text), self.caret.unwrap_or(self.text.len()));
        let before: String = self.text[caret.saturating_sub(SHOWN)..caret].iter().collect();
        let after: String = self.text[caret..].iter().take(SHOWN).collect();
        let at = vec2(inside.x + style.width(&before, art).min(inside.w - GAP), inside.center().y);
        let clip = ui.set_clip(Some(inside.inset(-2.0, 0.0)));
        let left = if self.caret.is_none() { inside.x } else { at.x };
        let colour = theme.focus.with_alpha(if left < at.x { 0.35 } else { 1.0 });
        ui.fill(Rect::new(left - 1.0, at.y - 11.0, at.x - left + 2.0, 22.0), 1.0, colour);
        ui.text(&before, at, style.right());
        ui.text(&after, at, style);
        ui.set_clip(clip);
    }

    fn press_key(&mut self, key: Key, cx: &mut Context) -> bool {
        let end = self.text.len();
        match (key, self.caret) {
            (Key::Enter, _) if self.is_multiline && !self.is_external => self.insert("\n"),
            (Key::Up | Key::Down, Some(caret)) if self.is_multiline => {
                let step = if key == Key::Up { -1 } else { 1 };
                self.caret = Some(self.lines(cx).caret_below(caret, step));
            }
            (Key::Enter, _) => self.act(true, cx),
            (Key::Char(character), _) => self.insert(&character.to_string()),
            (Key::Command('a'), _) => self.caret = None,
            (Key::Backspace | Key::Delete, None) => self.insert(""),
            (Key::Backspace, Some(caret @ 1..)) => {
                self.text.remove(caret - 1);
                self.caret = Some(caret - 1);
            }
            (Key::Delete, Some(caret)) if caret < end => drop(self.text.remove(caret)),
            (Key::Left, Some(caret)) => self.caret = Some(caret.saturating_sub(1)),
            (Key::Right, Some(caret)) => self.caret = Some(end.min(caret + 1)),
            (Key::Left | Key::Home, _) => self.caret = Some(0),
            (Key::Right | Key::End, _) => self.caret = Some(end),
            _ => return key == Key::F1,
        }
        true
    }

    fn paste(&mut self, text: &str) -> bool {
        self.insert(text);
        true
    }
}

impl Screen<Context> for Prompt {
    /// Whether to accept the text.
    type Action = bool;

    fn route(&self, _cx: &Context) -> Route {
        Route::Prompt
    }

    fn style(&self) -> Style {
        Style { takes_text: true, ..Style::overlay() }
    }

    fn view(&self, ui: &mut Ui<bool>) {
        let (cx, style) = (ui.cx, TextStyle::heading(ui.theme.text));
        if self.is_external {
            ui.area(cx.shell.window(), "text", self.title);
            return;
        }
        ui.card(WIDTH, |ui, column| {
            ui.label(self.title, column.row(32.0), style);
            let tall = (cx.shell.size.y - 4.0 * ROW).min(170.0);
            self.draw_field(ui, column.row(if self.is_multiline { tall } else { ROW }));
            column.take_top(GAP / 2.0);
            let accept = Button::new("accept", cx.text("app.ok")).primary(true);
            ui.buttons(
                column.row(ROW),
                [(Button::new("cancel", cx.text("app.cancel")), false), (accept, true)],
            );
        });
    }

    fn act(&mut self, is_accepted: bool, cx: &mut Context) {
        cx.pop();
        if is_accepted {
            (self.on_accept)(self.text.iter().collect(), cx);
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        match event {
            // A message takes long to write, so only Cancel drops it. The platform's dialog sees to its own.
            Event::Back => self.act(self.is_multiline && !self.is_external, cx),
            Event::Key(key) => return self.press_key(key, cx),
            Event::Paste(text) => return self.paste(text),
            _ => return false,
        }
        true
    }

    fn enter(&mut self, cx: &mut Context) {
        let text: String = self.text.iter().collect();
        let question = Question {
            title: self.title,
            text: &text,
            accept: cx.text("app.ok"),
            cancel: cx.text("app.cancel"),
            is_multiline: self.is_multiline,
            is_selected: self.caret.is_none(),
        };
        self.is_external = cx.platform.ask(&question);
        // Its answer is the whole text.
        self.caret.take_if(|_| self.is_external);
    }

    fn report(&self, report: &mut Report, _cx: &Context) {
        report.note("text", self.text.iter().collect::<String>());
    }
}

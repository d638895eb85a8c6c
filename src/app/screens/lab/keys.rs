//! The lab's keys: what they do, and the card that lists them.

use super::action::Action;
use super::setup::Tab;
use crate::app::context::{Context, Ui};
use crate::app::route::Route;
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, ROW};
use crate::gui::widgets::Button;
use crate::gui::{Screen, Seek, Style};
use crate::platform::Key;

/// Each row's keys, and the name of the text that says what they do.
const KEYS: [(&str, &str); 9] = [
    ("1  2  3  4", "lab.keys.tab"),
    ("←↑→↓", "lab.keys.move"),
    ("Enter", "lab.keys.paint"),
    ("P", "lab.keys.run"),
    (",  .", "lab.keys.step"),
    ("R  End", "lab.keys.jump"),
    ("[  ]", "lab.keys.speed"),
    ("-  +", "lab.keys.zoom"),
    ("O", "lab.keys.open"),
];

pub fn shortcut(key: Key) -> Option<Action> {
    Some(match key {
        Key::Char(digit @ '1'..='4') => Action::Show(Tab::ALL[digit as usize - '1' as usize]),
        Key::Char('r' | 'R') => Action::Seek(Seek::Start),
        Key::Char('o' | 'O') | Key::Command('o') => Action::OpenMap,
        Key::Char('?') | Key::F1 => Action::ShowKeys,
        _ => Action::Seek(Seek::of_key(key)?),
    })
}

pub struct KeyCard;

impl Screen<Context> for KeyCard {
    type Action = ();

    fn route(&self, _cx: &Context) -> Route {
        Route::LabKeys
    }

    fn style(&self) -> Style {
        Style::overlay()
    }

    fn view(&self, ui: &mut Ui<()>) {
        let (cx, theme) = (ui.cx, ui.theme);
        ui.card(360.0, |ui, column| {
            let mut top = column.row(ROW);
            let done = Button::new("done", cx.text("lab.done")).icon_only(icons::CHECK);
            ui.button(top.take_right(ROW), done.primary(true), ());
            ui.label(cx.text("lab.keys"), top, TextStyle::heading(theme.text));
            for (keys, meaning) in KEYS {
                ui.shortcut(column.take_top(36.0).inset(0.0, 2.0), keys, cx.text(meaning));
            }
            column.take_top(GAP);
            ui.prose(column, cx.text("lab.keys.pointer"), TextStyle::caption(theme.muted));
        });
    }

    fn act(&mut self, (): (), cx: &mut Context) {
        cx.pop();
    }

    fn enter(&mut self, cx: &mut Context) {
        for (keys, meaning) in KEYS {
            cx.announce(&format!("{keys}: {}.", cx.text(meaning)));
        }
    }
}

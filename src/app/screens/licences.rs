//! The licences of the art, fonts and libraries in the game, from `NOTICES.txt`.

use crate::app::context::{Context, Ui};
use crate::app::route::Route;
use crate::gui::art::Art;
use crate::gui::art::{icons, typeset};
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};
use crate::gui::widgets::Button;
use crate::gui::{Screen, Wake};
use crate::platform::Notices;

/// What starts each section of the file.
const RULE: &str = "\n========================================\n";
const WIDTH: f32 = 640.0;

/// One licence, and the screen that shows it.
#[derive(Clone)]
pub struct Licence {
    /// What it covers, with commas between.
    works: String,
    paragraphs: Vec<String>,
}

impl Licence {
    fn all_in(file: &str) -> Vec<Self> {
        let file = format!("\n{}", file.replace('\r', ""));
        let sections = file.split(RULE).skip(1).map(|text| {
            let (works, text) = text.split_once('\n')?;
            // The lines were broken for a terminal's width.
            let paragraphs = text.trim().split("\n\n").map(|lines| lines.replace('\n', " "));
            Some(Self { works: works.to_owned(), paragraphs: paragraphs.collect() })
        });
        sections.flatten().collect()
    }

    /// The works that fit in `width`, and a count of the rest.
    fn title(&self, width: f32, style: TextStyle, art: &Art) -> String {
        if style.width(&self.works, art) <= width {
            return self.works.clone();
        }
        let start = typeset::fitting(&self.works, style.bold, width / style.size - 3.0, &art.fonts);
        let shown = start.rsplit_once(", ").map_or_else(
            || self.works.split(", ").next().unwrap_or_default(),
            |(whole_names, _)| whole_names,
        );
        match self.works[shown.len()..].matches(", ").count() {
            0 => shown.to_owned(),
            rest => format!("{shown} +{rest}"),
        }
    }
}

impl Screen<Context> for Licence {
    type Action = ();

    fn route(&self, _cx: &Context) -> Route {
        Route::Licence
    }

    fn view(&self, ui: &mut Ui<()>) {
        let (cx, theme) = (ui.cx, ui.theme);
        let (_, body) = ui.header(cx.text("app.licences"));
        ui.scroll(body, WIDTH, |ui, column| {
            ui.prose(column, &self.works, TextStyle::body(theme.accent).bold());
            for paragraph in &self.paragraphs {
                ui.prose(column, paragraph, TextStyle::caption(theme.text));
            }
        });
    }

    fn act(&mut self, (): (), _cx: &mut Context) {}

    fn enter(&mut self, cx: &mut Context) {
        cx.announce(&self.paragraphs.join(" "));
    }
}

/// The list of licences. A page fetches them only when this opens.
pub enum Licences {
    Loading,
    Unavailable,
    Listed(Vec<Licence>),
}

impl Licences {
    fn load(&mut self, cx: &mut Context) {
        if matches!(self, Self::Loading) {
            *self = match cx.platform.notices() {
                Notices::Coming => return,
                Notices::Unavailable => Self::Unavailable,
                Notices::Here(file) => Self::Listed(Licence::all_in(&file)),
            };
            cx.announce(cx.text(self.summary()));
        }
    }

    /// The key of the text at the top.
    fn summary(&self) -> &'static str {
        match self {
            Self::Loading => "app.licences.loading",
            Self::Unavailable => "app.licences.unavailable",
            Self::Listed(_) => "app.licences.about",
        }
    }
}

impl Screen<Context> for Licences {
    /// The index of the one to show.
    type Action = usize;

    fn route(&self, _cx: &Context) -> Route {
        Route::Licences
    }

    fn view(&self, ui: &mut Ui<usize>) {
        let (cx, theme) = (ui.cx, ui.theme);
        let (_, body) = ui.header(cx.text("app.licences"));
        let licences = if let Self::Listed(licences) = self { &licences[..] } else { &[] };
        ui.scroll(body, WIDTH, |ui, column| {
            let style = TextStyle::body(theme.text);
            ui.prose(column, cx.text(self.summary()), TextStyle::body(theme.muted));
            for (index, licence) in licences.iter().enumerate() {
                let row = column.row(ROW);
                let button = Button::new(format!("licence-{index}"), &licence.works);
                ui.button(row, button.blank(), index);
                if ui.shows(row) {
                    let mut inside = row.inset(MARGIN, 0.0);
                    let arrow = inside.take_right(2.0 * GAP).center();
                    ui.icon(icons::STEP_FORWARD, arrow, 18.0, theme.muted);
                    ui.label(&licence.title(inside.w, style, cx.art()), inside, style);
                }
            }
        });
    }

    fn act(&mut self, index: usize, cx: &mut Context) {
        if let Self::Listed(licences) = self {
            cx.push(licences[index].clone());
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        self.load(cx);
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        self.load(cx);
        Wake::Never
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_notices_cover_the_art_the_fonts_and_the_libraries() {
        let licences = Licence::all_in(include_str!("../../../NOTICES.txt"));
        for (work, words) in [
            ("Lianliankan", "Permission is hereby granted"),
            ("Twemoji", "creativecommons.org/licenses/by/4.0"),
            ("Noto Sans", "SIL OPEN FONT LICENSE"),
            ("Droid Sans Fallback", "The Android Open Source Project"),
            ("macroquad", "Fedor Logachev"),
        ] {
            let covers = |licence: &&Licence| licence.works.split(", ").any(|name| name == work);
            assert!(
                licences.iter().find(covers).unwrap().paragraphs.join(" ").contains(words),
                "{work}"
            );
        }
    }
}

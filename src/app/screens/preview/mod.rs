//! Screens that show a file as it was read, so that the player can correct the reading.

mod symbols;
mod words;

use macroquad::math::Rect;

use self::symbols::SymbolPreview;
use self::words::WordPreview;
use crate::app::context::{Context, Ui};
use crate::app::level_files::Remarks;
use crate::app::opening::files::{open_file, play_set};
use crate::app::opening::links::open_link;
use crate::app::route::Route;
use crate::app::widgets::dialogs::Prompt;
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};
use crate::gui::widgets::Button;
use crate::level::{LevelError, LevelFile, LevelSet, Share, SymbolBoard, WordTable};
use crate::platform::OpenedFile;
use crate::room::Invitation;

const WIDTH: f32 = 640.0;

/// A file whose reading the player should see before it is used.
pub struct Preview {
    /// The file, less its bytes.
    file: OpenedFile,
    content: Content,
}

enum Content {
    Symbols(SymbolBoard),
    Words(WordTable),
}

impl Preview {
    /// `None` for a file that can be read in only one way, or in none.
    pub fn of(file: &OpenedFile) -> Option<Self> {
        let bytes = file.bytes.as_ref().ok()?;
        let content = match WordTable::of_file(&file.name, bytes) {
            Some(table) => Content::Words(table),
            None => Content::Symbols(SymbolBoard::doubtful(&file.name, bytes)?),
        };
        let file = OpenedFile { name: file.name.clone(), bytes: Ok(Vec::new()), ..*file };
        Some(Self { file, content })
    }

    /// Whether it cannot well be used as it was read.
    pub fn needs_a_choice(&self) -> bool {
        match &self.content {
            Content::Symbols(_) => true,
            Content::Words(table) => table.load().is_err(),
        }
    }

    pub fn is_word_list(&self) -> bool {
        matches!(self.content, Content::Words(_))
    }

    /// Shows it, with Play as the next step.
    pub fn show(self, cx: &mut Context) {
        self.push(None, cx);
    }

    /// Shows it on the way to something else. It closes, and then calls `on_accept`.
    pub fn show_for(self, on_accept: impl Fn(LevelSet, &mut Context) + 'static, cx: &mut Context) {
        self.push(Some(Box::new(on_accept)), cx);
    }

    fn push(self, on_accept: Option<OnAccept>, cx: &mut Context) {
        let next = NextStep { file: self.file, on_accept };
        match self.content {
            Content::Symbols(board) => cx.push(SymbolPreview::new(board, next)),
            Content::Words(table) => cx.push(WordPreview::new(table, next)),
        }
    }
}

/// Asks for a list or a board in a box, since a phone can paste nowhere else.
pub fn ask_for_list(cx: &mut Context) {
    let open = |text: String, cx: &mut Context| {
        let file = OpenedFile::new(cx.text("store.pasted"), Ok(text.clone().into()));
        match text.trim() {
            "" => {}
            link if Share::is_code(link) || Invitation::is_in(link) => open_link(link, cx),
            _ => open_file(&file, cx),
        }
    };
    cx.push(Prompt::new(cx.text("preview.paste-question"), "", open).multiline(true));
}

type OnAccept = Box<dyn Fn(LevelSet, &mut Context)>;

/// What becomes of the file once the player accepts its reading.
struct NextStep {
    file: OpenedFile,
    /// With none, it is played.
    on_accept: Option<OnAccept>,
}

impl NextStep {
    fn is_play(&self) -> bool {
        self.on_accept.is_none()
    }

    fn button(&self, is_enabled: bool, cx: &Context) -> Button {
        let button = if self.is_play() {
            Button::new("play", cx.text("preview.play")).icon(icons::PLAY)
        } else {
            Button::new("accept", cx.text("app.ok")).icon(icons::CHECK)
        };
        button.primary(is_enabled).enabled(is_enabled)
    }

    fn take(&self, reading: &Reading, cx: &mut Context) {
        let Ok((set, remarks)) = reading else { return };
        if let Some(on_accept) = &self.on_accept {
            cx.pop();
            on_accept(set.clone(), cx);
        } else {
            play_set(&self.file, set.clone(), None, remarks.clone(), cx);
        }
    }

    fn route(&self, is_word_list: bool) -> Route {
        Route::Preview { is_word_list, is_from_address: self.file.is_from_address }
    }
}

/// The levels as the player's choices now give them, and their warnings.
type Reading = Result<(LevelSet, Remarks), LevelError>;

fn reading(loaded: Result<LevelFile, LevelError>) -> Reading {
    let (file, mut remarks) = (loaded?, Remarks::default());
    let warnings = file.levels.iter().flatten().flat_map(|loaded| &loaded.warnings);
    warnings.for_each(|warning| remarks.warn(warning.clone()));
    Ok((file.into_set()?, remarks))
}

/// Takes the row for the buttons from the bottom of `body`. Notices stay above it.
fn take_footer<A>(ui: &mut Ui<A>, body: &mut Rect) -> Rect {
    let footer = body.take_bottom(ROW + 2.5 * GAP).inset(MARGIN, 0.0);
    ui.set_notice_area(body.inset(MARGIN, GAP).take_bottom(ROW));
    footer.middle(footer.w.min(WIDTH), ROW)
}

fn problem_style<A>(ui: &Ui<A>) -> TextStyle {
    TextStyle::body(ui.theme.bad).bold()
}

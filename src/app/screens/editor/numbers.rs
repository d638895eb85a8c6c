//! The level's numeric keys: how each is shown, stepped and typed.

use crate::app::context::Context;
use crate::app::widgets::results::clock;
use crate::board::{MAX_KINDS, MAX_SIDE};
use crate::draft::resize;
use crate::level::Level;
use crate::text::Message;

/// What one press adds to a time limit.
const TIME_STEP: f64 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    Cols,
    Rows,
    Kinds,
    Fuse,
    TimeLimit,
    TimeBonus,
    Hints,
    Shuffles,
    Seed,
}

impl Number {
    pub fn id(self) -> &'static str {
        ["cols", "rows", "kinds", "fuse", "time-limit", "time-bonus", "hints", "shuffles", "seed"]
            [self as usize]
    }

    pub fn label(self, cx: &Context) -> &'static str {
        cx.text(&format!("editor.{}", self.id()))
    }

    pub fn question(self, cx: &Context) -> &'static str {
        cx.text(&format!("editor.ask.{}", self.id()))
    }

    /// The least and the most. Seconds need not be whole.
    fn limits(self) -> (u64, u64) {
        match self {
            Self::Cols | Self::Rows => (1, MAX_SIDE as u64),
            Self::Kinds => (1, MAX_KINDS as u64),
            Self::Fuse => (1, u32::MAX.into()),
            Self::Seed => (0, u64::MAX),
            _ => (0, u32::MAX.into()),
        }
    }

    /// The value as one would type it, which is nothing for a key that is left out.
    pub fn typed(self, level: &Level) -> String {
        match self {
            Self::Cols => Some(level.shape.cols.to_string()),
            Self::Rows => Some(level.shape.rows.to_string()),
            Self::Kinds => level.kinds.map(|kinds| kinds.to_string()),
            Self::Fuse => level.shape.fuse.map(|moves| moves.to_string()),
            Self::TimeLimit => level.time_limit.map(|seconds| seconds.to_string()),
            Self::TimeBonus => Some(level.time_bonus.to_string()),
            Self::Hints => Some(level.hints.to_string()),
            Self::Shuffles => Some(level.shuffles.to_string()),
            Self::Seed => level.seed.map(|seed| seed.to_string()),
        }
        .unwrap_or_default()
    }

    pub fn shown(self, level: &Level, cx: &Context) -> String {
        match (self, self.typed(level)) {
            (_, text) if text.is_empty() => cx.text(&format!("editor.unset.{}", self.id())).into(),
            (Self::TimeLimit, text) if let Ok(seconds) = text.parse() => clock(seconds),
            (Self::TimeLimit | Self::TimeBonus, text) => {
                cx.say(&Message::new("editor.seconds").with("seconds", text))
            }
            (_, text) => text,
        }
    }

    /// What to type for one step less and one step more, where there is such a step.
    pub fn steps(self, level: &Level) -> [Option<String>; 2] {
        let (least, most) = self.limits();
        let unset = if self == Self::Kinds { level.dealt_kinds() as f64 } else { 0.0 };
        let now = self.typed(level).parse().unwrap_or(unset).min(most as f64);
        let step = if self == Self::TimeLimit { TIME_STEP } else { 1.0 };
        [(now / step).ceil() - 1.0, (now / step).floor() + 1.0].map(|steps| match steps * step {
            value if (least as f64..=most as f64).contains(&value) => Some(value.to_string()),
            // Below one kind comes the automatic number again.
            ..1.0 if self == Self::Kinds && level.kinds.is_some() => Some(String::new()),
            _ => None,
        })
    }

    pub fn set(self, level: &mut Level, text: &str) -> Result<(), Message> {
        let (text, (least, most)) = (narrow(text.trim()), self.limits());
        let whole = || {
            let number = text.parse().ok().filter(|number| (least..=most).contains(number));
            let wanted = Message::new("editor.not-whole").with("least", least).with("most", most);
            number.ok_or_else(|| wanted.with("text", &text))
        };
        let optional = || (!text.is_empty()).then(whole).transpose();
        let time =
            || seconds(&text).ok_or_else(|| Message::new("editor.not-time").with("text", &text));
        let (rows, cols) = (level.shape.rows, level.shape.cols);
        match self {
            Self::Cols => resize(&mut level.shape, rows, whole()? as usize),
            Self::Rows => resize(&mut level.shape, whole()? as usize, cols),
            Self::Kinds => level.kinds = optional()?.map(|kinds| kinds as usize),
            Self::Fuse => level.shape.fuse = Some(whole()? as u32),
            Self::TimeLimit => level.time_limit = Some(time()?).filter(|&seconds| seconds > 0.0),
            Self::TimeBonus => level.time_bonus = time()?,
            Self::Hints => level.hints = whole()? as u32,
            Self::Shuffles => level.shuffles = whole()? as u32,
            Self::Seed => level.seed = optional()?,
        }
        Ok(())
    }
}

/// A Chinese input method types full-width digits and stops.
fn narrow(text: &str) -> String {
    let plain = |character| match character {
        '。' | '．' => '.',
        '０'..='：' => char::from(b'0' + (character as u32 - '０' as u32) as u8),
        _ => character,
    };
    text.chars().map(plain).collect()
}

/// Reads `90`, `1.5` or `1:30`. Nothing is zero.
fn seconds(text: &str) -> Option<f64> {
    let (minutes, rest) = text.split_once(':').unwrap_or(("0", text));
    let rest = if text.is_empty() { 0.0 } else { rest.parse::<f64>().ok()? };
    let total = f64::from(minutes.parse::<u32>().ok()?) * 60.0 + rest;
    (rest >= 0.0 && total.is_finite()).then_some(total)
}

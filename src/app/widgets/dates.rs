//! Days as dates, and dates in words.

use jiff_core::civil::{Date, UnixEpochDay};

use crate::game::Day;
use crate::gui::Shell;
use crate::text::Message;

/// A day beyond any calendar, as a damaged save may hold, is taken as the first.
pub fn date_of(day: Day) -> Date {
    UnixEpochDay::new(day).map_or(jiff_core::civil::date(1970, 1, 1), UnixEpochDay::to_date)
}

pub fn day_of(date: Date) -> Day {
    date.to_unix_epoch_day().day()
}

/// `day` in the words of `key`, which may use the numbers `$year`, `$month` and `$day`.
fn written(key: &'static str, day: Day, cx: &Shell) -> String {
    let date = date_of(day);
    let message = Message::new(key).with("year", date.year()).with("month", date.month());
    cx.say(&message.with("day", date.day()))
}

/// Such as "26 December 2026".
pub fn full_date(day: Day, cx: &Shell) -> String {
    written("menu.date", day, cx)
}

pub fn day_and_month(day: Day, cx: &Shell) -> String {
    written("menu.day-and-month", day, cx)
}

pub fn month_and_year(day: Day, cx: &Shell) -> String {
    written("menu.month-and-year", day, cx)
}

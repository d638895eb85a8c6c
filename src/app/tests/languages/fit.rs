//! Gathers the texts that do not show as they should, so that one run reports them all.

use std::collections::BTreeMap;

use crate::app::tests::driver::Driver;
use crate::platform::Input;

/// Each fault, with where it was first seen.
#[derive(Default)]
pub struct Misfits(BTreeMap<String, String>);

impl Misfits {
    /// Checks the screen in use, as far as it is in sight.
    pub fn look(&mut self, driver: &mut Driver) {
        let (language, size) = (driver.app.cx.shell.language, driver.app.cx.shell.size);
        let canvas = driver.app.stack.view(&driver.app.cx).canvas;
        let letters = canvas.letters();
        let blank = letters.find("{$").and_then(|at| letters[at..].split_inclusive('}').next());
        let cut = canvas.cut_texts.iter().map(|text| format!("cut: {text}"));
        let outside = Some(canvas.letters_beyond(size.x)).filter(|text| !text.is_empty());
        let faults = cut
            .chain(outside.map(|text| format!("off the screen: {text}")))
            .chain(blank.map(|text| format!("not filled in: {text}")));
        let screen = driver.app.stack.screen().route(&driver.app.cx).name();
        for fault in faults {
            let fault = format!("{}, {fault}", language.tag());
            self.0.entry(fault).or_insert_with(|| format!("{screen} at {size}"));
        }
    }

    /// Likewise, scrolling to its end, since lists draw only the rows in sight.
    pub fn look_through(&mut self, driver: &mut Driver) {
        let range = driver.app.stack.view(&driver.app.cx).scrolling.map_or(0.0, |(_, range)| range);
        self.look(driver);
        for _ in 0..(range / 160.0).ceil() as usize {
            driver.app.input(Input::Wheel(-2.0));
            self.look(driver);
        }
    }

    #[track_caller]
    pub fn assert_none(self) {
        let lines: Vec<_> = self.0.iter().map(|(fault, at)| format!("{fault}  ({at})")).collect();
        assert!(lines.is_empty(), "\n{}", lines.join("\n"));
    }
}

//! Export and Import, and suggesting an export where the browser may erase what is stored.

use crate::app::context::Context;
use crate::app::widgets::dialogs::Confirm;
use crate::platform::OpenedFile;
use crate::store::{Backup, Export, Imported, Progress};
use crate::text::Message;

pub fn export(cx: &mut Context) {
    let Export { files, too_large } = cx.store.export();
    for (part, text) in (1..).zip(&files) {
        let suffix =
            if files.len() > 1 { format!("-{part}-of-{}", files.len()) } else { String::new() };
        cx.platform.save_file(&format!("lianliankan-progress{suffix}.json"), text);
    }
    if too_large > 0 {
        cx.complain(Message::new("store.left-out").with("count", too_large));
    }
}

pub fn read(file: &OpenedFile) -> Result<Backup, Message> {
    Backup::read(&file.name, file.bytes.as_ref().map_err(Clone::clone)?)
}

/// For backups that arrive unasked. `files` names them in the question.
pub fn ask_to_import(backups: Vec<Backup>, files: &str, cx: &mut Context) {
    let question = cx.say(&Message::new("store.import-question").with("files", files));
    cx.push(Confirm::new(question, cx.text("app.import"), |cx| import(backups, cx)));
}

pub fn import(backups: Vec<Backup>, cx: &mut Context) {
    let mut whole = Backup::default();
    backups.into_iter().for_each(|part| whole.append(part));
    let Imported { unreadable, unstored } = cx.store.import(&whole);
    cx.reload();
    // A long import must not use up the time that its notice is shown for.
    cx.shell.now = cx.platform.now().max(cx.shell.now);
    if unreadable > 0 {
        cx.complain(Message::new("store.partly-imported").with("count", unreadable));
    }
    if cx.store.has_unwritten() {
        cx.complain(Message::new("store.import-unsaved").with("count", unstored.max(1)));
    } else if unreadable == 0 {
        cx.inform(Message::new("store.imported"));
    }
}

/// Suggests an export once in a visit, when the player comes back to the menu with a new result.
pub struct ExportReminder {
    /// The progress when the visit began, until the suggestion has been made.
    at_start: Option<Progress>,
}

impl ExportReminder {
    pub fn new(cx: &Context) -> Self {
        Self { at_start: cx.system.may_evict.then(|| cx.store.progress().clone()) }
    }

    pub fn at_menu(&mut self, cx: &mut Context) {
        if !cx.shell.has_notice()
            && self.at_start.take_if(|before| *before != *cx.store.progress()).is_some()
        {
            cx.inform(Message::new("store.may-evict"));
        }
    }
}

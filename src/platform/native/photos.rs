//! Shrinks photos on another thread, since a large one takes longer than a frame.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use crate::photo;
use crate::platform::{Input, OpenedFile};
use crate::text::Message;

/// What shrinking needs of a file.
type Source = (String, Result<Vec<u8>, Message>);

pub struct Shrinker {
    sender: Sender<Input>,
    finished: Receiver<Input>,
}

impl Shrinker {
    pub fn new() -> Self {
        let (sender, finished) = mpsc::channel();
        Self { sender, finished }
    }

    pub fn start(&self, files: &[OpenedFile]) {
        let (sender, sources) = (self.sender.clone(), sources(files));
        thread::spawn(move || sender.send(shrink(sources)).ok());
    }

    pub fn poll(&self) -> Option<Input> {
        self.finished.try_recv().ok()
    }
}

/// Each file's name less its folders, and its bytes.
pub fn sources(files: &[OpenedFile]) -> Vec<Source> {
    let name = |path: &str| path.rsplit(['/', '\\']).next().unwrap_or(path).to_owned();
    files.iter().map(|file| (name(&file.name), file.bytes.clone())).collect()
}

pub fn shrink(sources: Vec<Source>) -> Input {
    let shrink = |(name, bytes): Source| photo::shrink(&bytes?).map_err(|flaw| flaw.of_file(&name));
    Input::Photos(sources.into_iter().map(shrink).collect())
}

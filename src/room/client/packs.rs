//! Fetching the host's packs. A client asks for one part at a time, so a slow line is never flooded,
//! and after a cut it goes on from where it was.

use std::rc::Rc;

use crate::level::Level;
use crate::room::pack::{MAX_PACK_BYTES, Pack, Part};
use crate::room::wire::Request;

#[derive(Debug, Default)]
pub struct Packs {
    loaded: Vec<Loaded>,
    download: Option<Download>,
}

#[derive(Debug)]
struct Loaded {
    id: u32,
    text: String,
    levels: Rc<[Level]>,
}

#[derive(Debug)]
struct Download {
    id: u32,
    text: String,
    has_asked: bool,
}

impl Packs {
    pub fn get(&self, id: u32) -> Option<Rc<[Level]>> {
        self.loaded.iter().find(|pack| pack.id == id).map(|pack| Rc::clone(&pack.levels))
    }

    /// Its file.
    pub fn text(&self, id: u32) -> Option<&str> {
        self.loaded.iter().find(|pack| pack.id == id).map(|pack| &*pack.text)
    }

    /// Drops the packs that are not `wanted`, and asks for more of the first that is missing.
    pub fn next_request(&mut self, wanted: [Option<u32>; 2]) -> Option<Request> {
        self.loaded.retain(|pack| wanted.contains(&Some(pack.id)));
        let id = wanted.into_iter().flatten().find(|id| self.get(*id).is_none())?;
        self.download.take_if(|download| download.id != id);
        let download =
            self.download.get_or_insert(Download { id, text: String::new(), has_asked: false });
        let has_asked = std::mem::replace(&mut download.has_asked, true);
        (!has_asked).then_some(Request::Fetch(id, download.text.len()))
    }

    /// The connection is new, so no answer is on its way.
    pub fn ask_again(&mut self) {
        self.download.iter_mut().for_each(|download| download.has_asked = false);
    }

    /// Returns `None` if the pack cannot be read.
    pub fn receive(&mut self, id: u32, part: &Part) -> Option<()> {
        let is_next = |it: &mut Download| (it.id, it.text.len()) == (id, part.offset);
        let Some(Download { mut text, .. }) = self.download.take_if(is_next) else {
            return Some(());
        };
        text += &part.text;
        if part.is_last || text.len() > MAX_PACK_BYTES {
            let Pack { text, levels, .. } = Pack::read(text)?;
            self.loaded.push(Loaded { id, text, levels: levels.into() });
        } else {
            self.download = Some(Download { id, text, has_asked: false });
        }
        Some(())
    }
}

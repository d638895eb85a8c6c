//! Where documents are kept.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Bytes by key. An error is its cause, in words.
pub trait Storage {
    /// Every key in use.
    fn keys(&self) -> Vec<String>;
    /// The value of `key`, or `None` if there is none.
    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, String>;
    /// Replaces the value of `key` whole, or not at all.
    fn write(&mut self, key: &str, text: &str) -> Result<(), String>;
    /// Like [`Storage::write`], for one of many values whose originals are in the player's own
    /// files. It need not wait for the disk.
    fn write_copy(&mut self, key: &str, text: &str) -> Result<(), String> {
        self.write(key, text)
    }
    /// Moves a value, byte for byte, to an unused key.
    fn rename(&mut self, key: &str, new_key: &str) -> Result<(), String>;
    /// Removes `key`, if it can.
    fn remove(&mut self, key: &str);
    /// Whether its room is a quota of the game's own, so that room just freed can be counted on.
    fn has_quota(&self) -> bool {
        false
    }
}

/// Storage that lasts as long as any clone of it does.
#[derive(Clone, Default)]
pub struct MemoryStorage(Rc<RefCell<BTreeMap<String, String>>>);

impl Storage for MemoryStorage {
    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }

    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.0.borrow().get(key).map(|text| text.clone().into_bytes()))
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), String> {
        self.0.borrow_mut().insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn rename(&mut self, key: &str, new_key: &str) -> Result<(), String> {
        let text = self.0.borrow_mut().remove(key).ok_or("no such key")?;
        self.write(new_key, &text)
    }

    fn remove(&mut self, key: &str) {
        self.0.borrow_mut().remove(key);
    }
}

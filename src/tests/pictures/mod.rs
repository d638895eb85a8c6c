//! A level's pictures, and the photos among them.

pub mod images;
mod key;
mod photos;

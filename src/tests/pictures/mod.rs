//! A level's pictures, and the photos among them.

mod images;
mod key;
mod photos;

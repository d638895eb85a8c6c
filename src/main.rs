//! The game and its commands.

fn main() {}

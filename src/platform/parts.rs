//! Parts are files that the build makes and that the game needs only sometimes, such as a world's
//! art. A page fetches them, and the desktop has them built in.

use include_dir::{Dir, include_dir};

static PARTS: Dir<'_> = include_dir!("$OUT_DIR/parts");

pub fn built_in(name: &str) -> Option<&'static [u8]> {
    Some(PARTS.get_file(name)?.contents())
}

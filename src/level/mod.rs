//! The level format and share codes.

//! One round of play, the modes, and what is stored.

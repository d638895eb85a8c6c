//! The dealer, the solver and the difficulty rating.

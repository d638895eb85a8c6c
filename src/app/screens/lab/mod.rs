//! The pathfinding lab: four experiments on one grid.

mod action;
mod chase;
mod crowd;
mod experiment;
mod input;
mod keys;
mod layout;
mod link;
mod link_board;
mod maze;
mod maze_results;
mod options;
mod painted;
mod projection;
mod route;
mod screen;
mod setup;
mod stage;
mod workbench;

pub use screen::{Lab, open_map};

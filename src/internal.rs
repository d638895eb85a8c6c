//! What the binary, the server, the benchmarks and the fuzz targets need. None of it is promised to
//! other programs. Each name is listed, since the compiler reports nothing exported as unused.

#[cfg(feature = "app")]
pub use crate::start::run;

pub mod board {
    pub use crate::board::{Heading, MAX_KINDS, Shape, Shift};
}
pub mod game {
    pub use crate::game::{Command, Game, Millis, Sequel};
    pub mod campaign {
        pub use crate::game::campaign::{Stage, stages};
    }
    pub mod race {
        pub use crate::game::race::{
            Act, COUNTDOWN, Entrant, Ghost, Item, LoggedAct, Race, RaceChoices, StopReason,
            Strength, Terms,
        };
    }
}
pub mod lab {
    pub use crate::lab::{
        Grid, Moves, Preset, Query, SLICE, Spot, Ties, read_map, read_map_middle, read_scenario,
    };
    pub mod crowd {
        pub use crate::lab::crowd::{Crowd, Failure, MAX_WALKERS, Planner, Status, Trip, Wait};
    }
    pub mod maze {
        pub use crate::lab::maze::{
            Algorithm, DEADLINE, Maze, Motion, Race, Summary, Tally, Trial, Walls,
        };
    }
    pub mod route {
        pub use crate::lab::route::{Method, Search, Walker, Waypoints, path_length};
    }
}
pub mod level {
    pub use crate::level::{LevelFile, Share, load, load_moves};
}
pub mod link {
    pub use crate::link::{MAX_TURNS, Visit, astar, bfs, scan};
}
pub mod photo {
    pub use crate::photo::{Flaw, PHOTO_SIDE, Photo};
    #[cfg(all(feature = "photos", not(target_arch = "wasm32")))]
    pub use crate::photo::{decode, shrink};
}
pub mod room {
    pub use crate::room::{
        Client, CloseReason, Code, ConnectionId, DealtRace, Delivery, Intent, Invitation,
        MAX_REQUEST_BYTES, Notice, Options, Pack, Problem, Replica, Request, Room, SocketCommand,
        Status, VERSION,
    };
}
pub mod rules {
    pub use crate::rules::Position;
}
pub mod solve {
    pub use crate::solve::{
        Dealer, Difficulty, Rating, SLICE, Size, Solver, Variation, deal, kinds_for, luby, rate,
        seed_for, shuffle,
    };
}
pub mod store {
    pub use crate::store::{Backup, MemoryStorage, Store, read_any};
}
pub mod text {
    pub use crate::text::{Language, Message};
}

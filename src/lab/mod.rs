//! The pathfinding lab: routes, crowds and the maze.

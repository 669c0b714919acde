//! Pac-Man in C, in the order in which a program meets it.

mod config;

mod game;

mod state;

mod monsters;

mod record;

mod autopilot;

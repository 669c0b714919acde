//! `pacman_term` and the C client, played in a pseudo-terminal.
#![cfg(unix)]

mod best_scores;
mod both;
mod c_screens;
mod c_style;
mod c_terminal;
mod client;
#[path = "../common/mod.rs"]
mod common;
mod job_control;
mod outside_bot;
mod pacman_term;
mod panels;
mod panic;
mod view;

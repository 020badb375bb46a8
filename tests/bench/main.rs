//! `cargo bench`: how long the window and the solver take.

mod commands;
mod frames;
mod invented;
mod patterns;
mod solver;

fn main() {
    divan::main();
}

//! `cargo bench`: how long the window and the solver take.

mod frames;
mod solver;

fn main() {
    divan::main();
}

//! `cargo bench`: how long the window and the solver take.

mod frames;

fn main() {
    divan::main();
}

//! `nimlab prove`.

use std::io::Write;

use clap::Args;
use itertools::Itertools;

use super::{BudgetArg, Failure, read, with_progress};
use crate::explain::{Choices, PROOFS, Proof, write_proof};
use crate::solve::Budget;

#[derive(Args)]
pub(super) struct ProveArgs {
    #[arg(help = format!("One of: {}", PROOFS.iter().map(|proof| proof.name).join(", ")))]
    name: String,
    /// The position to work it on. Without one, the proof uses an example of its own
    #[arg(allow_negative_numbers = true)]
    position: Vec<String>,
    #[command(flatten)]
    budget: BudgetArg,
}

impl ProveArgs {
    pub(super) fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let proof = read(&self.name, Proof::parse)?;
        let position = if self.position.is_empty() {
            proof.example()
        } else {
            read(&self.position.join(" "), str::parse)?
        };
        let solver = &mut self.budget.solver(Budget::DEFAULT)?;
        match with_progress(solver, |solver| proof.slides(&position, &Choices::new(), solver))? {
            Ok(slides) => Ok(out.write_all(write_proof(proof, &position, &slides).as_bytes())?),
            Err(misfit) => {
                let others =
                    Proof::fitting(&position, solver).iter().map(|proof| proof.name).join(", ");
                let others = if others.is_empty() {
                    others
                } else {
                    format!("\nProofs that fit this position: {others}")
                };
                Err(Failure::Unusable(format!(
                    "{misfit}\nTry: nimlab prove {} '{}'{others}",
                    proof.name,
                    proof.example()
                )))
            }
        }
    }
}

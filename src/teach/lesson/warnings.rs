//! What opens in a lesson file, but is probably not what its writer meant.

use super::Page;
use super::keys::{KeyFault, PageKeys};
use super::spelling::BACKSLASH;
use crate::analysis::Axis;
use crate::figure::words;
use crate::solve::Solver;

/// LaTeX's commands that start with n. Any other `\n` is taken to be a line break.
const LIKE_A_BREAK: [&str; 7] = ["ne", "neq", "neg", "not", "notin", "nu", "nmid"];

/// Whether text, as it stands in the file, has a LaTeX command that double quotes have broken.
fn has_broken_command(typed: &str) -> bool {
    let is_command = |rest: &str| {
        let word = rest.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
        LIKE_A_BREAK.contains(&word)
            || (word.len() > 1
                && word.starts_with(['t', 'b', 'f', 'r', 'e'])
                && word.chars().all(char::is_lowercase))
    };
    typed.starts_with('"') && typed.replace(r"\\", "").split('\\').skip(1).any(is_command)
}

impl PageKeys {
    /// `source` is the whole file, and `page` is what these keys were read as.
    pub(super) fn warnings(&self, page: &Page, source: &str, solver: &mut Solver) -> Vec<KeyFault> {
        let mut all = Vec::new();
        if let Some(unread) = &page.unread {
            let at = self.notation(unread.key).as_ref().map(|key| key.span().start);
            return at.map(|at| (at, unread.what_to_mend())).into_iter().collect();
        }
        if let (Some(key), Some(_), true) =
            (&self.position, &page.stored_position, page.activity.uses_position())
        {
            let full = words::both_ends(&page.position.to_string(), 200);
            all.push((
                key.span().start,
                format!("Saving will write this position in full, as {full}."),
            ));
        }
        for (key, text) in
            [(&self.text, &page.text), (&self.then, &page.then), (&self.notes, &page.notes)]
        {
            let Some(key) = key else { continue };
            let broken = has_broken_command(&source[key.span()]).then_some(BACKSLASH);
            all.extend(
                broken
                    .into_iter()
                    .chain(text.fault())
                    .chain(text.warning())
                    .map(|warning| (key.span().start, warning.to_owned())),
            );
        }
        let mut past = |at: usize, noun: &str, number: usize, count: usize| {
            if number > count {
                all.push((
                    at,
                    format!(
                        "There is no {noun} {number}: this page has {}.",
                        words::count(count, noun)
                    ),
                ));
            }
        };
        if let Some(part) = &self.part {
            past(part.span().start, "part", part.get_ref().get(), page.position.parts().len());
        }
        if let (Some(step), Some(argument)) = (&self.step, page.activity.argument())
            && let Some(count) = argument.length(&page.position, solver)
        {
            past(step.span().start, "step", step.get_ref().get().into(), count);
        }
        if let Some(axes) = &self.axes {
            let ([across, up], count) =
                (axes.get_ref().map(usize::from), Axis::all(&page.position).len());
            past(axes.span().start, "number", across.max(up), count.max(2));
            if across == up {
                all.push((axes.span().start, "The two axes must be different numbers.".into()));
            }
        }
        all
    }
}

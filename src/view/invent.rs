//! The editor of invented games. Its figure is the rule in words, over the moves from the position.

use kurbo::Size;

use crate::analysis::ReachOf;
use crate::figure::{Figure, Ink, paragraph, words};
use crate::view::settings::WIDTH;
use crate::view::{Drawn, NoFigure, Subject, ViewSettings};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct InventSettings;

impl ViewSettings for InventSettings {
    fn name(&self) -> &'static str {
        "invent"
    }

    fn title(&self) -> &'static str {
        "Invent a game"
    }

    fn figure(&self, subject: &mut Subject<'_>) -> Drawn<Figure> {
        let position = subject.position;
        let no_rule = || NoFigure::Unsuited("This position has no part, so it has no rule.".into());
        let part = position.parts().first().ok_or_else(no_rule)?;
        let rule = words::both_ends(&part.rules.in_words(), 900);
        let mut figure = paragraph(&rule.into(), Ink::Text.plain(17.0), WIDTH);
        let reach = subject.ask(ReachOf(part.clone(), position.ending()))?;
        figure.append(reach.figure(Size::new(WIDTH, 200.0), 0).0.trimmed(0.0), 14.0);
        Ok(figure)
    }
}

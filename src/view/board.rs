//! The position as it looks on the table, or its values in bundles.

use kurbo::Size;

use crate::analysis::{AidsOf, Shown};
use crate::draw::{Counters, Grouping, TableInput, Tabletop};
use crate::figure::Figure;
use crate::view::settings::WIDTH;
use crate::view::{Drawn, Subject, ViewSettings};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct BoardSettings {
    pub(crate) grouping: Grouping,
}

impl ViewSettings for BoardSettings {
    fn name(&self) -> &'static str {
        match self.grouping {
            Grouping::Piles => "board",
            Grouping::Bundles => "bundles",
            Grouping::Pairs => "pairs",
        }
    }

    fn title(&self) -> &'static str {
        match self.grouping {
            Grouping::Piles => "Board",
            Grouping::Bundles => "Bundles",
            Grouping::Pairs => "Bundles paired off",
        }
    }

    fn all() -> Vec<Self> {
        [Grouping::Piles, Grouping::Bundles, Grouping::Pairs]
            .map(|grouping| Self { grouping })
            .into()
    }

    fn figure(&self, subject: &mut Subject<'_>) -> Drawn<Figure> {
        subject.check_rows()?;
        let (position, rows) = (subject.position, subject.position.parts().len());
        if self.grouping != Grouping::Piles
            && let Shown::Open(values) =
                subject.solution()?.bundled(self.grouping == Grouping::Pairs)?
        {
            let counters = Counters::new(
                position,
                0..rows,
                &values,
                Size::new(WIDTH, 72.0 * rows.max(1) as f64),
            );

            let mut figure = counters.headings(18.0);
            figure.append(counters.figure(0..rows, self.grouping, |_| None), 0.0);
            return Ok(figure);
        }
        let table = Tabletop {
            shows_values: subject.ask(AidsOf(position.parts()))?,
            ..Tabletop::new(position)
        };
        let height = if position.has_boards() { 360.0 } else { 56.0 * rows.max(1) as f64 };
        let input = TableInput { layouts: subject.layouts.clone(), ..TableInput::default() };
        Ok(table.figure(Size::new(WIDTH, height), &input))
    }
}

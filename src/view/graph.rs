//! The game graph, labelled from the end backwards.

use kurbo::Size;

use crate::analysis::Labels;
use crate::explain::GraphOf;
use crate::figure::{Figure, Ink};
use crate::view::settings::WIDTH;
use crate::view::{Drawn, Subject, ViewKeys, ViewSettings};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct GraphSettings {
    pub(crate) labels: Labels,
    /// While the nodes are labelled one at a time, how many are done.
    pub(crate) filled: Option<usize>,
}

impl ViewSettings for GraphSettings {
    fn name(&self) -> &'static str {
        "graph"
    }

    fn title(&self) -> &'static str {
        "Game graph"
    }

    fn figure(&self, subject: &mut Subject<'_>) -> Drawn<Figure> {
        let room = Size::new(WIDTH, 420.0);
        let graph = subject.ask(GraphOf {
            start: subject.position.clone(),
            room,
            skipped: None,
            filled: self.filled,
        })?;
        let mut figure = graph.figure(self.labels, None);
        if !graph.is_whole {
            let which = if graph.has_more { "some of the moves" } else { "the moves" };
            let text = format!(
                "The whole graph is too large to draw. These are {which} from this position."
            );
            figure.label((WIDTH / 2.0, room.height + 18.0), text, Ink::Quiet.plain(13.0));
        }
        Ok(figure)
    }

    fn read(&mut self, keys: &ViewKeys) {
        self.labels = if keys.values { Labels::Values } else { Labels::Outcomes };
        self.filled = keys.filled.map(|filled| filled as usize);
    }

    fn keys(&self) -> ViewKeys {
        ViewKeys {
            values: self.labels == Labels::Values,
            filled: self.filled.map(|filled| filled as u64),
            ..ViewKeys::default()
        }
    }
}

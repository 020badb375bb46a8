//! All that the solver keeps of one game.

use std::sync::Arc;

use super::cycles::CycleMemo;
use super::dominoes::ShapeMemo;
use super::misere::GenusMemo;
use super::quotient::Quotients;
use super::rule_search::RuleMemo;
use super::search::Memo;
use super::square::Square;
use super::table::Table;
use crate::game::Rules;

#[derive(Clone)]
pub(super) struct Store {
    pub(super) table: Arc<Table>,
    pub(super) memo: Arc<Memo>,
    pub(super) rule_memo: Arc<RuleMemo>,
    pub(super) shapes: Arc<ShapeMemo>,
    pub(super) square: Arc<Square>,
    pub(super) cycles: Arc<CycleMemo>,
    pub(super) genera: Arc<GenusMemo>,
    pub(super) quotients: Arc<Quotients>,
    pub(super) last_used: u64,
}

/// Keeps whichever knows more. Returns whether that was `theirs`.
pub(super) fn keep_better<T, K: Ord>(ours: &mut Arc<T>, theirs: Arc<T>, rank: fn(&T) -> K) -> bool {
    let is_better = rank(&theirs) > rank(ours);
    if is_better {
        *ours = theirs;
    }
    is_better
}

impl Store {
    pub(super) fn new(rules: &Rules) -> Self {
        let table = Arc::new(Table::new(rules));
        Self {
            table,
            memo: Default::default(),
            rule_memo: Default::default(),
            shapes: Default::default(),
            square: Default::default(),
            cycles: Default::default(),
            genera: Default::default(),
            quotients: Default::default(),
            last_used: 0,
        }
    }

    pub(super) fn size_in_bytes(&self) -> usize {
        self.table.size_in_bytes()
            + self.memo.size_in_bytes()
            + self.rule_memo.size_in_bytes()
            + self.shapes.size_in_bytes()
            + self.square.size_in_bytes()
            + self.cycles.size_in_bytes()
            + self.genera.size_in_bytes()
            + self.quotients.size_in_bytes()
    }

    /// Returns whether there was anything to learn.
    pub(super) fn learn_from(&mut self, theirs: Self) -> bool {
        keep_better(&mut self.table, theirs.table, Table::knowledge)
            | keep_better(&mut self.memo, theirs.memo, Memo::size_in_bytes)
            | keep_better(&mut self.rule_memo, theirs.rule_memo, RuleMemo::size_in_bytes)
            | keep_better(&mut self.shapes, theirs.shapes, ShapeMemo::size_in_bytes)
            | keep_better(&mut self.square, theirs.square, Square::size_in_bytes)
            | keep_better(&mut self.cycles, theirs.cycles, CycleMemo::size_in_bytes)
            | keep_better(&mut self.genera, theirs.genera, GenusMemo::size_in_bytes)
            | keep_better(&mut self.quotients, theirs.quotients, Quotients::knowledge)
    }

    pub(super) fn forget_searches(&mut self) {
        self.memo = Default::default();
        self.rule_memo = Default::default();
        self.shapes = Default::default();
        self.cycles = Default::default();
        self.genera = Default::default();
    }
}

//! Going through the choices of a clause, a block at a time.

use smallvec::SmallVec;

use super::block::{BLOCK, BlockExpr};
use super::choices::{ChoiceLevel, Compiled};
use super::eval::eval;
use super::limit::LimitSearch;
use super::operator::{EvalFault, TOO_LARGE};
use super::term::{standing_for, when};
use super::{Expr, Letter, MoveChoices, Values};

/// The most choices that one clause may try in one position.
pub(crate) const MOST_CHOICES: u64 = 5_000_000;
/// The end of a range that has none.
const NO_END: i128 = i128::MAX / 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ChoiceFault {
    /// As it follows the name of the rule: "divides by zero when n = 1".
    Senseless(String),
    TooMany,
    /// Nothing limits this letter. The text says in which state: "n = 3".
    Unlimited(Letter, String),
}

/// What is left of one letter's range.
struct Remaining {
    next: i64,
    last: i64,
    /// A piece of the condition had a fault when it was tried out of its turn. Whether that counts
    /// is for the whole condition to say.
    is_doubtful: bool,
}

/// It can be restarted, so that a search allocates nothing for each position.
pub(crate) struct Walk<'a> {
    choices: &'a MoveChoices,
    values: Values,
    /// Only choices whose results start with these are wanted. Others may still come.
    aim: &'a [u64],
    is_fresh: bool,
    open: SmallVec<[Remaining; 4]>,
    /// The innermost letter's values, where a set lists them.
    members: Option<Box<dyn Iterator<Item = u64> + 'a>>,
    tried: u64,
    work: u64,
    /// The innermost letter's values, then a block for each result, then spare blocks.
    blocks: Vec<i64>,
    found: usize,
}

impl MoveChoices {
    pub(crate) fn walk(&self, values: Values) -> Walk<'_> {
        let tests = self.levels.iter().flat_map(|level| &level.tests);
        let blocks = tests.chain(&self.results).filter_map(|compiled| compiled.block.as_ref());
        let spare = 1 + blocks.map(BlockExpr::depth).max().unwrap_or(0);
        Walk {
            choices: self,
            values,
            aim: &[],
            is_fresh: true,
            open: SmallVec::new(),
            members: None,
            tried: 0,
            work: 0,
            blocks: vec![0; (1 + self.results.len() + spare) * BLOCK],
            found: 0,
        }
    }
}

/// Narrows a range to where `base + slope × k` is not negative.
fn narrow([first, last]: &mut [i128; 2], base: i128, slope: i128) -> Option<()> {
    match slope {
        0 if base < 0 => (*first, *last) = (1, 0),
        0 => {}
        1 => *first = base.checked_neg()?.max(*first),
        -1 => *last = base.min(*last),
        2.. => *first = base.div_euclid(slope).checked_neg()?.max(*first),
        _ => *last = base.div_euclid(slope.checked_neg()?).min(*last),
    }
    Some(())
}

impl<'a> Walk<'a> {
    pub(crate) fn restart(&mut self, values: &Values) {
        (self.values, self.is_fresh, self.tried) = (*values, true, 0);
        self.open.clear();
    }

    pub(crate) fn aiming_at(self, results: &'a [u64]) -> Self {
        Self { aim: results, ..self }
    }

    /// One of the results, for each choice that was last found. Any of them may be negative, and
    /// one that is too large for 64 bits is the largest that is not.
    pub(crate) fn results(&self, index: usize) -> &[i64] {
        &self.blocks[(1 + index) * BLOCK..][..self.found]
    }

    /// How many values the outermost letter has, unless a set says which they are.
    pub(crate) fn breadth(mut self) -> u64 {
        let is_listed = self.choices.levels[0].among.is_some();
        match self.enter(0, &self.choices.tests, false) {
            Err(ChoiceFault::TooMany) => MOST_CHOICES,
            _ if is_listed => 0,
            _ => self.open.first().map_or(0, |range| range.last.abs_diff(range.next)),
        }
    }

    /// Finds a few more choices, perhaps none. Returns the steps that it took, or `None` at the end.
    pub(crate) fn advance(&mut self) -> Result<Option<u64>, ChoiceFault> {
        let choices = self.choices;
        (self.found, self.work) = (0, 0);
        if std::mem::take(&mut self.is_fresh) {
            self.enter(0, &choices.tests, false)?;
        }
        while self.work < 4096 && self.found == 0 {
            let depth = self.open.len();
            let Some(range) = self.open.last_mut() else { break };
            let level = &choices.levels[depth - 1];
            if range.next > range.last {
                self.open.pop();
            } else if depth == choices.levels.len() {
                self.block(level)?;
            } else {
                self.values[level.letter] = range.next;
                (range.next, self.tried) = (range.next + 1, self.tried + 1);
                let is_doubtful = range.is_doubtful;
                self.enter(depth, level.tests.iter().map(|test| &test.expr), is_doubtful)?;
            }
            if self.tried > MOST_CHOICES {
                return Err(ChoiceFault::TooMany);
            }
        }
        Ok((self.work > 0).then_some(self.work))
    }

    /// The fault, with the letters that have values down to this depth.
    fn fault(&self, fault: EvalFault, depth: usize) -> ChoiceFault {
        let MoveChoices { names, given, levels, .. } = self.choices;
        let letters = given.iter().copied().chain(levels[..depth].iter().map(|level| level.letter));
        ChoiceFault::Senseless(when(fault, names, letters, &self.values))
    }

    /// Opens the range of the letter at `depth`, if the letters outside it pass `tests`.
    fn enter(
        &mut self,
        depth: usize,
        tests: impl IntoIterator<Item = &'a Expr>,
        mut is_doubtful: bool,
    ) -> Result<(), ChoiceFault> {
        self.work += self.choices.cost;
        for test in tests {
            match eval(test, &self.values.0) {
                Ok(0) => return Ok(()),
                Ok(_) => {}
                Err(_) => is_doubtful = true,
            }
        }
        let level = &self.choices.levels[depth];
        let end = |end: &Expr| eval(end, &self.values.0).map_err(|fault| self.fault(fault, depth));
        let mut range = [end(&level.from)?, level.to.as_ref().map_or(Ok(NO_END), end)?];
        for (less, margin, more) in &level.limits {
            is_doubtful |= self.limit(level, &mut range, (less, *margin, more)).is_none();
        }
        let is_innermost = depth + 1 == self.choices.levels.len();
        for result in (0..self.aim.len()).filter(|_| is_innermost) {
            self.take_aim(level, &mut range, result);
        }
        if level.to.is_none() && range[0] <= range[1] {
            range[1] = self.last_choice(depth, range, is_doubtful)?;
        }
        if range[0] > range[1] {
            return Ok(());
        }
        // A set lists its members from 1, so it is of no use far from there.
        let listed = level.among.as_ref().filter(|_| is_innermost && (1..1024).contains(&range[0]));
        self.members = listed.map(|set| Box::new(set.members()) as Box<_>);
        if listed.is_none() && range[1].abs_diff(range[0]) > MOST_CHOICES.into() {
            return Err(ChoiceFault::TooMany);
        }
        let fit = |end: i128| i64::try_from(end).ok().filter(|&end| end < i64::MAX - BLOCK as i64);
        let (next, last) =
            fit(range[0]).zip(fit(range[1])).ok_or_else(|| self.fault(TOO_LARGE, depth))?;
        self.open.push(Remaining { next, last, is_doubtful });
        Ok(())
    }

    /// Where a letter with no end of its own may stop, if straight lines have narrowed it to `range`.
    fn last_choice(
        &mut self,
        depth: usize,
        [first, last]: [i128; 2],
        is_doubtful: bool,
    ) -> Result<i128, ChoiceFault> {
        let largest = i128::from(self.values[Letter::LARGEST]);
        if last <= largest + BLOCK as i128 {
            return Ok(last);
        }
        let mut search = LimitSearch::new(self.choices, depth, &self.values);
        let found = search.last_choice(first);
        self.work += 4 * self.choices.cost * search.tries;
        match found {
            Some(found) => Ok(found.min(last)),
            None if last < NO_END => Ok(last),
            // Its limit has a fault, which the first choice to get that far will show.
            None if is_doubtful => Ok(largest.max(first)),
            None => {
                let MoveChoices { names, given, levels, .. } = self.choices;
                let state = standing_for(names, given.iter().copied(), &self.values);
                Err(ChoiceFault::Unlimited(levels[depth].letter, state))
            }
        }
    }

    fn limit(
        &mut self,
        level: &ChoiceLevel,
        range: &mut [i128; 2],
        (less, margin, more): (&Expr, i128, &Expr),
    ) -> Option<()> {
        let less = less.line(level.letter, &mut self.values)?;
        let more = more.line(level.letter, &mut self.values)?;
        narrow(range, more.0.checked_sub(less.0)?.checked_sub(margin)?, more.1.checked_sub(less.1)?)
    }

    fn take_aim(&mut self, level: &ChoiceLevel, range: &mut [i128; 2], index: usize) -> Option<()> {
        let aim = i128::from(self.aim[index]);
        let Some(BlockExpr::Line(result)) = &self.choices.results.get(index)?.block else {
            return None;
        };
        let (base, slope) = result.line(level.letter, &mut self.values)?;
        narrow(range, base.checked_sub(aim)?, slope)?;
        narrow(range, aim.checked_sub(base)?, slope.checked_neg()?)
    }

    /// Tries the next values of the innermost letter.
    fn block(&mut self, level: &'a ChoiceLevel) -> Result<(), ChoiceFault> {
        let choices = self.choices;
        let Some(range) = self.open.last_mut() else { return Ok(()) };
        let (first, last, is_doubtful) = (range.next, range.last, range.is_doubtful);
        if let Some(members) = &mut self.members {
            let listed = members.map(|k| k as i64).skip_while(|&k| k < first);
            for (slot, k) in self.blocks[..BLOCK].iter_mut().zip(listed.take_while(|&k| k <= last))
            {
                (*slot, self.found) = (k, self.found + 1);
            }
            range.next = if self.found < BLOCK { last + 1 } else { self.blocks[BLOCK - 1] + 1 };
            self.work += 200 + 20 * self.found as u64;
        } else {
            self.found = BLOCK.min((last - first + 1) as usize);
            for (slot, k) in self.blocks[..self.found].iter_mut().zip(first..) {
                *slot = k;
            }
            range.next += self.found as i64;
        }
        self.tried += self.found as u64;
        self.work += choices.cost + self.found as u64;

        let spare = 1 + choices.results.len();
        if let Some(condition) = choices.condition.as_ref().filter(|_| is_doubtful) {
            self.one_by_one(condition, spare)?;
            self.keep_those_that_hold(spare);
        } else {
            for test in &level.tests {
                self.work_out(test, spare)?;
                self.keep_those_that_hold(spare);
            }
        }
        (1..).zip(&choices.results).try_for_each(|(block, result)| self.work_out(result, block))
    }

    fn keep_those_that_hold(&mut self, block: usize) {
        let (choices, rest) = self.blocks.split_at_mut(BLOCK);
        let mut kept = 0;
        for (index, &truth) in rest[(block - 1) * BLOCK..][..self.found].iter().enumerate() {
            choices[kept] = choices[index];
            kept += usize::from(truth != 0);
        }
        self.found = kept;
    }

    /// Fills a block with the value of an expression for each choice.
    fn work_out(&mut self, compiled: &Compiled, block: usize) -> Result<(), ChoiceFault> {
        let MoveChoices { levels, results, .. } = self.choices;
        if let Some(quick) = compiled.block.as_ref().filter(|_| self.found > 1) {
            let (choices, rest) = self.blocks.split_at_mut(BLOCK);
            let (rest, spare) = rest.split_at_mut((results.len() + 1) * BLOCK);
            let choices = (levels[levels.len() - 1].letter, &choices[..self.found]);
            let out = &mut rest[(block - 1) * BLOCK..][..self.found];
            self.work += quick.cost() * self.found as u64;
            if quick.fill(choices, &mut self.values, out, spare).is_some() {
                return Ok(());
            }
        }
        self.one_by_one(&compiled.expr, block)
    }

    fn one_by_one(&mut self, expr: &Expr, block: usize) -> Result<(), ChoiceFault> {
        let levels = &self.choices.levels;
        self.work += self.choices.cost / 2 * self.found.saturating_sub(1) as u64;
        for index in 0..self.found {
            self.values[levels[levels.len() - 1].letter] = self.blocks[index];
            let value = eval(expr, &self.values.0).map_err(|why| self.fault(why, levels.len()))?;
            self.blocks[block * BLOCK + index] = value.clamp(-1, i64::MAX.into()) as i64;
        }
        Ok(())
    }
}

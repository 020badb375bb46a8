//! Wythoff's game: take from one of two piles, or equally from both.

use itertools::Itertools;
use kurbo::{Rect, Size, Vec2};

use crate::figure::{Ink, Rich, Thing, rich, words};
use crate::game::{
    Budget, Canvas, Citation, FoundMoves, Gesture, Kind, MoveWords, Moves, Nimber, Place,
    Recurrence, RuleBoard, RuleNotation, RuleStates, RuleWords, Rules, Ruleset, State, Theorem,
    queen, unfailing,
};
use crate::solve::MAX_SIDE;
use crate::syntax::MAX_PILE;

const PHI: f64 = 1.618_033_988_749_895;

/// To be drawn whole, a board of up to so many squares a side may have squares as small as this.
const MOST_SQUEEZED: u64 = 64;
const SMALLEST_SQUARE: f64 = 7.0;

struct Wythoff;

pub(crate) fn wythoff() -> Rules {
    Rules::new(Wythoff)
}

fn pair(a: u64, b: u64) -> State {
    State::from_iter([a, b])
}

/// ⌊kφ⌋, exactly: φ = (1 + √5)/2, and ⌊k√5⌋ is the whole square root of 5k².
pub(crate) fn times_phi(k: u64) -> u64 {
    ((u128::from(k) + (5 * u128::from(k).pow(2)).isqrt()) / 2) as u64
}

fn is_p(a: u64, b: u64) -> bool {
    a.min(b) == times_phi(a.abs_diff(b))
}

/// The one size that makes a P-position with `n`. It is next to n/φ = nφ − n or to nφ.
fn partner(n: u64) -> Option<u64> {
    let larger = times_phi(n);
    [larger - n, larger - n + 1, larger, larger + 1].into_iter().find(|&other| is_p(n, other))
}

/// Keeps a bit for each value seen in each row, column and diagonal, so a mex is a few word scans.
fn rows(side: usize) -> Box<dyn Iterator<Item = Vec<u16>>> {
    // No value exceeds the two sizes together.
    let line = vec![0u64; side / 32 + 1];
    let (mut columns, mut diagonals) = (vec![line.clone(); side], vec![line.clone(); 2 * side]);
    Box::new((0..side).map(move |a| {
        let (mut row, mut full) = (line.clone(), 0);
        let value = |b: usize| {
            let (column, diagonal) = (&mut columns[b], &mut diagonals[side + b - a]);
            full += row[full..].iter().take_while(|&&word| word == u64::MAX).count();
            let seen = (full..).map(|word| (word, row[word] | column[word] | diagonal[word]));
            let (word, seen) = { seen }.find(|&(_, seen)| seen != u64::MAX).unwrap_or_default();
            for line in [&mut row, column, diagonal] {
                line[word] |= 1 << seen.trailing_ones();
            }
            (word * 64) as u16 + seen.trailing_ones() as u16
        };
        (0..side).map(value).collect()
    }))
}

impl Ruleset for Wythoff {
    fn moves<'a>(&'a self, state: &'a State, _: &'a Budget) -> FoundMoves<'a> {
        let (a, b) = (state[0], state[1]);
        let taking = move |k: u64| {
            [(k, 0), (0, k), (k, k)]
                .into_iter()
                .filter_map(move |(x, y)| Some(pair(a.checked_sub(x)?, b.checked_sub(y)?).alone()))
        };
        unfailing((1..=a.max(b)).flat_map(taking))
    }

    fn allows(&self, state: &State, leaves: &[State]) -> bool {
        let [to] = leaves else { return false };
        let taken = state[0].checked_sub(to[0]).zip(state[1].checked_sub(to[1]));
        taken.is_some_and(|(a, b)| a + b > 0 && (a == 0 || b == 0 || a == b))
    }

    fn kind(&self) -> Kind {
        Kind::Board
    }

    fn theorem(&self) -> Option<&dyn Theorem> {
        Some(self)
    }

    fn recurrence(&self) -> Recurrence<'_> {
        Recurrence::Square(rows)
    }

    fn checked(&self, numbers: &[u64]) -> Result<State, String> {
        match *numbers {
            [a, b] => Ok(pair(a, b)),
            _ => Err("Wythoff's game has exactly two piles, as in wythoff(4,7).".into()),
        }
    }
}

impl RuleNotation for Wythoff {
    fn clauses(&self, _: usize) -> Option<String> {
        Some("(a, b) -> (a - k, b); (a, b) -> (a, b - k); (a, b) -> (a - k, b - k)".into())
    }

    fn notation(&self) -> String {
        "wythoff".into()
    }
}

impl RuleWords for Wythoff {
    fn title(&self) -> String {
        "Wythoff".into()
    }

    fn in_words(&self) -> String {
        "Move the queen left, down or diagonally down-left. That is like taking from one \
         of two piles, or equally from both."
            .into()
    }

    fn describe(&self, from: &State, leaves: &[State], _: &str) -> MoveWords {
        let to = &leaves[0];
        let (taking, piles) = match (from[0] - to[0], from[1] - to[1]) {
            (taken, 0) => (format!("Take {taken} from the first"), "pile"),
            (0, taken) => (format!("Take {taken} from the second"), "pile"),
            (taken, _) => (format!("Take {taken} from both"), "piles"),
        };
        MoveWords {
            brief: format!("Move to {}, {}", to[0], to[1]),
            sentence: format!("{taking} {piles}, leaving {} and {}", to[0], to[1]),
        }
    }
}

impl RuleStates for Wythoff {
    fn dial(&self, slot: usize) -> Option<String> {
        Some(["first pile", "second pile"][slot].into())
    }
}

impl RuleBoard for Wythoff {
    fn gesture(&self, state: &State, places: &[Place]) -> Option<Gesture> {
        let (here, &[x, y]) = ([state[0], state[1]], places.last()?);
        if places == [here] {
            return (here != [0, 0]).then_some(Gesture::BEGUN);
        }
        self.allows(state, &[pair(x, y)]).then(|| Gesture::finished(pair(x, y)))
    }

    fn least_room(&self, state: &State) -> Size {
        let counts = [state[0], state[1]].map(|size| (size + 1).max(6));
        let [across, down] =
            if counts[0].max(counts[1]) <= MOST_SQUEEZED { counts } else { [14, 12] };
        Size::new(across as f64 * 16.0 + 40.0, down as f64 * 16.0 + 20.0)
    }

    fn draw(&self, state: &State, canvas: &mut Canvas<'_>) {
        canvas.hint =
            "Choose a square to put the queen on it. Her column and row are the two piles.";
        canvas.play_hint = "Choose a marked square, or drag the queen there.";
        let (edge, least) = if canvas.is_thumbnail { (0.0, 5.0) } else { (20.0, 14.0) };
        let mut room = canvas.room() - Size::new(2.0 * edge, edge);
        // On the table the board stays as it began, unless it was too large to show.
        let whole = canvas
            .start
            .filter(|start| start[0].max(start[1]) + 2 <= MOST_SQUEEZED)
            .unwrap_or(state);
        let (spare, fewest) = if canvas.start.is_some() { (1, 4) } else { (2, 8) };
        let wanted = [whole[0], whole[1]].map(|size| (size + spare).max(fewest));
        let (longest, fitting) = (
            wanted[0].max(wanted[1]),
            (room.width / wanted[0] as f64).min(room.height / wanted[1] as f64),
        );
        let is_whole = fitting >= least || (longest <= MOST_SQUEEZED && fitting >= SMALLEST_SQUARE);
        let side = if is_whole { fitting.min(canvas.largest(56.0)).floor() } else { least };
        let heading = if is_whole { 0.0 } else { edge };
        room.height -= heading;
        let fits = [room.width, room.height].map(|length| ((length / side) as u64).max(3));
        let is_square = is_whole && canvas.is_editable;
        let counts =
            [0, 1].map(|axis| fits[axis].min(if is_square { longest } else { wanted[axis] }));
        let first =
            [0, 1].map(|axis| (state[axis] + spare).min(MAX_PILE + 1).saturating_sub(counts[axis]));
        let corner = canvas
            .centred(counts[0] as f64 * side - edge, counts[1] as f64 * side + edge - heading);
        if !is_whole {
            let at = (canvas.room().width / 2.0, corner.y - heading / 2.0);
            canvas.note(at, "Only the squares near the queen fit.", Ink::Quiet);
        }
        let square = |x: u64, y: u64| {
            let (across, up) = (x.checked_sub(first[0])?, y.checked_sub(first[1])?);
            let down = (counts[1] - 1).checked_sub(up).filter(|_| across < counts[0])?;
            Some(Rect::from_origin_size(
                corner + Vec2::new(across as f64, down as f64) * side,
                (side, side),
            ))
        };
        let squares = itertools::iproduct!(
            (first[1]..first[1] + counts[1]).rev(),
            first[0]..first[0] + counts[0]
        );
        for (x, y, rect) in squares.filter_map(|(y, x)| Some((x, y, square(x, y)?))) {
            canvas.figure.tile(
                rect,
                0.0,
                Some(if (x + y) % 2 == 0 { Ink::DarkSquare } else { Ink::LightSquare }),
                None,
            );
            let taken = state[0].checked_sub(x).zip(state[1].checked_sub(y));
            if taken.is_some_and(|(a, b)| a == 0 || b == 0 || a == b) {
                canvas
                    .figure
                    .faded(0.45, |figure| figure.disc(rect.center(), side * 0.15, Ink::Jet));
            }
            if (x, y) == (0, 0) {
                canvas.figure.tile(rect, 0.0, None, Some(Ink::Stem.pen(side * 0.09)));
            }
            canvas.edit(rect.inset(-1.5), 2.0, pair(x, y), format!("Put the queen on {x}, {y}"));
            canvas.place(rect.inset(-1.5), 2.0, [x, y], || match pair(x, y) == *state {
                true => format!("The queen, on {x}, {y}"),
                false => format!("Move the queen to {x}, {y}"),
            });
            let is_numbered = |n: u64| n.is_multiple_of(if side < 22.0 || n > 99 { 5 } else { 1 });
            if y == first[1] && is_numbered(x) {
                canvas.note(
                    (rect.center().x, rect.y1 + 10.0),
                    words::ending(&x.to_string(), 4),
                    Ink::Quiet,
                );
            }
            if x == first[0] && is_numbered(y) {
                canvas.note(
                    (rect.x0 - 14.0, rect.center().y),
                    words::ending(&y.to_string(), 3),
                    Ink::Quiet,
                );
            }
        }
        // On small squares she overflows, or she could not be seen.
        let seat =
            |state: &State| Some(square(state[0], state[1])?.inset((least - side).max(0.0) / 2.0));
        let Some(here) = seat(state) else { return };
        if let Some(there) = canvas.after.and_then(seat) {
            let ink = canvas.ink;
            canvas.figure.faded(0.5, |figure| {
                figure.tile(there, 0.0, Some(ink), None);
                figure.line(here.center(), there.center(), ink.pen(side * 0.16));
            });
        }
        canvas.figure.focus = Some(here);
        canvas.keyed(Thing::Token, 0, |figure| queen(figure, here));
    }
}

impl Theorem for Wythoff {
    fn citation(&self) -> Citation {
        Citation::proved("Wythoff's theorem")
    }

    fn value(&self, state: &State) -> Option<Nimber> {
        is_p(state[0], state[1]).then_some(Nimber::ZERO)
    }

    fn gives_values(&self) -> bool {
        false
    }

    fn moves_to<'a>(&'a self, state: &'a State, target: Nimber) -> Option<Moves<'a>> {
        let (a, b) = (state[0], state[1]);
        let from_both = a.min(b).checked_sub(times_phi(a.abs_diff(b))).filter(|&taken| taken > 0);
        let moves = [
            partner(b).filter(|&left| left < a).map(|left| pair(left, b)),
            partner(a).filter(|&left| left < b).map(|left| pair(a, left)),
            from_both.map(|taken| pair(a - taken, b - taken)),
        ];
        (target == Nimber::ZERO)
            .then(|| Box::new(moves.into_iter().flatten().map(State::alone)) as Moves<'_>)
    }

    fn is_small(&self, state: &State) -> bool {
        state[0].max(state[1]) < MAX_SIDE
    }

    fn advice(&self) -> Vec<Rich> {
        let square = |d: u64| format!("({}, {})", times_phi(d), times_phi(d) + d);
        let squares = (0..6).map(square).join(", ");
        vec![
            format!("Leave the queen on {squares}, and so on, or on their mirror images.").into(),
            "Each starts with the smallest number that has not been used, and its second number is \
             further ahead by 1 each time."
                .into(),
        ]
    }

    fn statement(&self) -> Rich {
        "Piles that differ by d are P exactly when the smaller is d × φ, rounded \
         down. φ = 1.618… is the golden ratio."
            .into()
    }

    fn working(&self, state: &State) -> Vec<Rich> {
        let (smaller, d) = (state[0].min(state[1]), state[0].abs_diff(state[1]));
        let verdict = if is_p(state[0], state[1]) {
            "That is the smaller pile, so this is P.".into()
        } else {
            format!("The smaller pile is {smaller} instead, so this is N.")
        };
        vec![
            self.statement(),
            rich![
                format!("Here d = {d}, and d × φ rounds down to "),
                Rich::strong(times_phi(d)),
                ". ",
                verdict
            ],
        ]
    }

    fn rays(&self) -> &[f64] {
        &[PHI, PHI - 1.0]
    }
}

//! Nim multiplication, as the game whose values it gives: one head in Turning Corners.

use itertools::{Itertools, iproduct};
use kurbo::{Rect, Size, Vec2};

use super::props::nim_sum_in_words;
use crate::figure::{Ink, Rich, Thing, rich, words};
use crate::game::{
    self, Budget, Canvas, Citation, FoundMoves, Gesture, Kind, Leaves, MoveWords, Moves, Nimber,
    Place, RuleBoard, RuleNotation, RuleStates, RuleWords, Rules, Ruleset, State, Theorem,
    unfailing,
};

/// A state has the product of its numbers for moves, and the winning ones are found among them.
const LARGEST: u64 = 1023;
/// The most products of two powers that the working spells out.
const TERMS_SHOWN: usize = 12;

struct NimProduct;

pub(crate) fn nim_product() -> Rules {
    Rules::new(NimProduct)
}

/// The other three corners, but for those on an edge, from which there is no move.
fn corners(state: &State, [i, j]: [u64; 2]) -> Leaves {
    let all =
        [[i, j], [i, state[1]], [state[0], j]].into_iter().filter(|corner| !corner.contains(&0));
    let left: Leaves = all.map(State::from_iter).collect();
    if left.is_empty() { State::from_iter([0, 0]).alone() } else { left }
}

/// The corner opposite the coin, in the move that leaves these.
fn opposite(from: &State, leaves: &[State]) -> [u64; 2] {
    let least =
        |slot: usize| leaves.iter().map(|corner| corner[slot]).filter(|&it| it < from[slot]).min();
    [0, 1].map(|slot| least(slot).unwrap_or(0))
}

/// How 2^p ⊗ 2^q comes from the Fermat powers that the two are made of.
fn term(p: u32, q: u32) -> Rich {
    let (a, b) = (Nimber(1 << p), Nimber(1 << q));
    let shared = Nimber((p & q).into()).ones().map(|bit| Nimber(1 << (1 << bit))).collect_vec();
    let rest = (p != q).then(|| (1u64 << (p ^ q)).to_string());
    let product = |each: &dyn Fn(Nimber) -> String| {
        rest.iter().cloned().chain(shared.iter().copied().map(each)).join(" ⊗ ")
    };
    let (regrouped, squared) =
        (product(&|f| format!("({f} ⊗ {f})")), product(&|f| f.times(f).to_string()));
    let (way, reason) = match (&shared[..], &rest) {
        ([], _) => (String::new(), ", the ordinary product"),
        ([_], None) => (String::new(), ", half as much again"),
        _ => (format!("{regrouped} = {squared} = "), ""),
    };
    rich![format!("{a} ⊗ {b} = {way}"), Rich::strong(a.times(b)), reason, "."]
}

impl Ruleset for NimProduct {
    fn moves<'a>(&'a self, state: &'a State, _: &'a Budget) -> FoundMoves<'a> {
        unfailing(iproduct!(0..state[0], 0..state[1]).map(|corner| corners(state, corner.into())))
    }

    fn allows(&self, state: &State, leaves: &[State]) -> bool {
        leaves.iter().all(|corner| corner.len() == 2)
            && !state.contains(&0)
            && *corners(state, opposite(state, leaves)) == *leaves
    }

    fn kind(&self) -> Kind {
        Kind::Board
    }

    fn theorem(&self) -> Option<&dyn Theorem> {
        Some(self)
    }

    fn checked(&self, numbers: &[u64]) -> Result<State, String> {
        match numbers {
            [a, b] if *a.max(b) <= LARGEST => Ok(State::from_iter([*a, *b])),
            [_, _] => Err(format!("A nim-product takes numbers up to the limit of {LARGEST}.")),
            _ => Err("A nim-product is of two numbers.".into()),
        }
    }
}

impl RuleNotation for NimProduct {
    fn notation(&self) -> String {
        "nim-product".into()
    }
}

impl RuleWords for NimProduct {
    fn title(&self) -> String {
        "Nim-product".into()
    }

    fn in_words(&self) -> String {
        "Swap a coin for three, on the other corners of a rectangle that reaches left and down from \
         it. A coin on the edge is out of play."
            .into()
    }

    fn describe(&self, from: &State, leaves: &[State], _: &str) -> MoveWords {
        let [i, j] = opposite(from, leaves);
        let live = leaves.iter().filter(|corner| corner[0] > 0);
        let left = words::list(live.map(|it| format!("({}, {})", it[0], it[1])), "and").to_string();
        let left = if left.is_empty() { "no coin in play" } else { &left };
        MoveWords::new(format!("Reach to ({i}, {j})"), format!(", leaving {left}"))
    }
}

impl RuleStates for NimProduct {
    fn dial(&self, slot: usize) -> Option<String> {
        ["a", "b"].get(slot).map(|&name| name.into())
    }

    fn has_sliders(&self) -> bool {
        true
    }

    fn dealt(
        &self,
        _: &State,
        roll: &mut dyn FnMut(std::ops::RangeInclusive<u64>) -> u64,
    ) -> Option<State> {
        Some(State::from_iter([roll(2..=4), roll(2..=4)]))
    }
}

impl RuleBoard for NimProduct {
    fn least_room(&self, state: &State) -> Size {
        let [across, up] = [0, 1].map(|slot| (state[slot].min(24) + 1) as f64 * 22.0 + 24.0);
        Size::new(across, up).max(Size::new(160.0, 110.0))
    }

    fn gesture(&self, state: &State, places: &[Place]) -> Option<Gesture> {
        let &[[i, j]] = places else { return None };
        (i < state[0] && j < state[1]).then(|| Gesture::leaving(corners(state, [i, j]), false))
    }

    fn draw(&self, state: &State, canvas: &mut Canvas<'_>) {
        canvas.hint =
            "Choose a square to put the coin there. The mex table is the times table of ⊗.";
        canvas.play_hint = "Choose the far corner of the rectangle, left of the coin and below it.";
        let (room, [a, b]) = (canvas.room(), [state[0], state[1]]);
        let counts = [a, b].map(|number| number + 1 + u64::from(canvas.is_editable));
        let margin = if canvas.is_thumbnail { 0.0 } else { 20.0 };
        let side = ((room.width - margin) / counts[0] as f64)
            .min((room.height - margin) / counts[1] as f64);
        let side = side.min(canvas.largest(44.0)).floor();
        if side < 6.0 {
            let style = Ink::Text.bold((room.width / 9.0).clamp(12.0, 30.0));
            return canvas.figure.label(room.to_rect().center(), format!("{a} ⊗ {b}"), style);
        }
        let corner =
            canvas.centred(side * counts[0] as f64 - margin, side * counts[1] as f64 + margin);
        let square = |[x, y]: [u64; 2]| {
            let offset = Vec2::new(x as f64, (counts[1] - 1 - y) as f64) * side;
            Rect::from_origin_size(corner + offset, (side, side))
        };
        for (x, y) in iproduct!(0..counts[0], 0..counts[1]) {
            let (rect, is_edge) = (square([x, y]).inset(-0.5), x == 0 || y == 0);
            canvas.figure.tile(
                rect,
                2.0,
                Some(if is_edge { Ink::DarkSquare } else { Ink::LightSquare }),
                None,
            );
            canvas.place(rect, 2.0, [x, y], || format!("Reach to ({x}, {y})"));
            if let Ok(there) = self.checked(&[x, y]) {
                canvas.edit(rect, 2.0, there, format!("Put the coin on {x}, {y}"));
            }
            let is_numbered = |n: u64| n.is_multiple_of(if side < 18.0 { 5 } else { 1 });
            if y == 0 && is_numbered(x) {
                canvas.note((rect.center().x, rect.y1 + 10.0), x, Ink::Quiet);
            }
            if x == 0 && is_numbered(y) {
                canvas.note((rect.x0 - 11.0, rect.center().y), y, Ink::Quiet);
            }
        }
        if !canvas.leaves.is_empty() && self.allows(state, canvas.leaves) {
            let far = square(opposite(state, canvas.leaves)).center();
            let pen = canvas.ink.pen((side * 0.1).max(2.0));
            canvas.figure.tile(
                Rect::from_points(far, square([a, b]).center()),
                0.0,
                None,
                Some(pen),
            );
        }
        let here = square([a, b]).center();
        canvas.keyed(Thing::Token, 0, |figure| game::coin(figure, here, side * 0.44, true));
    }
}

impl Theorem for NimProduct {
    fn citation(&self) -> Citation {
        Citation::quoted("nim multiplication")
    }

    fn value(&self, state: &State) -> Option<Nimber> {
        Some(Nimber(state[0]).times(Nimber(state[1])))
    }

    fn moves_to<'a>(&'a self, _: &'a State, _: Nimber) -> Option<Moves<'a>> {
        None
    }

    fn statement(&self) -> Rich {
        "The coin at (a, b) is worth the nim-product a ⊗ b. Different numbers among 2, 4, 16, 256, … \
         multiply as usual, but each of them times itself is half as much again: 4 ⊗ 4 = 6. Brackets \
         multiply out over ⊕."
            .into()
    }

    fn working(&self, state: &State) -> Vec<Rich> {
        let [a, b] = [0, 1].map(|slot| Nimber(state[slot]));
        let mut working = vec![self.statement()];
        if a.min(b).0 < 2 {
            working.push(rich![
                format!("As in ordinary arithmetic, {a} ⊗ {b} = "),
                Rich::strong(a.times(b)),
                "."
            ]);
            return working;
        }
        let sums = [a, b].into_iter().dedup().filter(|number| !number.0.is_power_of_two());
        let sums =
            sums.map(|it| format!("{it} = {}", it.ones().map(|bit| 1u64 << bit).join(" ⊕ ")));
        let terms = iproduct!(a.ones(), b.ones()).collect_vec();
        if terms.len() > 1 {
            working.push(rich![
                "In powers of two, ",
                words::list(sums, "and"),
                ". Multiply each by each."
            ]);
        }
        working.extend(terms.iter().take(TERMS_SHOWN).map(|&(p, q)| term(p, q)));
        working.extend((terms.len() > TERMS_SHOWN).then(|| "And so on for the rest.".into()));
        let products =
            terms.iter().map(|&(p, q)| Nimber(1 << p).times(Nimber(1 << q)).0).collect_vec();
        working.extend((terms.len() > 1).then(|| {
            rich![format!("Adding the terms, {a} ⊗ {b} is "), nim_sum_in_words(&products), "."]
        }));
        working
    }
}

//! The XOR grid: a row of bits for each value, and one for the nim-sum.

use eframe::egui::accesskit::Role;
use eframe::egui::{CursorIcon, Id, Pos2, Rect, Sense, StrokeKind, Ui, WidgetInfo};

use super::columns::RowLayout;
use crate::analysis::{NimSum, Secret};
use crate::draw::BitColumns;
use crate::figure::{Figure, Ink, Tag, words};
use crate::game::{Edit, Nimber, State};
use crate::gui::context::ViewContext;
use crate::gui::theme::{BODY, CORNER, Inks};
use crate::gui::widgets::{focus_ring, paint, rect_at, roving, to_size};
use crate::syntax::MAX_PILE;

/// The columns in the window's own coordinates.
fn grid(columns: &RowLayout) -> BitColumns {
    BitColumns {
        count: columns.bit_count,
        left: columns.bits.x.min.into(),
        pitch: columns.bit_width().into(),
        font: BODY.into(),
    }
}

fn cell(columns: &RowLayout, row: Rect, column: u32) -> Rect {
    let line = columns.place(row, columns.bits, 32.0);
    rect_at(Pos2::ZERO, grid(columns).cell(column, line.center().y.into(), line.height().into()))
}

fn corner(cell: Rect) -> f32 {
    (cell.width() * 0.17).min(CORNER)
}

fn digit(ui: &Ui, columns: &RowLayout, cell: Rect, is_one: bool, solid: Ink) {
    let mut figure = Figure::default();
    grid(columns).digit(&mut figure, to_size(cell.size()).to_rect(), is_one, solid);
    paint(ui, cell.min, &figure);
}

pub(super) fn headings(ui: &Ui, columns: &RowLayout, rect: Rect, sum: Option<Nimber>) {
    let mut figure = Figure::default();
    grid(columns).headings(&mut figure, rect.center().y.into(), sum.unwrap_or_default());
    paint(ui, Pos2::ZERO, &figure);
}

fn ring(ui: &Ui, cell: Rect, ink: Ink) {
    let gap = if cell.width() < 16.0 { 0.0 } else { 1.0 };
    ui.painter().rect_stroke(
        cell.expand(gap),
        corner(cell) + gap,
        ui.stroke(1.0 + gap, ink),
        StrokeKind::Outside,
    );
}

/// A band behind each column that is pointed at or marked.
pub(super) fn bands(ui: &Ui, columns: &RowLayout, area: Rect, cx: &ViewContext<'_>) {
    for column in (0..columns.bit_count).filter(|&column| cx.links.is_lit(&Tag::Column(column))) {
        let band = Rect::from_x_y_ranges(columns.bit(column).x, area.y_range());
        let ink =
            if cx.links.is_pointed(&Tag::Column(column)) { Ink::AccentWash } else { Ink::NWash };
        ui.painter().rect_filled(band, corner(band), ui.ink(ink));
    }
}

/// The bits of a part. `shown` differs from `value` while a move is previewed.
pub(super) fn part_row(
    ui: &Ui,
    columns: &RowLayout,
    row: Rect,
    part: usize,
    [value, shown]: [Nimber; 2],
    cx: &mut ViewContext<'_>,
) {
    let id = Id::unique(("bits", part));
    // Where bits have lines of their own, one long band would run behind the controls.
    if columns.bits.line > 0 {
        bands(ui, columns, columns.place(row, columns.bits, 32.0).expand(2.0), cx);
    }
    let place = cx.position.place(part);
    let can_flip = cx.position.parts()[part].rules.value_is_size();
    let name = |column: u32| format!("{}s bit of {place}", 1u64 << column);

    let sense = if can_flip { Sense::focusable_noninteractive() } else { Sense::hover() };
    let group = ui.interact(columns.place(row, columns.bits, row.height()), id, sense);
    let cursor = roving(ui, &group, columns.bit_count as usize, |_| row.center())
        .map(|(index, chose)| (columns.bit_count - 1 - index as u32, chose));
    group.widget_info(|| {
        let at =
            cursor.map_or(String::new(), |(column, _)| format!(", at the {}s", 1u64 << column));
        WidgetInfo::labeled(Role::Group, true, format!("Bits of {place}: {:b}{at}", value.0))
    });

    for column in (0..columns.bit_count).rev() {
        let (rect, tag) = (cell(columns, row, column), Tag::Bit { part, column });
        let flipped = Some(value.0 ^ (1 << column)).filter(|&size| can_flip && size <= MAX_PILE);
        let response = ui.interact(
            rect,
            id.with(column),
            if flipped.is_some() { Sense::CLICK } else { Sense::hover() },
        );
        response.widget_info(|| {
            WidgetInfo::selected(Role::CheckBox, flipped.is_some(), value.bit(column), name(column))
        });
        let has_keyboard = cursor.filter(|&(at, _)| at == column);

        let changes = (value ^ shown).bit(column);
        digit(ui, columns, rect, shown.bit(column), if changes { Ink::Accent } else { Ink::Text });
        if has_keyboard.is_some() {
            focus_ring(ui, &group, rect, corner(rect));
        } else if changes || cx.links.is_marked(&tag) || cx.links.pointed() == Some(&tag) {
            ring(ui, rect, Ink::Accent);
        }
        if response.hovered() || has_keyboard.is_some() {
            cx.point(tag);
        }
        let Some(size) = flipped else { continue };
        let response = response.on_hover_cursor(CursorIcon::PointingHand).on_hover_ui(|ui| {
            ui.label(format!("Flip the {}s bit, making {size}", words::power_of_two(column)));
        });
        if response.clicked() || has_keyboard.is_some_and(|(_, chose)| chose) {
            cx.apply(&Edit::new(part, State::pile(size)));
        }
    }
}

/// Empty cells, for a part whose value is hidden.
pub(super) fn blank_row(ui: &Ui, columns: &RowLayout, row: Rect) {
    for rect in (0..columns.bit_count).map(|column| cell(columns, row, column)) {
        ui.painter().rect_stroke(rect, corner(rect), ui.stroke(1.0, Ink::Line), StrokeKind::Inside);
    }
}

pub(super) fn sum_row(
    ui: &Ui,
    columns: &RowLayout,
    row: Rect,
    sum: NimSum,
    cx: &mut ViewContext<'_>,
) {
    for column in (0..columns.bit_count).rev() {
        let rect = cell(columns, row, column);
        if sum.hidden.bit(column) {
            cx.uncover_button(
                ui,
                rect,
                &format!("the {}s column", 1u64 << column),
                [Secret::Column(column)],
            );
            continue;
        }
        let response = ui.interact(rect, Id::unique(("sum bit", column)), Sense::hover());
        let parity = if sum.bits.bit(column) { "odd" } else { "even" };
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Label, true, format!("{}s column: {parity}", 1u64 << column))
        });
        digit(ui, columns, rect, sum.bits.bit(column), Ink::N);
        if response.hovered() {
            cx.point(Tag::Column(column));
        }
    }
}

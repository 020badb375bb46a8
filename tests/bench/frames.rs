//! Building and tessellating one frame at 1280×800: while a slider is dragged, with each diagram in
//! turn on show; while the plot is zoomed; and in the middle of a move.

use divan::Bencher;
use eframe::egui::accesskit::Role;
use eframe::egui::{
    Context, Event, FullOutput, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, pos2, vec2,
};
use nimlab::App;

const VIEWS: [&str; 3] = ["counters", "mex table", "graph"];

struct Window {
    ctx: Context,
    app: App,
    /// In seconds. Without it, egui counts a sixtieth for each frame.
    time: Option<f64>,
}

fn key(key: Key, modifiers: Modifiers) -> Event {
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
}

fn press(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

impl Window {
    fn on(position: &str) -> Self {
        let ctx = Context::default();
        Self { app: App::new(&ctx, Some(position.parse().unwrap())), ctx, time: None }
    }

    fn frame(&mut self, events: Vec<Event>) -> FullOutput {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 800.0)));
        let mut output = self.ctx.run_ui(
            RawInput { screen_rect, events, time: self.time, ..Default::default() },
            |ui| self.app.show(ui),
        );
        output.textures_delta.clear();
        output
    }

    /// Finds the topmost such control, and then switches accessibility off again.
    fn find(&mut self, role: Role, name: &str) -> Rect {
        self.ctx.enable_accesskit();
        let tree = self.frame(Vec::new()).platform_output.accesskit_update.unwrap();
        self.ctx.disable_accesskit();
        let is_named = |label: &str| label.starts_with(name);
        let found = tree
            .nodes
            .iter()
            .filter(|(_, node)| node.role() == role && node.label().is_some_and(is_named));
        let bounds = found
            .filter_map(|(_, node)| node.bounds())
            .min_by(|a, b| a.y0.total_cmp(&b.y0))
            .unwrap();
        Rect::from_min_max(
            pos2(bounds.x0 as f32, bounds.y0 as f32),
            pos2(bounds.x1 as f32, bounds.y1 as f32),
        )
    }
}

fn drag(bencher: Bencher, position: &str, view: &str) {
    let mut window = Window::on(position);
    let tab =
        [Key::Num1, Key::Num2, Key::Num4][VIEWS.iter().position(|name| *name == view).unwrap()];
    window.frame(vec![key(tab, Modifiers::COMMAND)]);
    let track = window.find(Role::Slider, "");
    let pos = track.center();
    window.frame(vec![Event::PointerMoved(pos)]);
    window.frame(vec![press(pos, true)]);
    assert!(window.ctx.egui_is_using_pointer(), "the slider must be held");

    // The pointer moves far enough that the pile changes in every frame.
    let mut share = 0.5;
    bencher.bench_local(|| {
        share = (share + 0.073) % 1.0;
        let output = window
            .frame(vec![Event::PointerMoved(pos2(track.left() + share * track.width(), pos.y))]);
        window.ctx.tessellate(output.shapes, output.pixels_per_point)
    });
}

fn scattered(count: u64, seed: u64) -> String {
    (1..=count).map(|i| (i * seed % 1_000_000).to_string()).collect::<Vec<_>>().join(" ; ")
}

#[divan::bench(args = VIEWS, sample_count = 1000, sample_size = 1)]
fn five_piles_under_32(bencher: Bencher, view: &str) {
    drag(bencher, "sub{1,3,4}(29,20) + nim(31,17,11)", view);
}

#[divan::bench(args = VIEWS, sample_count = 1000, sample_size = 1)]
fn five_nim_piles_under_32(bencher: Bencher, view: &str) {
    drag(bencher, "nim(15,20,5,4,11)", view);
}

#[divan::bench(args = VIEWS, sample_count = 1000, sample_size = 1)]
fn fifty_piles_under_a_million(bencher: Bencher, view: &str) {
    drag(
        bencher,
        &format!("sub{{2,5,7}}({}) + nim({})", scattered(25, 618_033), scattered(25, 414_213)),
        view,
    );
}

#[divan::bench(args = VIEWS, sample_count = 1000, sample_size = 1)]
fn fifty_nim_piles_under_a_million(bencher: Bencher, view: &str) {
    drag(bencher, &scattered(50, 618_033), view);
}

/// Zooming all the way out and in again, over and over, while the worker fills in the plot.
#[divan::bench(args = ["nim(3,5,7)", "wythoff(8,4)", "officers(9)", "sub{2,5,7}(9)"], sample_count = 2000, sample_size = 1)]
fn zooming_the_plot(bencher: Bencher, position: &str) {
    let mut window = Window::on(position);
    window.frame(vec![Event::PointerMoved(pos2(640.0, 690.0))]);
    window.frame(Vec::new());
    let mut frame = 0;
    bencher.bench_local(|| {
        frame += 1;
        let output = window.frame(vec![Event::Zoom(if frame % 1000 < 700 { 0.96 } else { 1.05 })]);
        window.ctx.tessellate(output.shapes, output.pixels_per_point)
    });
}

/// Each position has 100 pieces, with the start of the name of something that makes a whole move.
const MOVES: [(&str, &str); 4] = [
    ("sub{1..3}(100)", "Take 3"),
    ("nim(25,25,25,25)", "Counter 3 of pile 1"),
    ("dawson-kayles(100)", "Pin 20 "),
    ("chomp(10x10)", "Bite row 1, square 10"),
];

/// The frames are spread over the half second for which the pieces move.
#[divan::bench(args = MOVES.map(|(position, _)| position), sample_count = 1000, sample_size = 1)]
fn a_move_among_100_pieces(bencher: Bencher, position: &str) {
    let mut window = Window::on(position);
    window.frame(vec![key(Key::Num3, Modifiers::ALT)]);
    let (_, piece) = MOVES.into_iter().find(|(text, _)| *text == position).unwrap();
    // A search may have to end before the table can be played on.
    while {
        window.frame(Vec::new());
        window.ctx.has_requested_repaint()
    } {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    let pos = window.find(Role::Button, piece).center();
    window.time = Some(window.ctx.input(|input| input.time) + 1.0);
    for events in [
        vec![Event::PointerMoved(pos)],
        vec![press(pos, true)],
        vec![press(pos, false)],
        Vec::new(),
    ] {
        window.frame(events);
    }
    bencher.bench_local(|| {
        window.time = window.time.map(|time| time + 0.000_49);
        let output = window.frame(Vec::new());
        window.ctx.tessellate(output.shapes, output.pixels_per_point)
    });
    assert!(window.ctx.has_requested_repaint(), "the pieces must still be moving");
}

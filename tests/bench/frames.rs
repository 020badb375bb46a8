//! Building and tessellating one frame at 1280×800 while a slider is dragged, with each diagram in
//! turn on show. The pointer moves far enough that the pile changes in every frame.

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
}

impl Window {
    fn frame(&mut self, events: Vec<Event>) -> FullOutput {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 800.0)));
        let mut output = self
            .ctx
            .run_ui(RawInput { screen_rect, events, ..Default::default() }, |ui| self.app.show(ui));
        output.textures_delta.clear();
        output
    }

    /// Finds the first slider by its accessible role, and then switches accessibility off again.
    fn slider(&mut self) -> Rect {
        self.ctx.enable_accesskit();
        let tree = self.frame(Vec::new()).platform_output.accesskit_update.unwrap();
        self.ctx.disable_accesskit();
        let sliders = tree.nodes.iter().filter(|(_, node)| node.role() == Role::Slider);
        let bounds = sliders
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
    let ctx = Context::default();
    let mut window = Window { app: App::new(&ctx, Some(position.parse().unwrap())), ctx };
    let key =
        [Key::Num1, Key::Num2, Key::Num4][VIEWS.iter().position(|name| *name == view).unwrap()];
    window.frame(vec![Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::COMMAND,
    }]);
    let track = window.slider();
    let pos = track.center();
    window.frame(vec![Event::PointerMoved(pos)]);
    window.frame(vec![Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed: true,
        modifiers: Modifiers::NONE,
    }]);
    assert!(window.ctx.egui_is_using_pointer(), "the slider must be held");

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
    let ctx = Context::default();
    let mut window = Window { app: App::new(&ctx, Some(position.parse().unwrap())), ctx };
    window.frame(vec![Event::PointerMoved(pos2(640.0, 690.0))]);
    window.frame(Vec::new());
    let mut frame = 0;
    bencher.bench_local(|| {
        frame += 1;
        let output = window.frame(vec![Event::Zoom(if frame % 1000 < 700 { 0.96 } else { 1.05 })]);
        window.ctx.tessellate(output.shapes, output.pixels_per_point)
    });
}

//! Every screen, with awkward positions, at several sizes and zooms. A new screen joins `tour`.

use super::legibility::faults_in_text;
use eframe::egui::accesskit::Role;
use eframe::egui::{Key, Modifiers, vec2};
use egui_kittest::Node;
use egui_kittest::kittest::NodeT;
use egui_kittest::kittest::Queryable;

use super::Window;
use crate::rules::CATALOG;
use crate::teach::{Topic, course};

const AWKWARD: [&str; 7] = [
    "nim(3,5,7)",
    "nim(10^18,10^17,2^40)",
    "nim(15,20,5,4,11,100,127,64,9,33,2,1)",
    "sub{2,5,7}(10^18)",
    "sub{1,3,4,9,16,25}(120,11) + kayles(17) + wythoff(4,6) + turtles(THH)",
    "misere kayles(5,5)",
    "chomp(5,4,4,2)",
];

struct Visitor {
    window: Window,
    faults: Vec<String>,
}

impl Visitor {
    /// A window of this many pixels, after so many presses of Ctrl and +.
    fn new(width: f32, height: f32, zoom: usize) -> Self {
        // The harness would give its first size again after the app has zoomed to it.
        let mut window = Window::sized(None, 1280.0, 800.0);
        window.0.set_size(vec2(width, height));
        window.settle();
        for _ in 0..zoom {
            window.control(Key::Plus);
        }
        Self { window, faults: Vec::new() }
    }

    fn wait(&mut self) {
        // The search for a period may go on for long, and its progress bar must fit too.
        let is_awaited =
            |bar: Node<'_>| bar.accesskit_node().label().as_deref() != Some("the period");
        while self.window.0.query_all_by_role(Role::ProgressIndicator).any(is_awaited) {
            std::thread::sleep(std::time::Duration::from_millis(3));
            self.window.0.step();
        }
    }

    fn look(&mut self, place: &str) {
        self.window.0.remove_cursor();
        self.window.0.step();
        self.wait();
        self.window.0.run_steps(2);
        let faults = faults_in_text(&self.window.0);
        self.faults.extend(faults.into_iter().take(4).map(|fault| format!("{place}: {fault}")));
    }

    fn key(&mut self, modifiers: Modifiers, key: Key) {
        self.window.0.key_press_modifiers(modifiers, key);
        self.window.0.run_steps(3);
    }

    /// Presses the control wherever it has scrolled to. Returns whether it is there.
    fn choose(&mut self, name: &str) -> bool {
        let is_there = self
            .window
            .0
            .query_all_by_label(name)
            .last()
            .map(|node| node.click_accesskit())
            .is_some();
        self.window.0.run_steps(3);
        is_there
    }

    /// The same for one that must be there, so that a new name cannot shorten the tour unnoticed.
    #[track_caller]
    fn press(&mut self, name: &str) {
        assert!(self.choose(name), "no “{name}” among {:#?}", self.window.names());
    }

    fn visit(&mut self, name: &str, place: &str) {
        self.press(name);
        self.look(&format!("{place}, {name}"));
    }

    fn set(&mut self, position: &str) {
        self.key(Modifiers::ALT, Key::Num1);
        self.key(Modifiers::COMMAND, Key::L);
        self.window.field("Position").type_text(position);
        self.key(Modifiers::NONE, Key::Enter);
    }

    fn steps(&mut self, count: usize, place: &str) {
        for step in 1..=count {
            self.look(&format!("{place}, step {step}"));
            self.key(Modifiers::NONE, Key::ArrowRight);
        }
    }

    fn explore(&mut self, place: &str) {
        for key in [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5] {
            self.key(Modifiers::COMMAND, key);
            self.look(&format!("{place}, tab {key:?}"));
        }
        self.key(Modifiers::NONE, Key::Escape);
        self.key(Modifiers::COMMAND, Key::Num1);
        // Where there is room for a card, it has no tab.
        let is_a_tab = self.choose("Plot");
        self.look(&format!("{place}, plot"));
        self.visit(
            if is_a_tab || !self.window.says("Expand the plot") {
                "Expand the diagrams"
            } else {
                "Expand the plot"
            },
            place,
        );
        self.key(Modifiers::NONE, Key::Escape);
        if !self.window.says("Keep or export the steps") {
            self.visit("Steps", place);
        }
    }

    fn position(&mut self, position: &str) {
        self.set(position);
        self.explore(position);
        self.key(Modifiers::NONE, Key::F5);
        self.steps(4, &format!("{position}, presented"));
        self.key(Modifiers::NONE, Key::F5);
        self.key(Modifiers::ALT, Key::Num2);
        self.steps(4, &format!("{position}, Prove"));
        self.key(Modifiers::ALT, Key::Num3);
        self.look(&format!("{position}, Play"));
        self.key(Modifiers::COMMAND, Key::K);
        self.look(&format!("{position}, added to a lesson"));
        self.press("Dismiss the message");
    }

    fn tour(mut self) {
        for position in AWKWARD {
            self.position(position);
        }
        for position in [AWKWARD[0], AWKWARD[4]] {
            self.set(position);
            self.key(Modifiers::NONE, Key::F2);
            self.explore(&format!("{position}, hidden"));
            self.key(Modifiers::NONE, Key::F2);
        }
        self.visit("Rule of pile 2: Take 1, 3, 4, 9, 16 or 25", "Explore");
        self.key(Modifiers::NONE, Key::Escape);
        self.visit("More", "Explore");
        self.key(Modifiers::NONE, Key::Escape);
        self.visit("Games", "Explore");
        self.visit("Examples", "Games");
        self.key(Modifiers::NONE, Key::Escape);
        self.visit("Invent a game", "Games");
        for name in ["Add an ending", "Add a move"] {
            self.visit(name, "Invent");
        }
        for game in ["empty-and-divide(4,3)", "thirty-one", "rugs", "twins"] {
            self.set(game);
            self.key(Modifiers::COMMAND, Key::I);
            self.look(&format!("{game}, in the editor"));
        }
        self.key(Modifiers::NONE, Key::F1);
        self.look("Help");
        self.key(Modifiers::ALT, Key::Num4);
        for section in ["Puzzles", "The course", "Practice"] {
            self.visit(section, "Learn");
        }
        self.key(Modifiers::ALT, Key::Num5);
        let tabs = ["Worksheets", "Marks", "Print or send", "Sheet and key", "My lesson"];
        for name in tabs.into_iter().chain(["File", "Save as…", "Cancel", "Try as a pupil"]) {
            self.visit(name, "Teach");
        }
        self.key(Modifiers::NONE, Key::F5);
        self.steps(12, "A presented lesson");
        self.key(Modifiers::NONE, Key::J);
        self.look("All the pages");
        self.finish();
    }

    fn finish(self) {
        assert!(self.faults.is_empty(), "\n{}", self.faults.join("\n"));
    }
}

#[test]
fn every_screen_fits_a_phone() {
    Visitor::new(360.0, 640.0, 0).tour();
}

#[test]
fn every_screen_fits_a_tablet() {
    Visitor::new(768.0, 1024.0, 0).tour();
}

#[test]
fn every_screen_fits_a_small_laptop() {
    Visitor::new(1024.0, 640.0, 0).tour();
}

#[test]
fn every_screen_fits_at_twice_the_size() {
    Visitor::new(1280.0, 800.0, 10).tour();
}

#[test]
fn every_screen_fits_a_large_monitor() {
    Visitor::new(3840.0, 2160.0, 0).tour();
}

#[test]
fn every_game_fits() {
    for size in [vec2(360.0, 640.0), vec2(1280.0, 800.0)] {
        let mut visitor = Visitor::new(size.x, size.y, 0);
        for family in CATALOG.iter() {
            visitor.set(&family.example().to_string());
            for (modifiers, key) in [
                (Modifiers::COMMAND, Key::Num1),
                (Modifiers::COMMAND, Key::Num2),
                (Modifiers::COMMAND, Key::Num4),
                (Modifiers::ALT, Key::Num3),
            ] {
                visitor.key(modifiers, key);
                visitor.look(&format!("{} at {size}, {key:?}", family.title));
            }
        }
        visitor.finish();
    }
}

#[test]
fn every_page_of_the_course_and_every_topic_fits() {
    for size in [vec2(360.0, 640.0), vec2(1280.0, 800.0)] {
        let mut visitor = Visitor::new(size.x, size.y, 0);
        visitor.key(Modifiers::ALT, Key::Num4);
        for (index, (name, lesson)) in course().iter().enumerate() {
            let start = format!("Lesson {}: ", index + 1);
            let card =
                visitor.window.names().into_iter().find(|name| name.starts_with(&start)).unwrap();
            visitor.press(&card);
            for page in 1..=lesson.path().count() {
                visitor.look(&format!("{name} at {size}, page {page}"));
                assert!(visitor.choose("Skip this page") || visitor.choose("Next step"));
            }
        }
        visitor.visit("Puzzles", &format!("Learn at {size}"));
        visitor.visit("Coins, puzzle 3: no stars", &format!("Puzzles at {size}"));
        visitor.visit("Practice", &format!("Learn at {size}"));
        let mut worked = 0;
        for topic in Topic::ALL {
            for name in [topic.title(), "Choose the exercise", "Level 3", "Choose the exercise"] {
                visitor.press(name);
                visitor.wait();
            }
            worked += usize::from(visitor.choose("Work it out here"));
            visitor.look(&format!("{} at {size}", topic.title()));
            visitor.choose("Work it out here");
            for name in ["Check", "Hint", "Another hint", "Show the answer"] {
                visitor.press(name);
                visitor.wait();
            }
            visitor.visit("Worked solution", &format!("{} at {size}", topic.title()));
            visitor.press("Back to the topics");
        }
        assert!(worked >= 3, "only {worked} topics offered working");
        visitor.finish();
    }
}

#[test]
fn on_a_phone_a_marking_comes_into_view() {
    let mut visitor = Visitor::new(360.0, 480.0, 0);
    visitor.key(Modifiers::ALT, Key::Num4);
    for name in
        ["Lesson 6: The smallest one missing. 8 pages", "N: the player to move wins", "Check"]
    {
        visitor.press(name);
    }
    visitor.window.settle();
    let marking = visitor.window.node("✓ That is right.").rect();
    assert!(
        marking.top() > 30.0 && marking.bottom() < visitor.window.node("Next step").rect().top()
    );
}

#[test]
fn crowded_positions_fit() {
    let path = (1..80).map(|vertex| format!("v{}>v{vertex}", vertex / 2)).collect::<Vec<_>>();
    let mut faults = Vec::new();
    for (width, height, position) in [
        (512.0, 400.0, "nim(3,5) + wythoff(4,7)".to_owned()),
        (1280.0, 800.0, format!("turtles({})", "HTTH".repeat(50))),
        (1280.0, 800.0, itertools::join(1..=40, " ")),
        (1280.0, 800.0, format!("graph{{{}}}(v0)", path.join(","))),
    ] {
        let mut visitor = Visitor::new(width, height, 0);
        visitor.position(&position);
        faults.append(&mut visitor.faults);
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

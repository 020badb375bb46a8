//! The real app, driven as a person would drive it, with no display.

mod diagrams;
mod fields;
mod games;
mod hiding;
mod homework;
mod invent;
mod keyboard;
mod layout;
mod learn;
mod legibility;
mod links;
mod monkey;
mod pattern;
mod piles;
mod play;
mod presenting;
mod prove;
mod saving;
mod sharing_a_machine;
mod shell;
mod state;
mod steps;
mod teach;
mod whole_games;

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Event, Key, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, vec2,
};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};

use super::position;
use crate::App;
use crate::game::Position;
use crate::platform::{LessonFile, Opening, ProgressFile};
use crate::teach::{Lesson, Link};

pub(super) struct Window(Harness<'static, App>);

impl Window {
    fn on(text: &str) -> Self {
        Self::sized(Some(position(text)), 1280.0, 800.0)
    }

    fn sized(position: Option<Position>, width: f32, height: f32) -> Self {
        Self::with(position.map(Opening::Position), ProgressFile::default(), width, height)
    }

    fn kept_in(folder: &std::path::Path) -> Self {
        Self::with(None, ProgressFile::open(folder.into()), 1280.0, 800.0)
    }

    /// As `nimlab open` shows a lesson file with this text.
    fn reading(text: &str) -> Self {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, text).unwrap();
        let opening = Opening::Lesson(LessonFile::open(file.path()).unwrap());
        Self::with(Some(opening), ProgressFile::default(), 1024.0, 640.0)
    }

    /// On a lesson that need not be in any file.
    pub(super) fn sent(lesson: Lesson) -> Self {
        Self::with(
            Some(Opening::Link(Link::Lesson(Box::new(lesson)))),
            ProgressFile::default(),
            1280.0,
            800.0,
        )
    }

    fn with(opening: Option<Opening>, progress: ProgressFile, width: f32, height: f32) -> Self {
        let builder = Harness::builder().with_size(vec2(width, height)).with_max_steps(30);
        let mut window =
            Self(builder.build_eframe(|context| App::with(&context.egui_ctx, opening, progress)));
        window.settle();
        window
    }

    /// Runs until nothing asks for another frame, which fails if that never happens.
    fn settle(&mut self) {
        self.0.run();
        while self.0.state().is_saving() {
            self.finish_saving();
            self.0.run();
        }
    }

    /// The window's clock stands still meanwhile, or on a slow disk its messages would run out.
    fn finish_saving(&mut self) {
        let now = self.0.ctx.input(|input| input.time);
        while self.0.state().is_saving() {
            std::thread::sleep(std::time::Duration::from_millis(1));
            self.0.input_mut().time = Some(now);
            self.0.step();
        }
        self.0.input_mut().time = None;
    }

    fn node<'a>(&'a self, name: &'a str) -> Node<'a> {
        // A tooltip may repeat a control's name.
        let found = self
            .0
            .query_all_by_label(name)
            .max_by_key(|node| node.accesskit_node().role() != Role::Label);
        found.unwrap_or_else(|| panic!("no “{name}” among {:#?}", self.names()))
    }

    fn names(&self) -> Vec<String> {
        let name = |node: Node<'_>| node.accesskit_node().label().or(node.value());
        self.0.root().children_recursive().filter_map(name).collect()
    }

    pub(super) fn says(&self, text: &str) -> bool {
        self.names().iter().any(|name| name.contains(text))
    }

    #[track_caller]
    pub(super) fn expect(&self, text: &str) {
        assert!(self.says(text), "no “{text}” among {:#?}", self.names());
    }

    /// Runs frames until the worker thread has made the window say `text`.
    pub(super) fn wait_for(&mut self, text: &str) {
        for _ in 0..20_000 {
            if self.says(text) {
                return;
            }
            std::thread::sleep(std::time::Duration::from_millis(3));
            self.0.step();
        }
        self.expect(text);
    }

    pub(super) fn click(&mut self, name: &str) {
        self.node(name).click();
        self.settle();
    }

    fn hover(&mut self, name: &str) {
        self.node(name).hover();
        self.settle();
    }

    fn button(&mut self, pos: Pos2, pressed: bool) {
        self.0.event(Event::PointerMoved(pos));
        self.0.event(Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
        self.0.step();
    }

    /// As egui-winit passes on a finger: a touch, and for the first finger the pointer's part in it.
    fn touch(&mut self, finger: u64, phase: TouchPhase, pos: Pos2) {
        let button = |pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let pointer = match phase {
            _ if finger > 0 => vec![],
            TouchPhase::Start => vec![Event::PointerMoved(pos), button(true)],
            TouchPhase::Move => vec![Event::PointerMoved(pos)],
            TouchPhase::End => vec![button(false), Event::PointerGone],
            TouchPhase::Cancel => vec![Event::PointerGone],
        };
        let touch = Event::Touch {
            device_id: TouchDeviceId(0),
            id: TouchId(finger),
            phase,
            pos,
            force: None,
        };
        self.0.input_mut().events.extend([touch].into_iter().chain(pointer));
        self.0.step();
    }

    fn tap(&mut self, pos: Pos2) {
        self.touch(0, TouchPhase::Start, pos);
        self.touch(0, TouchPhase::End, pos);
        self.settle();
    }

    fn drag(&mut self, from: Pos2, to: Pos2) {
        self.button(from, true);
        // It comes to rest before it lets go, or a view that it pans would coast on.
        for share in [0.1, 0.5, 1.0, 1.0, 1.0, 1.0] {
            self.0.event(Event::PointerMoved(from.lerp(to, share)));
            self.0.step();
        }
        self.button(to, false);
        self.settle();
    }

    fn drag_across(&mut self, from: &str, to: &str) {
        self.drag(self.node(from).rect().center(), self.node(to).rect().center());
    }

    /// Every text that the last frame painted.
    fn painted(&self) -> Vec<String> {
        let text = |clipped: &eframe::epaint::ClippedShape| match &clipped.shape {
            eframe::egui::Shape::Text(text) => Some(text.galley.text().to_owned()),
            _ => None,
        };
        self.0.output().shapes.iter().filter_map(text).collect()
    }

    pub(super) fn press(&mut self, key: Key) {
        self.0.key_press(key);
        self.settle();
    }

    fn control(&mut self, key: Key) {
        self.0.key_press_modifiers(Modifiers::COMMAND, key);
        self.settle();
    }

    fn field<'a>(&'a self, name: &'a str) -> Node<'a> {
        self.0.get_by_role_and_label(Role::TextInput, name)
    }

    /// Replaces the text of a field.
    pub(super) fn write(&mut self, name: &str, text: &str) {
        self.field(name).focus();
        self.settle();
        self.control(Key::A);
        match text {
            "" => self.0.key_press(Key::Backspace),
            _ => self.field(name).type_text(text),
        }
        self.settle();
    }

    fn position(&self) -> String {
        self.field("Position").value().unwrap()
    }
}

//! Gives a lesson: a list of scenes, each a question, a run of the [`Player`] and an answer.
//!
//! PageDown takes a scene through these states, and PageUp goes back through them:
//!
//! ```text
//! question and seed  ->  playing  ->  last generation and answer  ->  the next scene
//! ```
//!
//! Every other key goes to the player. So the state is not stored, but read from the player each
//! time. That way the lesson carries on from wherever the teacher has stepped or jumped to.

use std::cell::RefCell;
use std::io;
use std::rc::Rc;

use life::{Position, Size};

use crate::lesson_file::Paragraph;
use crate::seeds::is_quick_to_play;
use crate::text::Line;
use crate::ui::editor::Editor;
use crate::ui::player::{OnScreen, Player, SecondBoard, Setup};
use crate::ui::terminal::{Dialogue, Event, Key, Screen};
use crate::ui::view::lesson::{self, SMALLEST, SceneLayout};
use crate::ui::view::rules::RulePage;
use crate::ui::view::snapshot::Message;
use crate::ui::view::{Look, too_small};

pub struct Lesson {
    /// These come before the first scene. Only the built-in lesson has any.
    pub rule_pages: Vec<RulePage>,
    pub scenes: Vec<Scene>,
    /// The look of the rule pages.
    pub look: Look,
}

pub struct Scene {
    pub question: String,
    /// A scene that is only text has no board.
    pub board: Option<Setup>,
    pub second_board: Option<SecondBoard>,
    pub answer: Vec<Paragraph>,
}

/// Gives a lesson on the screen. `first` counts the rule pages and then the scenes, from 0.
pub fn give(lesson: &Lesson, first: usize, editor: &mut Editor) -> io::Result<()> {
    let mut dialogue = Dialogue::on(Screen::open()?);
    let mut screen = OnScreen::new(&mut dialogue, editor);
    let mut presenter = Presenter::new(lesson, first);
    presenter.open(first, &mut screen)?;
    while !presenter.has_ended {
        screen.paint(presenter.player.as_ref(), |window| presenter.view(window))?;
        // While the window is too small to show the lesson, nothing moves and only `q` works.
        let is_visible = screen.window().holds(SMALLEST);
        match screen.next_event(presenter.player.as_ref().filter(|_| is_visible))? {
            Event::Key(key) if is_visible => presenter.press(key, &mut screen)?,
            Event::Key(key) => presenter.has_ended = key.lower_case() == Key::Char('q'),
            Event::Timeout => {
                if let Some(player) = &mut presenter.player {
                    player.advance();
                }
            }
            Event::Redraw => {}
        }
    }
    screen.discard_typing()
}

/// What PageDown will do next.
#[derive(Clone, Copy)]
enum Forward {
    Play,
    GoToEnd,
    /// Shows the answer at the current generation. This is for a run that has no steps, or that
    /// is taking too long to reach its end.
    ShowAnswer,
    /// Leaves a drawing that the teacher made, since the answer is about the scene's own board.
    LeaveDrawing,
    NextPageOfAnswer,
    NextScene,
}

/// A lesson while it is being given.
struct Presenter<'a> {
    lesson: &'a Lesson,
    /// Counts the rule pages and then the scenes, from 0.
    index: usize,
    player: Option<Player>,
    /// The generation at which PageDown cut the run short. PageUp returns there.
    skipped_from: Option<u64>,
    /// The generation of [`Forward::ShowAnswer`], if that has been done.
    answered_at: Option<u64>,
    /// The page of a long answer, from 0. If it is too high, the last page is shown.
    page: usize,
    /// The text as it was last wrapped. A long answer is too slow to wrap for every frame.
    layout: RefCell<Option<Rc<SceneLayout>>>,
    has_ended: bool,
}

impl<'a> Presenter<'a> {
    fn new(lesson: &'a Lesson, index: usize) -> Presenter<'a> {
        Presenter {
            lesson,
            index,
            player: None,
            skipped_from: None,
            answered_at: None,
            page: 0,
            layout: RefCell::default(),
            has_ended: false,
        }
    }

    /// Opens a rule page or a scene afresh.
    fn open(&mut self, index: usize, screen: &mut OnScreen) -> io::Result<()> {
        *self = Presenter::new(self.lesson, index);
        let Some(Scene { board: Some(setup), second_board, .. }) = self.scene() else {
            return Ok(());
        };
        let second_seed = second_board.as_ref().map(|second| &second.seed);
        if !is_quick_to_play(&setup.seed) || !second_seed.is_none_or(is_quick_to_play) {
            screen.paint(None, |window| self.view_while_opening(window))?;
        }
        let mut player = Player::new(setup.clone());
        if let Some(second) = second_board {
            player.compare_with(second.clone());
        }
        player.prepare_for_screen(self.layout(screen.window()).board_with_answer());
        self.player = Some(player);
        Ok(())
    }

    fn open_at_answer(&mut self, index: usize, screen: &mut OnScreen) -> io::Result<()> {
        self.open(index, screen)?;
        if let Some(player) = &mut self.player {
            self.answered_at = player.is_over().then_some(0);
            player.go_to_end();
        }
        Ok(())
    }

    fn press(&mut self, key: Key, screen: &mut OnScreen) -> io::Result<()> {
        let layout = self.layout(screen.window());
        let room = self.room_for_board(&layout);
        match (key.lower_case(), &mut self.player) {
            // Any key closes the list of keys.
            (_, Some(player)) if player.is_listing_keys() => screen.press(player, key, room)?,
            (Key::Char('q'), _) => self.has_ended = true,
            (Key::PageDown, _) | (Key::Right | Key::Enter | Key::Char(' '), None) => {
                self.go_forward(&layout, screen)?;
            }
            (Key::PageUp, _) | (Key::Left, None) => self.go_back(&layout, screen)?,
            (_, Some(player)) => {
                let key = key.relative_to(Position::at(layout.board_top(), 0));
                screen.press(player, key, room)?;
            }
            (_, None) => {}
        }
        Ok(())
    }

    fn next_move(&self, layout: &SceneLayout) -> Forward {
        match &self.player {
            Some(player) if !self.shows_answer() => {
                if player.was_redrawn && (player.is_over() || player.is_going_to_end()) {
                    Forward::LeaveDrawing
                } else if player.is_over() || player.is_going_to_end() {
                    Forward::ShowAnswer
                } else if player.is_playing() {
                    Forward::GoToEnd
                } else {
                    Forward::Play
                }
            }
            _ if self.page_shown(layout) + 1 < layout.pages() => Forward::NextPageOfAnswer,
            _ => Forward::NextScene,
        }
    }

    fn go_forward(&mut self, layout: &SceneLayout, screen: &mut OnScreen) -> io::Result<()> {
        let is_last = self.is_last();
        match (self.next_move(layout), &mut self.player) {
            (Forward::Play, Some(player)) => {
                self.skipped_from = None;
                self.page = 0;
                player.resume();
            }
            (Forward::GoToEnd, Some(player)) => {
                self.skipped_from = Some(player.generation()).filter(|_| !player.was_redrawn);
                player.go_to_end();
            }
            (Forward::ShowAnswer, Some(player)) => {
                self.answered_at = Some(player.generation());
                player.pause();
            }
            (Forward::LeaveDrawing, _) => self.open_at_answer(self.index, screen)?,
            (Forward::NextPageOfAnswer, _) => self.page += 1,
            _ if is_last => self.has_ended = true,
            _ => self.open(self.index + 1, screen)?,
        }
        Ok(())
    }

    fn go_back(&mut self, layout: &SceneLayout, screen: &mut OnScreen) -> io::Result<()> {
        if self.shows_answer() && self.page_shown(layout) > 0 {
            self.page = self.page_shown(layout) - 1;
        } else if let Some(player) = &self.player
            && self.has_begun(player)
        {
            let is_at_end = self.shows_answer() || player.is_going_to_end();
            let generation = self.skipped_from.filter(|_| is_at_end).unwrap_or(0);
            self.open(self.index, screen)?;
            if let Some(player) = &mut self.player {
                player.go_to(generation);
            }
        } else if self.index > 0 {
            self.open_at_answer(self.index - 1, screen)?;
            self.page = usize::MAX;
        }
        Ok(())
    }

    /// Whether the scene has moved on from its question and its paused seed.
    fn has_begun(&self, player: &Player) -> bool {
        player.generation() > 0
            || player.is_playing()
            || player.is_fast_forwarding()
            || player.was_redrawn
            || self.shows_answer()
    }

    fn shows_answer(&self) -> bool {
        let Some(player) = &self.player else { return true };
        // A run of no steps is over from the start, but its question still has to come first.
        let has_played_to_end = player.is_over() && player.generation() > 0;
        !player.was_redrawn && (has_played_to_end || self.answered_at == Some(player.generation()))
    }

    fn page_shown(&self, layout: &SceneLayout) -> usize {
        self.page.min(layout.pages() - 1)
    }

    fn rule_page(&self) -> Option<&'a RulePage> {
        self.lesson.rule_pages.get(self.index)
    }

    fn scene(&self) -> Option<&'a Scene> {
        self.lesson.scenes.get(self.index.checked_sub(self.lesson.rule_pages.len())?)
    }

    fn is_last(&self) -> bool {
        self.index + 1 == self.lesson.rule_pages.len() + self.lesson.scenes.len()
    }

    fn layout(&self, window: Size) -> Rc<SceneLayout> {
        let mut cached = self.layout.borrow_mut();
        cached.take_if(|layout| layout.window != window);
        Rc::clone(cached.get_or_insert_with(|| Rc::new(self.wrap_text(window))))
    }

    fn wrap_text(&self, window: Size) -> SceneLayout {
        match self.scene() {
            Some(scene) => {
                SceneLayout::new(&scene.question, &scene.answer, scene.board.is_some(), window)
            }
            None => {
                let title = self.rule_page().map(RulePage::title).unwrap_or_default();
                SceneLayout::new(&title, &[], false, window)
            }
        }
    }

    /// The answer's lines are kept free from the start, so that the picture does not move when the
    /// answer appears. Only a picture that would be too small borrows them until then.
    fn room_for_board(&self, layout: &SceneLayout) -> Size {
        let room = layout.board_with_answer();
        match &self.player {
            Some(player) if !self.shows_answer() && player.is_cramped_in(room) => {
                layout.board_without_answer()
            }
            _ => room,
        }
    }

    fn view(&self, window: Size) -> Vec<Line> {
        if !window.holds(SMALLEST) {
            return too_small(SMALLEST, window);
        }
        let layout = self.layout(window);
        let page = self.page_shown(&layout);
        let message = self.player.as_ref().and_then(Player::message);
        let status =
            lesson::status_line(&self.place(&layout), message, &self.keys(&layout), window);
        match (&self.player, self.rule_page()) {
            (Some(player), _) if player.is_listing_keys() => player.view(window),
            (Some(player), _) => {
                let board = player.view(self.room_for_board(&layout));
                layout.with_board(board, self.shows_answer().then_some(page), status)
            }
            (None, Some(rule_page)) => {
                let body = rule_page.body(self.lesson.look, window);
                layout.with_text(lesson::centred(body, window), status)
            }
            (None, None) => layout.with_text(layout.answer_page(page), status),
        }
    }

    /// A large board takes a moment to set up, so its question is shown first.
    fn view_while_opening(&self, window: Size) -> Vec<Line> {
        let layout = self.layout(window);
        let message = Message::notice("Setting up the board...".to_owned());
        let status = lesson::status_line(&self.place(&layout), Some(message), &[], window);
        layout.with_board(Vec::new(), None, status)
    }

    /// Such as "Scene 3 of 14".
    fn place(&self, layout: &SceneLayout) -> String {
        let rule_pages = self.lesson.rule_pages.len();
        if self.index < rule_pages {
            return format!("The rules, page {} of {rule_pages}", self.index + 1);
        }
        let mut place =
            format!("Scene {} of {}", self.index - rule_pages + 1, self.lesson.scenes.len());
        if self.shows_answer() && layout.pages() > 1 {
            place += &format!(", page {} of {}", self.page_shown(layout) + 1, layout.pages());
        }
        place
    }

    /// The keys for the status line, with the most important first.
    fn keys(&self, layout: &SceneLayout) -> Vec<&'static str> {
        let mut keys = vec![match self.next_move(layout) {
            Forward::Play => "PageDown play",
            Forward::GoToEnd => "PageDown skip",
            Forward::ShowAnswer | Forward::LeaveDrawing => "PageDown answer",
            Forward::NextPageOfAnswer => "PageDown more",
            Forward::NextScene if self.is_last() => "PageDown finish",
            Forward::NextScene => "PageDown next",
        }];
        if self.player.as_ref().is_some_and(Player::is_explaining_comparison) {
            keys.push("Tab other board");
        }
        keys.extend(["PageUp back", "q leave"]);
        if self.player.is_some() {
            keys.push("? keys");
        }
        keys
    }
}

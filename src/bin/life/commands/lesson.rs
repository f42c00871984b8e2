//! `life lesson`: checks a whole lesson, and then gives it on a screen or prints it to a pipe.

mod load;

use std::path::Path;

use life::{Edges, RuleSet};
use load::Loader;

use super::animate;
use super::game::learn;
use crate::args::LessonOptions;
use crate::error::Error;
use crate::lesson_file::{LessonError, LessonFile};
use crate::seeds::random;
use crate::text::Line;
use crate::ui::editor::Editor;
use crate::ui::lesson::{self, Lesson, Scene};
use crate::ui::player::{self, Player, Setup};
use crate::ui::terminal;
use crate::ui::view::snapshot::Context;
use crate::ui::view::{ENDLESS, Look, Style};

/// The pictures of the rules are made from this number, so that they are the same every time.
const RULE_PICTURES: u64 = 1;

pub fn run(options: &LessonOptions) -> Result<(), Error> {
    let file = match &options.file {
        Some(path) => LessonFile::open(path)?,
        None => LessonFile::built_in(),
    };
    let folder = options.file.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
    let mut loader = Loader::new(&file, folder, options.style);
    let scenes = loader.scenes()?;
    let rule_pages = match options.file {
        Some(_) => Vec::new(),
        None => learn::rule_pages(&mut random::generator(RULE_PICTURES))?,
    };
    let first = match options.scene {
        None => 0,
        Some(wanted) if (1..=scenes.len()).contains(&wanted) => rule_pages.len() + wanted - 1,
        Some(wanted) => {
            let file = file.name.clone();
            return Err(LessonError::NoSuchScene { file, wanted, scenes: scenes.len() }.into());
        }
    };
    let style = options.style.or(load::usual_style()).unwrap_or(Style::Classic);
    let lesson = Lesson { rule_pages, scenes, look: terminal::fitted(Look::of(style)) };

    loader.warnings.iter().for_each(terminal::tell);
    if !terminal::can_draw() {
        return print(&lesson, first);
    }
    let mut editor = Editor::new(Path::new("."), Edges::Dead, RuleSet::LIFE)?;
    lesson::give(&lesson, first, &mut editor)?;
    animate::repeat_warnings(&loader.warnings);
    Ok(())
}

/// `first` counts the rule pages and then the scenes, from 0.
fn print(lesson: &Lesson, first: usize) -> Result<(), Error> {
    for page in lesson.rule_pages.iter().skip(first) {
        print_block(vec![Line::plain(&page.title())])?;
        print_block(page.body(lesson.look, ENDLESS))?;
    }
    for scene in lesson.scenes.iter().skip(first.saturating_sub(lesson.rule_pages.len())) {
        print_scene(scene)?;
    }
    Ok(())
}

fn print_scene(scene: &Scene) -> Result<(), Error> {
    print_block(vec![Line::plain(&scene.question)])?;
    if let Some(board) = &scene.board {
        let mut player = Player::new(Setup { context: Context::Standalone, ..board.clone() });
        player::print_frames(&mut player)?;
        animate::check_not_outgrown(&player)?;
        terminal::print(&[Line::default()])?;
    }
    let lines = scene.answer.iter().map(|part| Line::plain(&(part.prefix.clone() + &part.text)));
    print_block(lines.collect())
}

/// Prints some lines, with a blank line after them.
fn print_block(mut lines: Vec<Line>) -> Result<(), Error> {
    if lines.last().is_some_and(|last| !last.is_empty()) {
        lines.push(Line::default());
    }
    Ok(terminal::print(&lines)?)
}

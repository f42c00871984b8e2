//! Makes the scenes of a lesson ready to play: parses each command as `life animate` would, and
//! loads its seed.

use std::path::Path;

use clap::Parser;

use crate::args::Animate;
use crate::commands::animate;
use crate::lesson_file::{LessonError, LessonFile, Problem, WrittenCommand, WrittenScene};
use crate::seeds::{Seed, SeedFile};
use crate::ui::lesson::Scene;
use crate::ui::player::{SecondBoard, Setup};
use crate::ui::terminal;
use crate::ui::view::Style;
use crate::ui::view::snapshot::Context;

/// Every board of a lesson stays in memory. This many cells make four of the largest boards.
const MOST_CELLS: u64 = 1 << 30;

/// The words after `life animate`.
#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct AnimateLine {
    #[command(flatten)]
    options: Animate,
}

/// On a screen, a lesson is for a projector. In a pipe, it looks as `life animate` does.
pub fn usual_style() -> Option<Style> {
    terminal::can_draw().then_some(Style::Blocks)
}

pub struct Loader<'a> {
    file: &'a LessonFile,
    /// The names of seed files count from here.
    folder: &'a Path,
    /// The lesson's `--style`, which overrides that of a command.
    style: Option<Style>,
    /// The cells of all the boards that have been loaded.
    cells: u64,
    pub warnings: Vec<String>,
}

impl<'a> Loader<'a> {
    pub fn new(file: &'a LessonFile, folder: &'a Path, style: Option<Style>) -> Loader<'a> {
        Loader { file, folder, style, cells: 0, warnings: Vec::from_iter(file.warning()) }
    }

    pub fn scenes(&mut self) -> Result<Vec<Scene>, LessonError> {
        self.file.scenes()?.into_iter().map(|written| self.scene(written)).collect()
    }

    fn scene(&mut self, written: WrittenScene) -> Result<Scene, LessonError> {
        let WrittenScene { question, commands, answer } = written;
        let mut scene = Scene { question, board: None, second_board: None, answer };
        for command in &commands {
            self.add_board(&mut scene, command)
                .map_err(|problem| self.file.error_at(command.line, problem))?;
        }
        Ok(scene)
    }

    fn add_board(&mut self, scene: &mut Scene, command: &WrittenCommand) -> Result<(), Problem> {
        let options = parse(&command.arguments)?;
        let mut seed = self.seed(command, &options)?;
        if command.seed.is_some() {
            seed.name = if scene.board.is_none() { "Left" } else { "Right" }.to_owned();
        }
        if let Some(first) = &scene.board {
            scene.second_board = Some(SecondBoard::with_other_seed(first, seed));
            return Ok(());
        }
        if animate::last_generation(&options).is_none() {
            return Err(Problem::Endless);
        }
        let style = self.style.or(options.playing.style()).or(usual_style());
        let mut setup = animate::setup(&options, seed, style);
        // `--delay` is the pace for a class. Nobody wants to wait for a printed lesson.
        setup.pace.slows_pipes = false;
        scene.board =
            Some(Setup { starts_paused: true, context: Context::Lesson, remark: None, ..setup });
        Ok(())
    }

    fn seed(&mut self, command: &WrittenCommand, options: &Animate) -> Result<Seed, Problem> {
        let placement = options.source.placement;
        let file = match &command.seed {
            Some(block) => {
                let origin = format!("the seed that starts at line {}", block.line);
                SeedFile::from_bytes(origin, block.text.clone().into_bytes(), placement.live)?
            }
            None => SeedFile::find_in(self.folder, &options.source.seed, placement.live)?,
        };
        let generations = animate::last_generation(options).unwrap_or(u64::MAX);
        let seed = Seed::from_file(file, placement.into(), generations)?;

        let board = seed.universe.frame();
        self.cells += board.width as u64 * board.height as u64;
        if self.cells > MOST_CELLS {
            return Err(Problem::TooManyCells(MOST_CELLS));
        }
        self.warnings.extend(seed.remarks.iter().cloned());
        Ok(seed)
    }
}

fn parse(arguments: &[String]) -> Result<Animate, Problem> {
    match AnimateLine::try_parse_from(arguments) {
        Ok(line) => Ok(line.options),
        Err(error) => {
            // Clap's first paragraph has the cause. The others are about using a shell.
            let message = error.to_string();
            let cause = message.split("\n\n").next().unwrap_or_default();
            let words: Vec<&str> = cause.trim_start_matches("error:").split_whitespace().collect();
            Err(Problem::Arguments(words.join(" ")))
        }
    }
}

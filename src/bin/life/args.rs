//! The command line. The doc comments here are the text of `--help`.

mod grade;

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, value_parser};
use life::format::Format;
use life::{Board, Edges, RuleSet, Size, StopOn};

use crate::seeds::Placement;
use crate::ui::view::Style;
pub use grade::GradeOptions;

/// Conway's Game of Life for the classroom; with no command, the menu game
#[derive(Parser)]
#[command(name = "life", version, args_conflicts_with_subcommands = true, max_term_width = 100)]
#[command(after_help = "Examples:
  life                           Pick a seed from the menu and watch it
  life --projector               The same in large tiles, with each seed paused
  life --delay 500 --edges wrap  Play slowly, with opposite sides joined
  echo 1 | life                  Play the Glider and exit
  life next glider -n 4          Print generation 4
  life help check                Read about one command")]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub game: Game,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print a later generation of a seed
    #[command(after_help = "Examples:
  life next board.txt
  life next glider -n 4 --to rle
  life next blinker -n 0 --to matrix | life next -")]
    Next(Next),
    /// Play one seed, with no menu
    #[command(after_help = "Examples:
  life animate blinker
  life animate glider-gun --edges open --endless --delay 100")]
    Animate(Animate),
    /// Give a lesson from a page of Markdown: PageDown goes on, and PageUp goes back
    #[command(after_help = "Examples:
  life lesson
  life lesson --scene 5
  life lesson my-lesson.md

In the file, each scene is a question, one or two commands, and an answer:

  ## What if the edges wrapped?

  Notes for the teacher go above the commands, and are never shown.

      life animate glider -n 40 --delay 100
      life animate glider --edges wrap

  At a dead edge the glider turns into a block. With wrapped edges it flies for ever.")]
    Lesson(LessonOptions),
    /// Tell what becomes of a seed: when it settles, and into what
    #[command(after_help = "Examples:
  life fate acorn
  life fate r-pentomino --edges open
  life fate board.txt --rule highlife -n 500")]
    Fate(FateOptions),
    /// Mark what students' programs printed
    #[command(after_help = "Examples:
  life check output.txt
  life check --edges any --feedback feedback outputs
  life check --seed probe-20 --assignment --csv outputs > marks.csv")]
    Check(Check),
    /// Build and run students' programs, and test them against the whole assignment
    Grade(GradeOptions),
    /// Make a printable exercise with its answer key
    #[command(after_help = "Examples:
  life worksheet blinker toad glider -n 2 -o sheet.pdf
  life worksheet --random 30 -o sheets.pdf --key key.pdf")]
    Worksheet(Worksheet),
    /// Make a looping animation for slides
    #[command(after_help = "Example:\n  life gif pulsar --loop --delay 500 -o pulsar.gif")]
    Gif(Gif),
    /// List the built-in seeds
    #[command(after_help = "Example:\n  life patterns")]
    Patterns,
    /// Print a tab-completion script for a shell
    #[command(after_help = "Example:\n  source <(life completions bash)")]
    Completions {
        /// The shell that will read the script
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub struct Game {
    /// Milliseconds between generations [default: 200]
    #[arg(long, value_name = "MS")]
    pub delay: Option<u32>,
    /// What lies outside the 20x20 board: dead cells, its opposite side, or an endless plane
    #[arg(long, value_parser = one_of(EDGES), default_value = "dead")]
    pub edges: Edges,
    /// Other birth and survival counts, such as B36/S23, or a name such as highlife
    #[arg(long)]
    pub rule: Option<RuleSet>,
    #[command(flatten)]
    pub playing: Playing,
    /// Make menu entry 13 give the board with this number
    #[arg(long, value_name = "N")]
    pub random_seed: Option<u64>,
    /// The folder where the menu opens and saves seeds
    #[arg(long, value_name = "DIR", default_value = ".")]
    pub patterns: PathBuf,
}

#[derive(Args)]
pub struct Playing {
    /// Stop after 10 generations with the same cells (board) or the same number of them (count)
    #[arg(long, value_parser = one_of(STOP_RULES), value_name = "RULE", default_value = "board")]
    pub stop_on: StopOn,
    /// Draw cells as · and o, as . and o, or as large tiles for the back row
    #[arg(long)]
    style: Option<Style>,
    /// Show each seed until Space is pressed
    #[arg(long)]
    paused: bool,
    /// Get ready for a class: the same as --style blocks --paused
    #[arg(long)]
    projector: bool,
}

impl Playing {
    pub fn style(&self) -> Option<Style> {
        self.style.or(self.projector.then_some(Style::Blocks))
    }

    pub fn starts_paused(&self) -> bool {
        self.paused || self.projector
    }
}

#[derive(Args)]
pub struct Source {
    /// A file, - for standard input, or a built-in seed such as glider
    pub seed: PathBuf,
    #[command(flatten)]
    pub placement: SeedOptions,
}

#[derive(Args, Clone, Copy)]
pub struct SeedOptions {
    /// What lies outside the board: dead cells, its opposite side, or an endless plane
    #[arg(long, value_parser = one_of(EDGES))]
    pub edges: Option<Edges>,
    /// Centre the seed on a board of this width and height
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<Size>,
    /// Other birth and survival counts, such as B36/S23, or a name such as highlife
    #[arg(long)]
    pub rule: Option<RuleSet>,
    /// The character for a live cell, if it is not clear from the file
    #[arg(long, value_name = "C", value_parser = visible_character, allow_hyphen_values = true)]
    pub live: Option<char>,
}

impl From<SeedOptions> for Placement {
    fn from(SeedOptions { edges, size, rule, live }: SeedOptions) -> Placement {
        Placement { edges, size, rule, live }
    }
}

#[derive(Args)]
pub struct Next {
    #[command(flatten)]
    pub source: Source,
    /// The number of generations to step; with 0, the seed is only converted
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    pub generations: u64,
    /// The format to print [default: the one that was read]
    #[arg(long, value_name = "FORMAT", value_parser = one_of(FORMATS))]
    pub to: Option<Format>,
}

#[derive(Args)]
pub struct Animate {
    #[command(flatten)]
    pub source: Source,
    /// The last generation [default: 100]
    #[arg(short = 'n', long, value_name = "N")]
    pub generations: Option<u64>,
    /// Do not stop when the population repeats; without -n, never stop
    #[arg(long)]
    pub endless: bool,
    /// Milliseconds between generations [default: 1000]
    #[arg(long, value_name = "MS")]
    pub delay: Option<u32>,
    /// Open in the explain view, which shows why each cell lives or dies
    #[arg(long)]
    pub explain: bool,
    #[command(flatten)]
    pub playing: Playing,
}

#[derive(Args)]
pub struct LessonOptions {
    /// A Markdown file, or - for standard input [default: the built-in lesson]
    pub file: Option<PathBuf>,
    /// Start at this scene
    #[arg(long, value_name = "N")]
    pub scene: Option<usize>,
    /// Draw cells as · and o, as . and o, or as large tiles [default: blocks, on a screen]
    #[arg(long)]
    pub style: Option<Style>,
}

#[derive(Args)]
pub struct FateOptions {
    #[command(flatten)]
    pub source: Source,
    /// The number of generations to wait for it to settle
    #[arg(short = 'n', long, value_name = "N", default_value_t = 20_000)]
    pub generations: u64,
}

#[derive(Args)]
pub struct Check {
    /// What a program printed: a file, a folder of files, or - for standard input
    #[arg(value_name = "OUTPUT", required = true)]
    pub outputs: Vec<PathBuf>,
    /// The seed that the programs were given, or a folder of seeds [default: the first board printed]
    #[arg(long)]
    pub seed: Option<PathBuf>,
    /// What lies outside the board; any accepts all three [default: dead]
    #[arg(long, value_parser = one_of(EDGE_RULES))]
    pub edges: Option<EdgeRule>,
    /// The width and height of the board, if they are not clear from an output
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<Size>,
    /// The birth and survival counts, if they are not Conway's
    #[arg(long)]
    pub rule: Option<RuleSet>,
    /// Also require the stop rule, and a board of 20x20 or of --size
    #[arg(long)]
    pub assignment: bool,
    /// Require the stop rule, where "the same population" is the same cells (board) or the same number of them (count)
    #[arg(long, value_parser = one_of(STOP_RULES), value_name = "RULE")]
    pub stop_on: Option<StopOn>,
    /// The character for a live cell, if it is not clear from an output
    #[arg(long, value_name = "C", value_parser = visible_character, allow_hyphen_values = true)]
    pub live: Option<char>,
    #[command(flatten)]
    pub reporting: Reporting,
}

#[derive(Args)]
pub struct Reporting {
    /// Print a table for a gradebook
    #[arg(long)]
    pub csv: bool,
    /// Write a report for each student, and marks.csv, into this folder
    #[arg(long, value_name = "DIR")]
    pub feedback: Option<PathBuf>,
    /// Replace feedback that exists
    #[arg(long, requires = "feedback")]
    pub force: bool,
}

#[derive(Clone, Copy)]
pub enum EdgeRule {
    Only(Edges),
    Any,
}

impl EdgeRule {
    pub fn allowed(self) -> Vec<Edges> {
        match self {
            EdgeRule::Only(edges) => vec![edges],
            EdgeRule::Any => vec![Edges::Dead, Edges::Wrap, Edges::Open],
        }
    }
}

#[derive(Args)]
#[group(skip)]
pub struct Output {
    /// The file to write, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
pub struct Worksheet {
    /// Files or built-in seeds, which all go on one sheet
    #[arg(id = "seed", value_name = "SEED", required_unless_present = "random")]
    pub seeds: Vec<PathBuf>,
    #[command(flatten)]
    pub placement: SeedOptions,
    /// Make this many versions, up to 500, each with a small seed of its own
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=500))]
    pub random: Option<u16>,
    /// Choose the random versions by this number, so that they can be made again
    #[arg(long, value_name = "N", requires = "random")]
    pub random_seed: Option<u64>,
    /// Put the answer key in a file of its own
    #[arg(long, value_name = "FILE")]
    pub key: Option<PathBuf>,
    #[command(flatten)]
    pub destination: Output,
    /// The number of empty grids, up to 100
    #[arg(short = 'n', long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u64).range(1..=100))]
    pub generations: u64,
    /// The paper size
    #[arg(long, default_value = "a4")]
    pub paper: Paper,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Paper {
    A4,
    Letter,
}

#[derive(Args)]
pub struct Gif {
    #[command(flatten)]
    pub source: Source,
    #[command(flatten)]
    pub destination: Output,
    /// The last generation, up to 10000 [default: where the menu game would stop]
    #[arg(short = 'n', long, value_name = "N", value_parser = value_parser!(u64).range(..=10_000))]
    pub generations: Option<u64>,
    /// Milliseconds between generations; rounded to tens, and at least 20
    #[arg(long, value_name = "MS", default_value_t = 200, value_parser = value_parser!(u32).range(..=600_000))]
    pub delay: u32,
    /// Play until the picture repeats, and keep one period, so that it loops with no jump
    #[arg(long = "loop", conflicts_with = "generations")]
    pub loops: bool,
    /// Use a black background
    #[arg(long)]
    pub dark: bool,
}

type Names<T> = &'static [(&'static str, T)];

const EDGES: Names<Edges> = &[("dead", Edges::Dead), ("wrap", Edges::Wrap), ("open", Edges::Open)];
const EDGE_RULES: Names<EdgeRule> = &[
    ("dead", EdgeRule::Only(Edges::Dead)),
    ("wrap", EdgeRule::Only(Edges::Wrap)),
    ("open", EdgeRule::Only(Edges::Open)),
    ("any", EdgeRule::Any),
];
const STOP_RULES: Names<StopOn> = &[("board", StopOn::Board), ("count", StopOn::Count)];
const FORMATS: Names<Format> = &[
    ("grid", Format::GRID),
    ("dots", Format::DOTS),
    ("matrix", Format::MATRIX),
    ("cells", Format::CELLS),
    ("rle", Format::RLE),
    ("c", Format::C),
];

/// A parser for one of these names. The library's types cannot derive one, since it does not use clap.
fn one_of<T: Copy + Send + Sync + 'static>(names: Names<T>) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names.iter().map(|(name, _)| name)).try_map(move |given| {
        let found = names.iter().find(|(name, _)| *name == given);
        found.map(|(_, value)| *value).ok_or("unknown name")
    })
}

fn size(text: &str) -> Result<Size, String> {
    let side =
        |digits: &str| digits.parse().ok().filter(|side| (1..=Board::MAX_SIDE).contains(side));
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(Size::new(side(width)?, side(height)?)))
        .ok_or_else(|| {
            format!("give WIDTHxHEIGHT, such as 40x20, each from 1 to {}", Board::MAX_SIDE)
        })
}

fn visible_character(text: &str) -> Result<char, &'static str> {
    let character = text.parse().ok().filter(|c: &char| !c.is_whitespace() && !c.is_control());
    character.ok_or("give one visible character, such as @, or the first letter of a word")
}

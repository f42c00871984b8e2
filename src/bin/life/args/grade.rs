//! The arguments of `life grade`.

use std::path::PathBuf;

use clap::Args;
use life::{RuleSet, Size};

use super::{EDGE_RULES, EdgeRule, Reporting, one_of, size};
use crate::grade::report::points::Worth;
use crate::grade::submission::class::Holding;

const ANOTHER: &str = "Another assignment (only builds, rules and edges are tested)";

/// Under another name, clap takes a list of words for one value.
type Words = Vec<String>;

#[derive(Args)]
#[command(after_help = "Examples:
  life grade life.c
  life grade --points rules=5 --feedback feedback submissions.zip
  life grade --input answers.txt --with seed.txt --seed seed.txt class
  life grade --args 'seed.txt 4' --with seed.txt --seed seed.txt class
  life grade --with Driver.java --main Driver.java --with seed.txt --seed seed.txt class")]
pub struct GradeOptions {
    /// A source file, an executable, or a folder or zip file with one program or a class
    #[arg(value_name = "PROGRAM", required = true)]
    pub programs: Vec<PathBuf>,
    /// What each named folder or zip file is [default: a guess, which a note tells]
    #[arg(long = "as", value_name = "KIND")]
    pub holding: Option<Holding>,
    /// The width and height that the board should have [default: 20x20]
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<Size>,
    /// What lies outside the board; any accepts all three
    #[arg(long, value_parser = one_of(EDGE_RULES), default_value = "any")]
    pub edges: EdgeRule,
    /// The birth and survival counts, if they are not Conway's
    #[arg(long)]
    pub rule: Option<RuleSet>,
    /// Put a copy of this file beside each program; may be given more than once
    #[arg(long, value_name = "FILE")]
    pub with: Vec<PathBuf>,
    /// The name of the file to start from, which may be one of --with
    #[arg(long, value_name = "FILE")]
    pub main: Option<PathBuf>,
    /// Add up points, as in rules=5,exit=0.5; any other item is worth 1
    #[arg(long, value_name = "LIST")]
    pub points: Option<Worth>,
    /// Let the programs read this folder too; may be given more than once
    #[arg(long, value_name = "DIR")]
    pub allow: Vec<PathBuf>,
    /// Run the programs with all your rights; only for a program that you trust
    #[arg(long)]
    pub no_sandbox: bool,
    #[command(flatten)]
    pub reporting: Reporting,
    /// Type this file's lines; of a folder, NAME.txt for that program and default.txt for the others
    #[arg(long, value_name = "FILE|DIR", help_heading = ANOTHER)]
    pub input: Option<PathBuf>,
    /// The arguments for every program, split as a shell splits them
    #[arg(long, value_name = "WORDS", value_parser = shell_words::split, allow_hyphen_values = true, help_heading = ANOTHER)]
    pub args: Option<Words>,
    /// The seed that the programs were given, or a folder of seeds [default: the first board printed]
    #[arg(long, help_heading = ANOTHER)]
    pub seed: Option<PathBuf>,
}

//! The arguments of `life grade`.

use std::path::PathBuf;

use clap::Args;
use life::{RuleSet, Size};

use super::{EDGE_RULES, EdgeRule, Reporting, one_of, size};

#[derive(Args)]
#[command(before_help = "This is not a sandbox: the programs run with all your rights.")]
#[command(after_help = "Examples:
  life grade life.c
  life grade --feedback feedback class
  life grade --input answers.txt --with seed.txt --seed seed.txt class")]
pub struct Grade {
    /// A source file, an executable, a folder with one program's files, or a class's folder
    #[arg(value_name = "PROGRAM", required = true)]
    pub programs: Vec<PathBuf>,
    /// The width and height that the board should have [default: 20x20]
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<Size>,
    /// What lies outside the board; any accepts all three
    #[arg(long, value_parser = one_of(EDGE_RULES), default_value = "any")]
    pub edges: EdgeRule,
    /// The birth and survival counts, if they are not Conway's
    #[arg(long)]
    pub rule: Option<RuleSet>,
    /// For another assignment: type this file, and test only builds and rules
    #[arg(long, value_name = "FILE")]
    pub input: Option<PathBuf>,
    /// The seed that the programs were given, or a folder of seeds [default: the first board printed]
    #[arg(long, requires = "input")]
    pub seed: Option<PathBuf>,
    /// Put a copy of this file beside each program; may be given more than once
    #[arg(long, value_name = "FILE")]
    pub with: Vec<PathBuf>,
    #[command(flatten)]
    pub reporting: Reporting,
}

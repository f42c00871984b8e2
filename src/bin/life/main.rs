//! The `life` program: parses the command line, runs a command, and sets the exit status.

mod args;
mod commands;
mod error;
mod files;
mod grade;
mod handout;
mod interrupt;
mod lesson_file;
mod marking;
mod seeds;
mod text;
mod threads;
mod ui;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::Parser;

use args::{Arguments, Command};
use commands::{animate, check, completions, fate, game, gif, lesson, next, patterns, worksheet};
use error::Error;
use interrupt::INTERRUPTED;
use ui::terminal;

// Scripts depend on the exit statuses.
const FOUND_WRONG: u8 = 1;
const FAILED: u8 = 2;

fn main() -> ExitCode {
    #[cfg(unix)]
    if grade::sandbox::launch_if_asked() {
        return ExitCode::from(FAILED);
    }
    interrupt::watch();
    // Windows shells leave wildcards to the program.
    match Arguments::try_parse_from(wild::args_os()).map_err(Error::from).and_then(run) {
        Ok(status) => status,
        Err(Error::Usage(help)) if !help.use_stderr() => help.exit(),
        Err(Error::Usage(usage)) => {
            usage.to_string().lines().for_each(terminal::tell);
            ExitCode::from(FAILED)
        }
        Err(Error::Terminal(cause)) if cause.kind() == ErrorKind::Interrupted => {
            ExitCode::from(INTERRUPTED)
        }
        // Piped answers ran out, or the program that reads our output closed the pipe.
        Err(Error::Terminal(cause))
            if matches!(cause.kind(), ErrorKind::UnexpectedEof | ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            terminal::tell(format!("error: {error}"));
            ExitCode::from(FAILED)
        }
    }
}

fn run(arguments: Arguments) -> Result<ExitCode, Error> {
    match arguments.command {
        None => game::run(arguments.game)?,
        Some(Command::Next(options)) => next::run(&options)?,
        Some(Command::Animate(options)) => animate::run(&options)?,
        Some(Command::Lesson(options)) => lesson::run(&options)?,
        Some(Command::Fate(options)) => fate::run(&options)?,
        Some(Command::Check(options)) => return check::run(&options).map(marking_status),
        Some(Command::Grade(options)) => return commands::grade::run(&options).map(marking_status),
        Some(Command::Worksheet(options)) => worksheet::run(&options)?,
        Some(Command::Gif(options)) => gif::run(&options)?,
        Some(Command::Patterns) => patterns::run()?,
        Some(Command::Completions { shell }) => completions::run(shell)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn marking_status(all_passed: bool) -> ExitCode {
    if all_passed { ExitCode::SUCCESS } else { ExitCode::from(FOUND_WRONG) }
}

//! `life completions`: tab completion, which offers the built-in seeds as well as files.

use std::io::{self, Write};

use clap::builder::PossibleValuesParser;
use clap::{Command, CommandFactory};
use clap_complete::Shell;
use encoding_rs::UTF_8;

use crate::args::Arguments;
use crate::error::Error;
use crate::seeds::catalogue;

const COMMANDS_WITH_A_SEED: [&str; 5] = ["next", "animate", "fate", "worksheet", "gif"];

pub fn run(shell: Shell) -> Result<(), Error> {
    let seeds: Vec<&str> = catalogue::all().map(|entry| entry.name).collect();
    let mut life = Arguments::command();
    for name in COMMANDS_WITH_A_SEED {
        life = life.mut_subcommand(name, |command| offer_seeds(command, &seeds, shell));
    }

    // The generator panics if a write fails, so it writes to a buffer and not to standard output.
    let mut buffer = Vec::new();
    clap_complete::generate(shell, &mut life, "life", &mut buffer);
    let (script, _, _) = UTF_8.decode(&buffer);

    let script = offer_both_seeds_and_files(&script, &seeds.join(" "), shell);
    Ok(io::stdout().write_all(script.as_bytes())?)
}

/// The generator cannot offer both files and a list of names for one argument, so each shell needs
/// its own workaround.
fn offer_seeds(command: Command, seeds: &[&'static str], shell: Shell) -> Command {
    match shell {
        Shell::Bash | Shell::Zsh => {
            command.mut_arg("seed", |seed| seed.value_parser(PossibleValuesParser::new(seeds)))
        }
        Shell::Fish => command,
        // These shells complete only subcommands, so each seed is passed off as one.
        _ => command
            .subcommands(catalogue::all().map(|entry| Command::new(entry.name).about(entry.title))),
    }
}

/// The generated script for Zsh offers only the seeds, and the one for Fish only files.
fn offer_both_seeds_and_files(script: &str, seeds: &str, shell: Shell) -> String {
    match shell {
        Shell::Zsh => {
            script.replace(&format!("({seeds})"), &format!("{{_files; compadd {seeds}}}"))
        }
        Shell::Fish => {
            let commands = COMMANDS_WITH_A_SEED.join(" ");
            format!(
                "{script}complete -c life -n '__fish_seen_subcommand_from {commands}' -a '{seeds}'\n"
            )
        }
        _ => script.to_owned(),
    }
}

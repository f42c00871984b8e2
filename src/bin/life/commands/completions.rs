//! `life completions`: tab completion, which offers the built-in seeds as well as files.

use std::io::{self, Write};

use clap::builder::PossibleValuesParser;
use clap::{Command, CommandFactory};
use clap_complete::Shell;

use crate::args::Arguments;
use crate::error::Error;
use crate::seeds::catalogue;

const TAKE_A_SEED: [&str; 5] = ["next", "animate", "fate", "worksheet", "gif"];

pub fn run(shell: Shell) -> Result<(), Error> {
    let names: Vec<&str> = catalogue::all().map(|entry| entry.name).collect();
    // The generator cannot offer both files and a list of names. For Bash and Zsh the names are
    // given as values, and for the rest as subcommands. Zsh and Fish are mended further down.
    let offer_names = |command: Command| match shell {
        Shell::Bash | Shell::Zsh => {
            command.mut_arg("seed", |seed| seed.value_parser(PossibleValuesParser::new(&names)))
        }
        Shell::Fish => command,
        _ => command
            .subcommands(catalogue::all().map(|entry| Command::new(entry.name).about(entry.title))),
    };
    let with_names = |life: Command, name| life.mut_subcommand(name, offer_names);
    let mut life = TAKE_A_SEED.into_iter().fold(Arguments::command(), with_names);

    // The generator panics on a failed write, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut life, "life", &mut script);
    let (script, names) = (String::from_utf8_lossy(&script), names.join(" "));
    let script = match shell {
        Shell::Zsh => {
            script.replace(&format!("({names})"), &format!("{{_files; compadd {names}}}"))
        }
        Shell::Fish => {
            let commands = TAKE_A_SEED.join(" ");
            format!(
                "{script}complete -c life -n '__fish_seen_subcommand_from {commands}' -a '{names}'\n"
            )
        }
        _ => script.into_owned(),
    };
    Ok(io::stdout().write_all(script.as_bytes())?)
}

//! What the manual promises will not change, because people's scripts and notes depend on it.
//!
//! Each transcript in `tests/released/printed/` is a list of commands, as a shell would show them:
//!
//! ```text
//! $ life --edges wrap <<< 1 2
//! ...what it printed...
//! [exit 0]
//! ```

use std::fs;
use std::path::Path;

use crate::{frames, life_in};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released");

/// A run's first and last frames in full, and the population of each frame between them.
fn abridged(run: &str) -> String {
    let parts: Vec<&str> = run.split("\n\n").collect();
    let [first, between @ .., last, stopped] = &parts[..] else { return run.to_owned() };
    let mut populations = String::new();
    for (frame, generation) in between.iter().zip(1..) {
        let heading = frame.lines().next().unwrap();
        populations += heading.trim_start_matches(&format!("Generation {generation}  Population"));
    }
    format!("{first}\n\n[populations{populations}]\n\n{last}\n\n{stopped}")
}

/// Only the runs in an output, since the menus around them may gain entries.
fn runs(out: &str) -> String {
    let mut runs = String::new();
    for (start, _) in out.match_indices("Generation 0 ") {
        let last_line = start + out[start..].find("Stopped").unwrap();
        let end = last_line + out[last_line..].find('\n').unwrap();
        runs += &abridged(&out[start..=end]);
    }
    runs
}

fn replay(transcript: &str) {
    let text = fs::read_to_string(format!("{FOLDER}/printed/{transcript}.txt")).unwrap();
    let cases: Vec<&str> = text.split("$ life").skip(1).collect();
    assert!(!cases.is_empty());
    for case in cases {
        let (command, expected) = case.split_once('\n').unwrap();
        let (arguments, answers) = command.split_once(" <<< ").unwrap_or((command, ""));
        let ran = life_in(Path::new(FOLDER), arguments, answers.replace(' ', "\n"));
        let is_played = !answers.is_empty() || arguments.starts_with(" animate");
        let out = if is_played { runs(&ran.out) } else { ran.out };
        let printed = format!("{out}[exit {}]\n\n", ran.status);
        for (line, (now, then)) in (1..).zip(printed.lines().zip(expected.lines())) {
            assert_eq!(now, then, "line {line} of `life{command}`");
        }
        assert_eq!(printed, expected, "life{command}");
    }
}

#[test]
fn the_menu_keeps_its_numbers() {
    replay("menu-numbers");
}

#[test]
fn piped_frames_keep_their_form() {
    replay("frames");
}

#[test]
fn a_number_always_gives_the_same_random_board() {
    replay("random-boards");
}

#[test]
fn the_probes_keep_their_cells() {
    replay("probes");
}

#[test]
fn the_output_formats_keep_their_form() {
    replay("formats");
}

#[test]
fn the_table_of_check_keeps_its_columns() {
    replay("columns");
}

#[test]
fn seeds_that_earlier_releases_saved_keep_their_cells_edges_and_rule() {
    for name in ["seed-1.rle", "seed-2.rle", "seed-3.rle", "seed-4.txt", "seed-5.txt"] {
        let saved = fs::read_to_string(format!("{FOLDER}/saved/{name}")).unwrap();
        let ran = life_in(Path::new(FOLDER), &format!("next saved/{name} -n 0"), "");
        assert_eq!(ran.out, saved.replace("#C edges: open\n", ""), "{name}");
        assert_eq!(ran.err, "", "{name}");
    }
}

#[test]
fn a_saved_seed_opens_whole_in_the_menu() {
    let saved = fs::read_to_string(format!("{FOLDER}/saved/seed-5.txt")).unwrap();
    let ran = life_in(Path::new(FOLDER), "--patterns saved", "14\n5\n2\n");
    let shown = frames(&ran.out)[0].1.replace(' ', "").replace('o', "X").replace('·', ".");
    assert_eq!(shown + "\n", saved);
    assert_eq!(ran.err, "");
}

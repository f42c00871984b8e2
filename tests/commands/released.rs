//! What releases 1.0, 1.1 and 1.2 printed, which scripts depend on. Never update these answers.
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

/// Menus may gain entries, so only the runs and the quiz's score are pinned.
fn runs_and_score(out: &str) -> String {
    let mut pinned = String::new();
    for (start, _) in out.match_indices("Generation 0 ") {
        let stopped = start + out[start..].find("Stopped").unwrap();
        pinned += &abridged(&out[start..=stopped + out[stopped..].find('\n').unwrap()]);
    }
    pinned.extend(out.split_inclusive('\n').filter(|line| line.starts_with("Your score")));
    pinned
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
        let out = if is_played { runs_and_score(&ran.out) } else { ran.out };
        let printed = format!("{out}[exit {}]\n\n", ran.status);
        for (line, (now, then)) in (1..).zip(printed.lines().zip(expected.lines())) {
            assert_eq!(now, then, "line {line} of `life{command}`");
        }
        assert_eq!(printed, expected, "life{command}");
    }
}

#[test]
fn the_menu_plays_what_it_did() {
    replay("menu");
}

#[test]
fn next_prints_what_it_did() {
    replay("next");
}

#[test]
fn every_built_in_seed_is_what_it_was() {
    replay("seeds");
}

#[test]
fn animate_plays_what_it_did() {
    replay("animate");
}

#[test]
fn fate_tells_what_it_did() {
    replay("fate");
}

#[test]
fn check_marks_as_it_did() {
    replay("check");
}

#[test]
fn what_1_2_added_prints_what_it_did() {
    replay("added-in-1.2");
}

#[test]
fn seeds_saved_by_1_2_keep_their_cells_edges_and_rule() {
    for name in ["seed-1.rle", "seed-2.rle", "seed-3.rle", "seed-4.txt"] {
        let saved = fs::read_to_string(format!("{FOLDER}/saved-1.2/{name}")).unwrap();
        let ran = life_in(Path::new(FOLDER), &format!("next saved-1.2/{name} -n 0"), "");
        assert_eq!((ran.out, ran.err.as_str()), (saved.replace("#C edges: open\n", ""), ""));
    }
}

#[test]
fn a_seed_saved_by_the_released_editor_opens_whole() {
    let saved = fs::read_to_string(format!("{FOLDER}/saved/seed-1.txt")).unwrap();
    let ran = life_in(Path::new(FOLDER), "--patterns saved", "14\n1\n2\n");
    let shown = frames(&ran.out)[0].1.replace(' ', "").replace('o', "X").replace('·', ".");
    assert_eq!((shown + "\n", ran.err.as_str()), (saved.clone(), ""));
    assert_eq!(life_in(Path::new(FOLDER), "next saved/seed-1.txt -n 0", "").out, saved);
}

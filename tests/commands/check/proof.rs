//! A verdict needs proof: outputs that are easily misread, and what the report may claim.

use std::fs;
use std::path::{Path, PathBuf};

use super::marks;
use crate::student::{NUMBERED, PLAIN, play, print, repaint, seed};
use crate::{assert_has, life};

fn report(options: &str, output: impl AsRef<[u8]>) -> String {
    life(&format!("check {options} -"), output).out.replace('\n', " ")
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/commands/check/verdicts")
}

/// `expected.csv` says of each output whether it is really right or wrong, and what `check` makes of it.
#[test]
fn outputs_that_once_drew_a_false_verdict_draw_none() {
    let table = fs::read_to_string(folder().join("expected.csv")).unwrap();
    for line in table.lines().skip(1) {
        let [file, options, truth, result] = line.split(',').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        assert!([truth, "unreadable"].contains(&result), "{file} expects a false verdict");
        let marks = marks(options, fs::read(folder().join(file)).unwrap());
        assert_eq!(marks.split(' ').next(), Some(result), "{file}");
    }
    assert_eq!(
        fs::read_dir(folder()).unwrap().count(),
        table.lines().count(),
        "a file is not listed"
    );
}

#[test]
fn an_output_that_is_easily_misread_is_described_rightly() {
    let read = |name: &str| fs::read(folder().join(format!("{name}.txt"))).unwrap();
    assert_eq!(marks("", read("zero-twice")), "wrong in-place");
    assert_has(&report("", read("split-dot")), "· for dead");
    assert_has(&report("--assignment", read("ended-by-timeout")), "being cut off");
}

#[test]
fn two_boards_of_a_blinker_are_enough() {
    assert_eq!(marks("", "...\nXXX\n...\n\n.X.\n.X.\n.X.\n"), "right");
}

#[test]
fn a_picture_is_refused_as_not_text() {
    assert_has(&report("", include_bytes!("../../../docs/glider-gun.gif")), "it is not text");
}

#[test]
fn words_over_the_last_screen_accuse_nobody() {
    let output = repaint(&play(&seed("probe"), "", 4), "#", " ") + "\x1b[5;1HPress any key";
    assert_eq!(marks("", output), "unreadable");
}

#[test]
fn a_right_stop_says_what_was_tested() {
    let run = |name, last| -> String {
        play(&seed(name), "", last).iter().map(|grid| PLAIN(0, grid)).collect()
    };
    assert_has(&report("--assignment", run("block", 10)), "put the stop after 10 repeats");
    let to_the_limit = report("--assignment", run("pulsar", 100));
    assert_has(&to_the_limit, "put the limit of 100 generations");
    assert_has(&to_the_limit, "The menu and the replay were not tested.");
}

#[test]
fn another_seed_is_wrong_but_its_steps_may_be_right() {
    let output = |mistake| print(&play(&seed("pulsar"), mistake, 2), NUMBERED);
    assert_has(&report("--seed glider", output("")), "its steps are right");
    assert_has(&report("--seed glider", output("in-place")), "its steps are wrong too");
}

#[test]
fn advice_names_no_option_that_was_given() {
    let only_the_seed = PLAIN(0, &seed("glider"));
    assert_has(&report("", &only_the_seed), "--seed");
    assert!(!report("--seed glider", &only_the_seed).contains("--seed"));
    let wrapped = print(&play(&seed("probe"), "wrap", 3), PLAIN);
    assert!(!report("--edges dead", wrapped).contains("--edges"));
}

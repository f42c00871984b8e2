//! What the teacher asks for: seeds, edges, rules and the stop rule.

use std::fs;

use super::marks;
use crate::student::{NUMBERED, PLAIN, play, print, seed};
use crate::{assert_has, folder_with, life, life_in};

#[test]
fn with_a_seed_the_first_board_may_be_generation_0_or_1() {
    let right = play(&seed("probe"), "", 3);
    let wrong = play(&seed("probe"), "in-place", 1);
    assert_eq!(marks("--seed probe", print(&right, PLAIN)), "right");
    assert_eq!(marks("--seed probe", print(&right[1..2], PLAIN)), "right");
    assert_eq!(marks("--seed probe", print(&right[..1], PLAIN)), "unreadable");
    assert_eq!(marks("--seed probe", print(&wrong[1..], PLAIN)), "wrong in-place");
    assert_eq!(marks("--seed probe", NUMBERED(3, &right[3])), "right");
    assert_eq!(marks("--seed block", PLAIN(1, &seed("block"))), "right");
    assert_has(
        &life("check --seed glider -", print(&play(&seed("pulsar"), "", 2), NUMBERED)).out,
        "is not the seed",
    );
}

#[test]
fn any_edges_another_rule_and_another_size_can_be_asked_for() {
    let output = |mistake| print(&play(&seed("probe"), mistake, 3), PLAIN);
    for (mistake, seen) in
        [("", "dead edges"), ("wrap", "wrapped edges"), ("open-edges", "open edges")]
    {
        assert_eq!(marks("--edges any", output(mistake)), "right");
        assert_has(&life("check --edges any -", output(mistake)).out, seen);
    }
    assert_eq!(marks("--edges any", output("wrap in-place")), "wrong in-place");
    assert_eq!(marks("--rule highlife", output("wrong-rule")), "right");
    assert_has(
        &life("check --rule highlife -", output("")).out.replace('\n', " "),
        "it is born under B36/S23.",
    );
    assert_eq!(marks("--assignment --size 12x9", output("")), "wrong stops-early");
    assert_eq!(marks("--assignment --size 12x10", output("")), "wrong wrong-size stops-early");
}

#[test]
fn each_output_finds_its_own_seed_in_a_folder() {
    let folder = folder_with(&[]);
    fs::create_dir(folder.path().join("seeds")).unwrap();
    for name in ["glider", "probe", "pulsar"] {
        fs::write(folder.path().join("seeds").join(name), PLAIN(0, &seed(name))).unwrap();
    }
    let report = |name, mistake| {
        life_in(
            folder.path(),
            "check --seed seeds -",
            print(&play(&seed(name), mistake, 3)[1..], PLAIN),
        )
        .out
    };
    assert_has(&report("pulsar", ""), "right (3 steps verified)");
    assert_has(&report("pulsar", ""), "The seed is pulsar.");
    assert_has(&report("probe", "wrap"), "wrong at generation 1");
    assert_has(&report("probe-20", ""), "none of the seeds");
}

#[test]
fn a_folder_of_seeds_may_hold_their_sheet_but_not_a_typo_or_two_rules() {
    let output = print(&play(&seed("probe"), "", 3), PLAIN);
    let mark = |other: (&str, &str), options| {
        let folder = folder_with(&[("probe.txt", &PLAIN(0, &seed("probe"))), other]);
        life_in(folder.path(), &format!("check --seed . {options} -"), &output)
    };
    let with_sheet = mark(("sheet.pdf", "%PDF-1.7\0"), "");
    assert_has(&with_sheet.err, "warning: skipped");
    assert_eq!(with_sheet.status, 0);
    assert_has(&mark(("typo.txt", ".X.\n.Y.\n.X.\n"), "").err, "error: ");

    for (rule, clash, option) in
        [("B36/S23", "rule; give --rule", "--rule life"), ("B3/S23:T9,9", "edges", "--edges dead")]
    {
        let rle = format!("x = 3, y = 1, rule = {rule}\n3o!");
        let refused = mark(("other.rle", &rle), "");
        assert_has(&refused.err, &format!("differ in their {clash}"));
        assert_eq!((refused.status, mark(("other.rle", &rle), option).status), (2, 0));
    }
}

#[test]
fn our_own_game_meets_the_assignment() {
    let answers: String = (1..=13).map(|entry| format!("{entry}\n1\n")).collect();
    for (options, seen) in [
        ("--edges dead", "(board)"),
        ("--stop-on count", "(count)"),
        ("--edges wrap", "(board)"),
        ("--edges open", "(board)"),
    ] {
        let ran = life(
            &format!("check --assignment {options} -"),
            life(&format!("--random-seed 5 {options}"), &answers).out,
        );
        assert_eq!(ran.status, 0, "{}", ran.out);
        assert_has(&ran.out, "in 13 runs");
        assert_has(&ran.out, seen);
    }
}

#[test]
fn the_stop_rule_may_be_one_generation_out() {
    for (name, last, options, expected) in [
        ("block", 8, "", "wrong stops-early"),
        ("block", 9, "", "right"),
        ("block", 11, "", "right"),
        ("block", 12, "", "wrong stops-late"),
        ("pulsar", 98, "", "wrong stops-early"),
        ("pulsar", 101, "", "right"),
        ("pulsar", 102, "", "wrong stops-late"),
        ("glider", 10, "", "right"),
        ("glider", 10, "--stop-on board", "wrong stops-on-count"),
        ("glider", 44, "--stop-on count", "wrong stops-on-board"),
        ("probe", 1, "", "wrong wrong-size stops-early"),
    ] {
        for habit in [PLAIN, NUMBERED] {
            let output = print(&play(&seed(name), "", last), habit);
            assert_eq!(
                marks(&format!("--assignment {options}"), output),
                expected,
                "{name} to {last}"
            );
        }
    }
}

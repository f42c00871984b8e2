//! `fate`, `patterns` and `--rule`.

use crate::{assert_has, frames, life};

#[test]
fn the_answer_is_a_headline_and_a_census() {
    for (arguments, seed, lines) in [
        (
            "r-pentomino --edges open",
            "",
            "Settles at generation 1103, 8 block, 6 glider, 4 beehive, 4 blinker, 1 boat, 1 loaf, 1 ship",
        ),
        (
            "acorn",
            "",
            "Settles at generation 5206, 41 blinker, 34 block, 30 beehive, 13 glider, 8 boat, 5 loaf, 3 ship, 2 barge, 2 pond, 1 mango",
        ),
        ("diehard", "", "Dies out at generation 130"),
        ("diehard -n 129", "", "Has not settled by generation 129"),
        ("gosper-gun", "", "Has not settled by generation 20000"),
        ("glider --edges wrap", "", "Settles at generation 0, 1 glider"),
        ("small-exploder", "", "Settles at generation 16, 4 beehive"),
        ("-", "10o!", "Settles at generation 2, 1 pentadecathlon"),
        ("-", "2b2o$2b2o2$4o$o2bo!", "Settles at generation 0, 1 still life of 10 cells"),
        (
            "- --rule seeds",
            "o$bo!",
            "Settles at generation 0, 1 oscillator of 2 cells and period 2",
        ),
    ] {
        let ran = life(&format!("fate {arguments}"), seed);
        assert_eq!(
            (ran.status, ran.out.trim_end().replace('\n', ", "), ran.err),
            (0, lines.to_owned(), String::new())
        );
    }
}

#[test]
fn a_dead_edge_that_shaped_the_answer_is_noted() {
    let ran = life("fate glider", "");
    assert_eq!(ran.out, "Settles at generation 35\n1 block\n");
    assert_has(&ran.err, "--edges open");
}

#[test]
fn every_listed_pattern_is_a_seed() {
    let list = life("patterns", "").out;
    let names: Vec<&str> = list.lines().filter_map(|line| line.split(' ').next()).collect();
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/patterns")).unwrap() {
        assert!(names.contains(&file.unwrap().path().file_stem().unwrap().to_str().unwrap()));
    }
    assert!(names.len() > 50 && names.contains(&"b-heptomino"));
    assert_eq!(life("next toad", "").out, "x = 4, y = 4, rule = B3/S23\n2bo$o2bo$o2bo$bo!\n");
}

#[test]
fn a_file_plays_under_its_own_rule_unless_another_is_given() {
    let seed = "x = 2, y = 1, rule = /2\n2o!";
    let ran = life("next -", seed);
    assert_eq!((ran.out.as_str(), ran.err.as_str()), ("x = 2, y = 3, rule = B2/S\n2o2$2o!\n", ""));
    let ran = life("next - --rule life", seed);
    assert_eq!(ran.out, "x = 0, y = 0, rule = B3/S23\n!\n");
    assert_has(&ran.err, "the file's rule is B2/S");
}

#[test]
fn the_game_and_animate_take_a_rule() {
    for (arguments, answers) in [("--rule seeds", "7\n2\n"), ("animate block --rule B2/S", "")] {
        assert_eq!(frames(&life(arguments, answers).out)[1].0, "Generation 1  Population 8");
    }
}

#[test]
fn an_unsupported_rule_is_refused_by_name() {
    for ran in
        [life("next glider --rule B0/S8", ""), life("next -", "x = 1, y = 1, rule = B0/S8\no!")]
    {
        assert_eq!((ran.status, ran.out.as_str()), (2, ""));
        assert_has(&ran.err, "\"B0/S8\" has birth on 0");
    }
}

//! `next` and `animate`.

use std::fs::File;

use crate::{assert_has, folder_with, frames, life, life_in};

#[test]
fn next_answers_in_the_form_that_it_read() {
    for (seed, options, answer) in [
        ("...\nxxx\n...", "", ".x.\n.x.\n.x.\n"),
        ("· · ·\no o o\n· · ·", "", "· o ·\n· o ·\n· o ·\n"),
        (";;\r\nx;x;x\r\n;;\r\n", "", ";x;\n;x;\n;x;\n"),
        ("[ [1, 0, 1], [0, 1, 0], [1, 0, 1] ]", "", "[[0,1,0],[1,0,1],[0,1,0]]\n"),
        ("[]", "", "[]\n"),
        ("!A row\n***", "", "!Life pattern\n*\n*\n*\n"),
        ("#Life 1.06\n0 0\n1 0\n2 0", "", "x = 1, y = 3, rule = B3/S23\no$o$o!\n"),
        ("o!", "", "x = 0, y = 0, rule = B3/S23\n!\n"),
        (
            "X....\nX....\nX....\n.....",
            "--edges wrap --to rle",
            "x = 5, y = 4, rule = B3/S23:T5,4\n$2o2bo!\n",
        ),
        (".OOO\nOOO.", "--edges open", "..O.\nO..O\nO..O\n.O..\n"),
        ("XXX", "-n 0 --size 6x2 --to dots", "· · · · · ·\n· · o o o ·\n"),
        ("3o!", "--size 3x1 --to matrix", "[[0,1,0]]\n"),
    ] {
        let ran = life(&format!("next - {options}"), seed);
        assert_eq!((ran.status, ran.out.as_str(), ran.err.as_str()), (0, answer, ""), "{seed:?}");
    }
}

#[test]
fn two_steps_equal_one_step_twice() {
    for format in ["grid", "dots", "matrix", "cells", "rle", "rle --edges wrap", "rle --edges open"]
    {
        let mut seed = life(&format!("next probe -n 0 --to {format}"), "").out;
        if format.ends_with("open") {
            seed = life("next - -n 0", seed).out;
        }
        let twice = life("next -", life("next -", &seed).out).out;
        assert_eq!(twice, life("next - -n 2", &seed).out, "{format}");
        assert_ne!(twice, seed);
    }
}

#[test]
fn repeating_seeds_are_jumped_over() {
    assert_eq!(life("next pulsar -n 1000000000000", "").out, life("next pulsar", "").out);
    assert_eq!(life("next - -n 1000000000000 --to grid", "bo$2bo$3o!").out, ".X.\n..X\nXXX\n");
}

#[test]
fn a_board_that_grows_past_the_limit_names_the_generation() {
    let ran = life("next glider --edges open -n 100000", "");
    assert_eq!((ran.status, ran.out.as_str()), (2, ""));
    assert_has(&ran.err, "generation 100000");
}

#[test]
fn the_gun_fires_and_outlives_its_gliders() {
    let gun = |generations| life(&format!("next glider-gun -n {generations}"), "").out;
    assert_eq!(gun(30).matches('X').count(), 36 + 5);
    assert_eq!(gun(3000)[..41 * 10], gun(0)[..41 * 10]);
}

#[test]
fn a_file_wins_over_a_built_in_seed_and_a_misspelt_name_gets_the_nearest() {
    assert_eq!(
        life_in(folder_with(&[("glider", "XX\nXX")]).path(), "next glider", "").out,
        "XX\nXX\n"
    );
    let ran = life("next glidr", "");
    assert_eq!(ran.status, 2);
    assert_has(&ran.err, "did you mean glider");
    assert_has(&life("next gosper", "").err, "did you mean gosper-gun");
}

#[test]
fn bad_input_prints_nothing_but_its_place_and_cause() {
    let folder = folder_with(&[("typo.txt", ".X.\n.Y.\n"), ("wide.txt", "XXXXXXXXX")]);
    File::create(folder.path().join("huge")).unwrap().set_len((64 << 20) + 1).unwrap();
    for (arguments, message) in [
        ("next typo.txt", "typo.txt: line 2, column 2: 'Y' is not a cell; use"),
        ("animate wide.txt --size 8x8", "wide.txt: the seed is 9x1 and does not fit"),
        ("next huge", "huge: it is larger than the limit of 64 MiB"),
        ("next .", "this is a folder"),
        ("next \x1b[2J.txt", "\\u{1b}[2J.txt: there is no such file"),
    ] {
        let ran = life_in(folder.path(), arguments, "");
        assert_eq!((ran.status, ran.out.as_str()), (2, ""));
        assert_has(&ran.err, message);
    }
}

#[cfg(unix)]
#[test]
fn an_endless_stream_is_refused() {
    assert_has(&life("next /dev/zero", "").err, "64 MiB");
}

#[test]
fn open_edges_are_suggested_only_when_the_default_changed_the_result() {
    for (seed, options, hint) in [
        (".OOO\nOOO.", "", true),
        (".OOO\nOOO.", "--edges dead", false),
        (".OOO\nOOO.", "-n 0", false),
        ("OO\nOO", "", false),
    ] {
        assert_eq!(
            life(&format!("next - {options}"), seed).err.contains("--edges open"),
            hint,
            "{seed} {options}"
        );
    }
    assert_eq!(life("next probe", "").err, "", "a built-in seed is a whole board");
}

#[test]
fn many_warnings_are_cut_short() {
    let err = life("next -", format!("..\n{}", ".\n".repeat(50))).err;
    assert_eq!(err.lines().count(), 11);
    assert_has(&err, "and 40 more");
}

#[test]
fn animate_draws_a_grid_in_its_own_characters() {
    let expected = "Generation 0  Population 3\n- - -\n# # #\n- - -\n\nGeneration 1  Population 3\n- # -\n- # -\n- # -\n\nStopped: reached generation 1.\n";
    assert_eq!(life("animate - -n 1", "---\n###\n---").out, expected);
}

#[test]
fn animate_shows_a_pattern_in_a_window_of_at_least_20_by_20() {
    assert_eq!(frames(&life("animate -", "2o$2o!").out), frames(&life("", "7\n2\n").out));
    let out = life("animate - -n 0", "30o!").out;
    let rows: Vec<&str> = frames(&out)[0].1.lines().collect();
    assert_eq!((rows.len(), rows[10]), (20, ["o"; 30].join(" ").as_str()));
}

#[test]
fn endless_ignores_repeats() {
    let count = |options| frames(&life(&format!("animate block {options}"), "").out).len();
    assert_eq!([count(""), count("-n 150"), count("--endless -n 150")], [11, 11, 151]);
}

#[test]
fn a_format_that_cannot_keep_the_rule_or_the_wrapped_edges_gets_a_note() {
    let seed = "x = 3, y = 1, rule = B36/S23:T9,9\n3o!";
    assert_has(
        &life("next - --to cells", seed).err,
        "cannot keep the rule B36/S23 or the wrapped edges",
    );
    assert_has(&life("next blinker --rule maze --to c", "").err, "cannot keep the rule B3/S12345;");
    assert_eq!(life("next -", seed).err, "");
    assert_eq!(life("next blinker --rule maze --edges wrap", "").err, "");
}

#[test]
fn a_board_with_endless_sides_is_the_open_plane() {
    let next =
        |rule: &str| life("next - -n 4", format!("x = 3, y = 3, rule = {rule}\nbo$2bo$3o!")).out;
    assert_eq!(next("B3/23:P0,0"), next("B3/S23"));
    assert_has(&next("B3/S23"), "bo$2bo$3o!");
}

#[test]
fn two_steps_through_a_pipe_are_two_steps_in_solid_cells_too() {
    for seed in ["██░░██░░\n█░░░█░░░\n░░░░░░░░\n", "░░░░░░░░░░\n░████████░\n░░░░░░░░░░\n"]
    {
        assert_eq!(life("next -", life("next -", seed).out).out, life("next - -n 2", seed).out);
    }
}

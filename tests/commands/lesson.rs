//! `life lesson` through a pipe: what it prints, what it accepts and refuses, and whether the
//! built-in lesson tells the truth.

use std::fs;

use life::{Board, Position};

use crate::{assert_has, folder_with, frames, life, life_in};

const LESSON: &str = "\
# Edges

An introduction.

## What if the edges wrapped?

Take bets first.

    life animate glider -n 2 --rule \"highlife\"
    life animate glider --edges wrap

It flies
for *ever*.

## The end

- Thank you
";

const BUILT_IN: &str = include_str!("../../docs/first-lesson.md");

fn printed(lesson: impl AsRef<[u8]>) -> String {
    let ran = life("lesson -", lesson);
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    ran.out
}

#[test]
fn a_scene_is_its_question_the_frames_of_its_first_command_and_its_answer() {
    let run = life("animate glider -n 2 --rule highlife", "").out;
    let ending = "The end\n\n- Thank you\n\n";
    let expected = format!("What if the edges wrapped?\n\n{run}\nIt flies for ever.\n\n{ending}");
    assert_eq!(printed(LESSON), expected);
    assert_eq!(life("lesson - --scene 2", LESSON).out, ending);
    assert_has(&life("lesson - --style ascii", LESSON).out, ". o o o .");
}

#[test]
fn a_lesson_plays_the_same_however_it_was_saved_or_typed() {
    let utf_16 = format!("\u{feff}{LESSON}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut variants: Vec<Vec<u8>> = vec![utf_16];
    for (clean, typed) in [
        ("# Edges", "\u{feff}# Edges"),
        ("# Edges", "---\ntitle: Edges\n---\n"),
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("    ", "\t"),
        (" ", "\u{a0}"),
        ("\"highlife\"", "“highlife”"),
        ("\"highlife\"", "‘highlife’"),
        ("--", "–"),
        (" -n", " –n"),
        ("life animate", "$ life animate"),
        ("life animate", "Life  animate"),
        ("life animate", ".\\life.exe animate"),
        ("wrap\n", "wrap  # joined\n    # A comment.\n"),
        ("*ever*.\n", "*ever*.\n---\n"),
        ("It flies", "<!-- A remark. -->\n\nIt flies"),
    ] {
        variants.push(LESSON.replace(clean, typed).into_bytes());
    }
    let expected = printed(LESSON);
    for variant in variants {
        assert_eq!(printed(&variant), expected, "{}", variant.escape_ascii());
    }
}

#[test]
fn a_dash_is_the_next_code_block() {
    let run = life("animate - -n 1", "...\nXXX\n...\n").out;
    for commands_and_seeds in [
        "    life animate - -n 1\n\n    ...\n    XXX\n    ...",
        "```sh\nlife animate - -n 1\n```\n```\n...\nXXX\n...\n```",
        "    life animate - -n 1\n    life animate - --edges wrap\n```\n...\nXXX\n...\n```",
        "    life animate - -n 1\n    life animate -\n```\n...\nXXX\n...\n```\n```\nXX\n.X\n```",
    ] {
        let out = printed(format!("## Q\n\n{commands_and_seeds}\n\nA\n\n    life fate acorn\n"));
        assert_eq!(out, format!("Q\n\n{run}\nA\n    life fate acorn\n\n"), "{commands_and_seeds}");
    }
}

#[test]
fn a_seed_file_counts_from_the_lessons_folder() {
    let folder = folder_with(&[("block", "This must not hide the built-in block.")]);
    fs::create_dir_all(folder.path().join("week/seeds")).unwrap();
    fs::write(folder.path().join("week/seeds/my row.rle"), "7o!").unwrap();
    let lesson =
        "## A\n    life animate \"seeds\\my row.rle\" -n 0\n## B\n    life animate block -n 0";
    fs::write(folder.path().join("week/one.md"), lesson).unwrap();
    let out = life_in(folder.path(), "lesson week/one.md", "").out;
    let headings: Vec<&str> = frames(&out).into_iter().map(|(heading, _)| heading).collect();
    assert_eq!(headings, ["Generation 0  Population 7", "Generation 0  Population 4"]);
}

#[test]
fn a_mistake_is_named_with_its_line_before_anything_plays() {
    let huge_board = "## Q\n    life animate block --size 16384x16384\n";
    for (scene, line, cause) in [
        ("    life animate glidr", 5, "did you mean glider"),
        ("    life animate glider --edges round", 5, "invalid value 'round'"),
        ("    life animate glider --help", 5, "unexpected argument '--help'"),
        ("    life animate", 5, "<SEED>"),
        ("    life animate glider > out.txt", 5, "unexpected argument '>'"),
        ("    life animate glider --endless", 5, "add -n"),
        ("    life animate \"glider", 5, "quotation mark"),
        ("    life animte glider", 5, "did you mean `life animate`?"),
        ("    cat a.txt | life animate -", 5, "no shell"),
        ("    life animate -", 5, "there is none"),
        ("    life animate -\n```\nx = 3, y = 1\n3o?!\n```", 5, "line 7"),
        (&"    life animate block\n".repeat(3), 7, "at most two commands"),
        ("Notes.\n    life animate block", 6, "not in a code block"),
        ("```\nlife animate block", 5, "never closed"),
        ("```\nlife animate block\n## Next\n```sh\nlife animate toad\n```", 5, "never closed"),
        ("##Why?", 5, "followed by a space"),
        ("# Part two\n    life animate block", 6, "in no scene"),
        ("\0", 5, "not plain text"),
        (&"## Q\n".repeat(199), 203, "at most 200 scenes"),
        (&huge_board.repeat(4), 12, "cells in all"),
    ] {
        let ran = life("lesson -", format!("## Good\n    life animate block\n\n## Bad\n{scene}\n"));
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{scene}");
        assert_has(&ran.err, &format!("standard input: line {line}: "));
        assert_has(&ran.err, cause);
    }
}

#[test]
fn the_limits_are_exact() {
    assert_eq!(printed("## Q\n".repeat(200)), "Q\n\n".repeat(200));
    let largest = format!("## Q\n{}", "a".repeat((1 << 20) - 5));
    assert_eq!(printed(&largest).len(), 1 << 20);
    for (arguments, lesson, cause) in [
        ("lesson -", largest + "a", "1 MiB"),
        ("lesson -", String::new(), "no scenes"),
        ("lesson - --scene 0", LESSON.to_owned(), "from 1 to 2"),
        ("lesson - --scene 3", LESSON.to_owned(), "from 1 to 2"),
        ("lesson missing.md", String::new(), "missing.md: cannot read it"),
    ] {
        let ran = life(arguments, lesson);
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{arguments}");
        assert_has(&ran.err, cause);
    }
}

#[test]
fn text_stays_text() {
    assert_eq!(printed("## A\x1b[2J\n\nB&#27;[H <seed>"), "A\\u{1b}[2J\n\nB\\u{1b}[H <seed>\n\n");
    let ran = life("lesson -", b"## Q\n\nCaf\xe9");
    assert_eq!(ran.out, "Q\n\nCaf\u{fffd}\n\n");
    assert_has(&ran.err, "line 3: a character here cannot be read; save the lesson in UTF-8");
}

#[test]
fn the_built_in_lesson_is_the_rules_and_then_45_minutes_of_the_printed_plan() {
    let out = life("lesson", "").out;
    let rules = out.strip_suffix(&printed(BUILT_IN)).unwrap();
    for words in ["eight", "diagonals", "All cells change at once", "rule 1 of 4", "rule 4 of 4"] {
        assert_has(rules, words);
    }
    let words: Vec<&str> = BUILT_IN.split_whitespace().collect();
    let times = words.windows(2).filter(|pair| pair[1].starts_with("minutes"));
    let minutes: Vec<u32> = times.map(|pair| pair[0].parse().unwrap()).collect();
    assert_eq!((minutes[0], minutes[1..].iter().sum()), (45, 45));
}

/// Each generation that a scene of the built-in lesson shows, once its answer is known to make
/// this claim. The scenes are numbered from 1.
fn generations_of(scene: usize, claim: &str) -> Vec<Board> {
    let out = printed(format!("## {}", BUILT_IN.split("\n## ").nth(scene).unwrap()));
    assert_has(&out, claim);
    frames(&out).into_iter().map(|(_, rows)| rows.parse().unwrap()).collect()
}

#[test]
fn what_the_built_in_lesson_says_of_its_boards_is_true() {
    let block = generations_of(1, "Nothing changes");
    assert!(block.iter().all(|board| *board == block[0] && board.population() == 4));

    for (scene, claim) in [(2, "row turns into a column"), (3, "turned on their side")] {
        let blinker = generations_of(scene, claim);
        assert_eq!(blinker[0].cropped(), "XXX".parse().unwrap());
        assert_eq!(blinker[1].cropped(), blinker[0].cropped().transposed());
    }

    let blinkers = generations_of(4, "four blinkers, with 12 cells in all, by generation 9");
    assert!(blinkers[9] == blinkers[11] && blinkers[8] != blinkers[10]);
    assert_eq!(blinkers[9].population(), 12);

    let pulsar = generations_of(5, "come back every 3 generations");
    assert!(pulsar[0] == pulsar[3] && pulsar[0] != pulsar[1] && pulsar[0].population() == 48);

    let glider = generations_of(6, "Every 4 generations the glider has the same shape");
    let moved = glider[0].live_cells().map(|cell| cell + Position::new(1, 1));
    assert!(moved.eq(glider[4].live_cells()));

    let corner = generations_of(7, "a block at generation 35");
    assert!(corner[35].cropped() == block[0].cropped() && corner[34] != corner[35]);

    generations_of(8, "after 80 generations it is back where it began");
    assert_eq!(life("next glider --edges wrap -n 80", "").out, life("next glider -n 0", "").out);

    generations_of(10, "empty by generation 9");
    assert_has(&life("fate r-pentomino --rule highlife", "").out, "Dies out at generation 9");
    let after = |options: &str| life(&format!("next r-pentomino {options}"), "").out;
    assert_eq!(after("-n 1"), after("-n 1 --rule highlife"));
    let population = |options| after(options).matches('X').count();
    assert_eq!(population("-n 2") + 1, population("-n 2 --rule highlife"));

    assert_eq!(generations_of(11, "For 130 generations")[0].population(), 7);
    assert_has(&life("fate diehard", "").out, "Dies out at generation 130");

    generations_of(12, "For 1103 generations! The R-pentomino ends as 116 cells, counting six");
    let fate = life("fate r-pentomino --edges open", "").out;
    assert!(fate.contains("Settles at generation 1103") && fate.contains("6 glider"));

    generations_of(13, "every 30 generations, so it gains five cells");
    let out = life("lesson --scene 12", "").out;
    for (generation, population) in [(1103, 116), (30, 41), (60, 46), (90, 51)] {
        assert_has(&out, &format!("Generation {generation}  Population {population}\n"));
    }
}

#[test]
fn the_built_in_lesson_shows_what_a_step_cell_by_cell_really_does() {
    let seeds = BUILT_IN.split("```text\n").skip(1);
    let seeds: Vec<&str> = seeds.map(|rest| rest.split_once("```").unwrap().0).collect();
    let [at_once, cell_by_cell] = [0, 1].map(|side| seeds[side].parse::<Board>().unwrap());

    let mut glider: Board = life("next glider -n 0", "").out.parse().unwrap();
    let mut right = glider.clone();
    right.step();
    for cell in glider.area().positions() {
        let neighbours = cell.neighbours().into_iter().filter(|&near| glider[near]).count();
        glider.put(cell, neighbours == 3 || (neighbours == 2 && glider[cell]));
    }
    assert_eq!(at_once.cropped(), right.cropped());
    assert_eq!(cell_by_cell.cropped(), glider.cropped());
    assert_has(&life("fate - --size 20x20", seeds[1]).out, "1 block");
}

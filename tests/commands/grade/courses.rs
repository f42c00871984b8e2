//! Other assignments than ours: arguments, typed answers, drivers and probes.

use tempfile::TempDir;

use super::{assert_marks, feedback, grade, school, write};
use crate::{assert_has, life};

pub const RIGHT: &str = "pass: builds rules; rest: untested";
pub const STARTS: &str = "pass: builds; rest: untested";
pub const NOTHING: &str = "all: untested";

/// Three generations of a glider. The first step uses all four rules, and tries no edge.
pub const SEED: &str = ".....\n.X.X.\n..XX.\n..X..\n.....\n";
pub const NEXT: &str = ".....\n...X.\n.X.X.\n..XX.\n.....\n";
const THIRD: &str = ".....\n..X..\n...XX\n..XX.\n.....\n";

/// A program in the shell's language that does something, and then prints the step after [`SEED`].
pub fn script(first: &str) -> String {
    format!("#!/bin/sh\n{first}\nprintf '{}'\n", NEXT.replace('\n', "\\n"))
}

pub fn course(programs: &[(&str, &str)]) -> TempDir {
    let school = school(&[]);
    write(&school, "my seed.txt", SEED);
    programs.iter().for_each(|(name, text)| write(&school, &format!("class/{name}"), text));
    school
}

pub const SEEDED: [&str; 4] = ["--with", "my seed.txt", "--seed", "my seed.txt"];

#[test]
fn arguments_are_split_as_a_shell_splits_them_but_no_shell_runs() {
    let right =
        script(r#"[ "$1|$2|$3|$4|$5" = '-n|my seed.txt||$HOME|*' ] && cat "$2" && echo || exit"#);
    let wrong = right.replace(".X.X.", ".XXX.");
    let school = course(&[("ana", &right), ("bo", &wrong)]);
    let options = [&SEEDED[..], &["--args", "-n 'my seed.txt' '' $HOME *"]].concat();
    assert_marks(
        &school,
        &options,
        &[("ana", RIGHT), ("bo", "fail: rules; pass: builds; rest: untested")],
    );
}

#[test]
fn each_program_gets_its_own_answers_or_the_default_ones() {
    let asks = |wanted: &str| {
        script(&format!(
            "printf 'Size: '; read a; printf 'Go? '; read b; [ $a$b = {wanted} ] || exit"
        ))
    };
    let school = course(&[("ana", &asks("5y")), ("bo", &asks("5ja")), ("cy", &asks("5ja"))]);
    for (name, text) in
        [("default.txt", "5\r\ny"), ("Bo.TXT", "5\nja\n"), ("cy.txt", "5\n"), ("dee.txt", "")]
    {
        write(&school, &format!("answers/{name}"), text);
    }
    let options = [&SEEDED[..], &["--input", "answers"]].concat();
    let ran = assert_marks(&school, &options, &[("ana", RIGHT), ("bo", RIGHT), ("cy", STARTS)]);
    assert_has(&ran.err, "warning: answers/dee.txt belongs to no program");
    assert_has(&ran.err, "Put its own answers in answers/cy.txt.");
    assert_has(&feedback(&school, "cy"), "The answers ran out at \"Go?\"");
}

#[test]
#[cfg(target_os = "linux")]
fn a_line_is_typed_only_when_it_is_awaited() {
    // The first `cat` takes whatever was typed too soon.
    let flushes =
        script("stty -icanon min 0; cat >/dev/null; stty icanon; read a; [ $a = 1 ] || exit");
    let school = course(&[("ana", &flushes), ("bo", &script("cat >/dev/null"))]);
    let options = [&SEEDED[..], &["--input", "one.txt"]].concat();
    assert_marks(&school, &options, &[("ana", RIGHT), ("bo", RIGHT)]);
}

#[test]
fn a_later_crash_is_told_of_and_one_at_the_end_of_the_input_is_not_held_against_anyone() {
    let school = course(&[
        ("ana", &(script("") + "kill -ABRT $$")),
        ("bo", &script("echo 'How many?'; read a || kill -ABRT $$")),
        ("cy", &script("kill -ABRT $$")),
    ]);
    let ran = assert_marks(
        &school,
        &SEEDED,
        &[("ana", RIGHT), ("bo", STARTS), ("cy", "fail: builds; rest: untested")],
    );
    assert_has(&ran.out, "Crashed after the start, which fails no item here: class/ana\n");
    assert_has(&feedback(&school, "ana"), "The program crashed (an abort).");
    assert_has(&ran.err, "at \"How many?\"");
    assert_has(&ran.err, "give that with --input");
}

#[test]
fn the_main_file_is_found_in_any_case_at_any_depth() {
    let (play, other) = (script(""), "#!/bin/sh\nexit 1\n");
    let school = course(&[
        ("ana/Play.sh", &play),
        ("ana/demo.sh", other),
        ("bo/src/deep/play.sh", &play),
        ("bo/old.sh", other),
        ("cy/other.sh", &play),
    ]);
    let options = [&SEEDED[..], &["--main", "play.sh"]].concat();
    assert_marks(&school, &options, &[("ana", RIGHT), ("bo", RIGHT), ("cy", NOTHING)]);
    assert_has(&feedback(&school, "cy"), "There is no play.sh.");
}

#[test]
fn a_named_file_without_a_main_leaves_the_start_to_the_file_that_has_it() {
    let school = course(&[
        ("ana/life.rs", &format!("pub const NEXT: &str = {NEXT:?};")),
        ("ana/start.rs", "mod life;\nfn main() { print!(\"{}\", life::NEXT); }"),
    ]);
    let options = [&SEEDED[..], &["--main", "life.rs", "--as", "class"]].concat();
    assert_marks(&school, &options, &[("ana", RIGHT)]);
}

#[test]
fn right_steps_from_other_cells_than_the_seed_are_left_to_the_teacher() {
    let school = course(&[("ana", &script(r"printf '.....\n.X.X.\n..XX.\n..X..\n.....\n\n'"))]);
    write(&school, "my seed.txt", "XX...\nXX...\n.....\n.....\n.....\n");
    assert_marks(&school, &[&SEEDED[..], &["--as", "class"]].concat(), &[("ana", STARTS)]);
    assert_has(
        &feedback(&school, "ana"),
        "The steps are right, but the run does not start from the seed",
    );
}

#[test]
fn a_board_of_another_size_than_the_seed_is_judged_by_its_own_steps() {
    let wider = |boards: [&str; 3]| {
        format!("#!/bin/sh\nprintf '{}'", boards.map(|it| it.replace('\n', "..\n")).join("\n"))
    };
    let school = course(&[
        ("ana", &wider([SEED, NEXT, THIRD])),
        ("bo", &wider([SEED, &NEXT.replace(".X.X.", ".XXX."), THIRD])),
        ("cy", &wider([NEXT, THIRD, ".....\n...X.\n....X\n..XXX\n.....\n"])),
    ]);
    assert_marks(
        &school,
        &SEEDED,
        &[("ana", RIGHT), ("bo", "fail: rules; pass: builds; rest: untested"), ("cy", STARTS)],
    );
    assert_has(&feedback(&school, "cy"), "The board is 7x5, and not 5x5.");
}

#[test]
fn a_lone_board_is_named_if_it_is_a_later_generation_than_the_first() {
    let school = course(&[]);
    for (name, generation) in [("my seed.txt", 0), ("class/ana", 1), ("class/bo", 3)] {
        let board = life(&format!("next probe-12x8 -n {generation}"), "").out;
        write(
            &school,
            name,
            if generation == 0 { board } else { format!("#!/bin/sh\nprintf '{board}'") },
        );
    }
    let earned = "pass: builds rules edges; rest: untested";
    let ran = assert_marks(&school, &SEEDED, &[("ana", earned), ("bo", earned)]);
    assert_has(&ran.err, "class/bo: note: The last board is generation 3,");
    assert!(!ran.err.contains("class/ana"));
}

#[test]
fn blank_cells_do_not_pass_for_having_tried_the_edges() {
    let boards = r"  X  \n  X  \n  X  \n-----\n     \n XXX \n     \n-----\n".repeat(3);
    let school = course(&[("ana", &format!("#!/bin/sh\nprintf '{boards}'")), ("bo", "#!/bin/sh")]);
    let ran = assert_marks(&school, &["--args", ""], &[("ana", STARTS), ("bo", STARTS)]);
    assert_has(&feedback(&school, "ana"), "Blank cells hide where the board ends.");
    assert_has(&ran.err, "class/bo: untested: Nothing was printed.");
}

#[test]
fn a_driver_takes_the_place_of_the_students_main() {
    let board = format!("pub const NEXT: &str = {NEXT:?};");
    let school = course(&[
        ("ana/board.rs", &board),
        ("bo/work/board.rs", &board),
        ("bo/work/main.rs", "fn main() { println!(\"My own tests pass.\"); }"),
        ("bo/notes.txt", ""),
    ]);
    write(&school, "main.rs", "mod board;\nfn main() { print!(\"{}\", board::NEXT); }");
    let options = [&SEEDED[..], &["--with", "main.rs", "--main", "main.rs"]].concat();
    assert_marks(&school, &options, &[("ana", RIGHT), ("bo", RIGHT)]);
}

#[test]
fn a_single_report_ends_with_advice_that_fits_the_command() {
    let school =
        course(&[("ana", &script("echo 'Rows?'; read a; echo 'Columns?'; read b || exit"))]);
    assert_has(&grade(&school, &["--args", "", "class/ana"]).out, "--input");
    write(&school, "rows.txt", "5\n");
    assert_has(
        &grade(&school, &["--input", "rows.txt", "class/ana"]).out,
        "Add the answer to the file",
    );
}

#[test]
fn a_probe_has_its_size_and_is_the_same_in_every_release() {
    assert_eq!(life("next Probe-9x8 -n 0", "").out, include_str!("../../released/probe-9x8.txt"));
    assert_has(&life("next probe-200x200 -n 0 --to rle", "").out, "x = 200, y = 200");
    assert_has(&life("next probe-201x8", "").err, "from 8 to 200");
}

//! An item passes only if a run could have failed it, and a report says what is true.

use super::courses::{NEXT, NOTHING, RIGHT, SEED, SEEDED, STARTS, course, script};
use super::{assert_faults, assert_marks, feedback, grade, grade_with, school, write};
use crate::{assert_has, life};

const BLOCK: &str = r"......\n.XX...\n.XX...\n......\n......\n\n";

#[test]
fn the_edges_fail_by_themselves_and_pass_only_where_they_were_tried() {
    let (school, _) = assert_faults(&[
        ("skips-a-row", "fail: edges; rest: pass; mistakes: first-line-ignored"),
        ("overflows", "fail: edges; rest: pass; mistakes: row-overflow"),
        ("mirrors", "fail: edges; rest: pass"),
        ("skips-a-row+no-soup", "untested: edges; rest: pass"),
    ]);
    let report = feedback(&school, "skips-a-row");
    assert_has(&report, "The cells of the first row are never counted as neighbours.");
    assert_has(&feedback(&school, "overflows"), "It was judged with dead edges");
    assert_has(&feedback(&school, "skips-a-row+no-soup"), "Add the probe");
}

#[test]
fn a_menu_of_blocks_earns_neither_the_rules_nor_the_stop_rules() {
    let untested = "untested: rules edges limit repeats; rest: pass";
    let (school, _) = assert_faults(&[("only-blocks", untested), ("right", "all: pass")]);
    let report = feedback(&school, "only-blocks");
    assert_has(&report, "no run used the rule of loneliness, overcrowding or birth");
    assert_has(&report, "Every run stops at about the same generation");
}

#[test]
fn the_numbers_beside_a_menus_range_are_tried_and_so_is_the_same_preset_twice() {
    let (school, _) = assert_faults(&[
        ("takes-minus-one", "fail: numbers-only; rest: pass"),
        ("takes-zero", "fail: numbers-only; rest: pass"),
        ("takes-one-too-many", "fail: numbers-only; rest: pass"),
        ("ends-at-zero", "all: pass"),
        ("takes-zero+offers-a-range", "all: pass"),
        ("spoils-the-preset", "fail: replay; rest: pass"),
    ]);
    assert_has(&feedback(&school, "takes-one-too-many"), "The question after a run refuses 3");
    assert_has(&feedback(&school, "spoils-the-preset"), "started from other cells");
}

#[test]
fn a_menu_that_refuses_one_of_its_own_numbers_does_not_pass() {
    let untested = "untested: numbers-only; rest: pass";
    let (school, _) =
        assert_faults(&[("refuses-its-first", untested), ("refuses-its-last", untested)]);
    assert_has(&feedback(&school, "refuses-its-first"), "The menu seems to offer 1,");
    assert_has(&feedback(&school, "refuses-its-last"), "The menu seems to offer 7,");
}

#[test]
fn runs_that_are_over_after_one_step_fail_the_limit() {
    let marks = "fail: limit; untested: repeats animation; rest: pass; mistakes: stops-early";
    let (school, _) = assert_faults(&[("stops-at-1", marks), ("right", "all: pass")]);
    assert_has(&feedback(&school, "stops-at-1"), "A run stopped at generation 1.");
}

#[test]
fn a_menu_that_leads_to_no_run_fails_only_where_that_is_certain() {
    let menu = |then: &str| {
        format!("#!/bin/sh\nwhile printf '1) Block\\n2) Toad\\n> '; read choice; do\n{then}\ndone")
    };
    let board = "for row in $(seq 20); do echo ....oo..............; done";
    let asks = |on_two: &str| {
        format!("{board}; echo '1 = menu, 2 = on?'; read it; [ $it = 1 ] || {on_two}")
    };
    let school = course(&[
        ("refuses", &menu("echo No.")),
        ("nags", &menu("while echo 'Type 1 or 2:'; read choice; do :; done")),
        ("has-two-menus", &menu("echo '1 = slow, 2 = fast:'; read speed; echo Name?; read name")),
        ("looks-paused", "#!/bin/sh\necho '1) Block\nPress any key'; while read it; do :; done"),
        ("sets-up", &menu("echo Placed pattern $choice.")),
        ("stops", &menu(&asks("exit"))),
        ("previews", &menu(&asks(&board.replace("for", "{ for").replace("done", "done; exit; }")))),
    ]);
    let expected = [
        ("refuses", "fail: numbers-only; pass: builds; rest: untested"),
        ("nags", "fail: numbers-only; pass: builds; rest: untested"),
        ("has-two-menus", STARTS),
        ("looks-paused", STARTS),
        ("sets-up", STARTS),
        ("stops", "fail: limit; pass: builds; rest: untested"),
        ("previews", STARTS),
    ];
    assert_marks(&school, &[], &expected);
    assert_has(
        &feedback(&school, "looks-paused"),
        "Enter was pressed at what looked like a pause.",
    );
}

#[test]
fn a_still_life_proves_nothing_whether_or_not_it_is_the_seed() {
    let prints = |times| format!("#!/bin/sh\nprintf '{}'", BLOCK.repeat(times));
    let school = course(&[("ana", &prints(11)), ("bo", &prints(2))]);
    let ran = assert_marks(&school, &["--args", ""], &[("ana", STARTS), ("bo", STARTS)]);
    assert_has(&ran.err, "Give it a probe as its seed.");

    let school = course(&[("ana", &prints(11)), ("bo", &prints(1))]);
    write(&school, "my seed.txt", SEED.replace('\n', ".\n"));
    assert_marks(&school, &SEEDED, &[("ana", STARTS), ("bo", STARTS)]);
}

#[test]
fn three_steps_of_a_probe_earn_the_rules_and_the_edges() {
    let board = |generation| life(&format!("next probe-12x9 -n {generation}"), "").out;
    let prints = |boards: String| format!("#!/bin/sh\nprintf '{boards}'");
    let all = prints([0, 1, 2, 3].map(board).join("\n"));
    let school = course(&[("ana", &all), ("bo", &prints(board(3)))]);
    write(&school, "my seed.txt", board(0));
    let earned = "pass: builds rules edges; rest: untested";
    assert_marks(&school, &SEEDED, &[("ana", earned), ("bo", earned)]);
}

#[test]
fn a_crash_between_the_seed_and_the_first_step_fails_the_rules_unless_grade_caused_it() {
    let shows = |then: &str| format!("#!/bin/sh\ncat 'my seed.txt'\n{then}");
    let school = course(&[
        ("ana", &shows("kill -SEGV $$")),
        ("bo", &shows("echo 'How many steps?'; read steps || kill -SEGV $$")),
    ]);
    let crashed = "fail: rules; pass: builds; rest: untested";
    assert_marks(&school, &SEEDED, &[("ana", crashed), ("bo", STARTS)]);
    assert_has(&feedback(&school, "ana"), "(a segmentation fault) before its first step");
}

#[test]
fn the_remedy_fits_what_the_program_did() {
    let school = course(&[
        ("mute", "#!/bin/sh\necho Done.; read key"),
        ("picky", "#!/bin/sh\nwhile echo 'Rows?'; read rows; do :; done"),
        ("twins/main.sh", "#!/bin/sh\necho Hello"),
        ("twins/life.sh", &script("")),
    ]);
    write(&school, "answers/picky.txt", "five\n");
    let options = [&SEEDED[..], &["--input", "answers"]].concat();
    let ran = assert_marks(&school, &options, &["mute", "picky", "twins"].map(|it| (it, STARTS)));
    let notes_on = |name: &str| -> String {
        ran.err.lines().filter(|line| line.starts_with(&format!("class/{name}:"))).collect()
    };
    assert!(!notes_on("mute").contains("answer"), "{}", ran.err);
    assert_has(&notes_on("picky"), "After the answer \"five\", the program asked \"Rows?\" again");
    assert_has(&notes_on("twins"), "name it with --main");
}

#[test]
fn the_table_fits_80_columns_with_points_and_long_names() {
    let school = school(&[]);
    let long = "Maria Fernanda de Albuquerque e Silva_201_assignsubmission_file";
    for folder in [long, "Bo_202_assignsubmission_file"] {
        write(&school, &format!("class/{folder}/life.rs"), "fn main() { oops }");
    }
    let ran = grade_with(&school, "--points rules=12.125 class");
    assert!(ran.out.lines().all(|line| line.chars().count() <= 80), "{}", ran.out);
    for part in
        ["numbers-only", "points", "Albuquerque e Silva\n", "Built and run with", "rustc 1."]
    {
        assert_has(&ran.out, part);
    }
}

#[test]
fn a_failed_build_names_the_compiler_and_its_version() {
    let right = format!("fn main() {{ print!({NEXT:?}); }}");
    let school = course(&[("ana.rs", "fn main() { oops }"), ("bo.rs", &right), ("cy/a.pdf", "")]);
    let failed = "fail: builds; rest: untested";
    assert_marks(&school, &SEEDED, &[("ana.rs", failed), ("bo.rs", RIGHT), ("cy", NOTHING)]);
    assert_has(&grade(&school, &["class/ana.rs"]).out, "Mistake   rustc 1.");
}

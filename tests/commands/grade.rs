//! `life grade`, on students' programs in Rust and in the shell's language. There is no compiler under Wine.
#![cfg(unix)]

/// Ends a test early on a machine that has no sandbox, and says so.
macro_rules! needs_sandbox {
    () => {
        if !super::has_sandbox() {
            let test = std::thread::current().name().unwrap_or_default().to_owned();
            let notice = format!("not run, since this machine has no sandbox: {test}\n");
            // `eprintln!` would be hidden, because the test passes.
            return std::io::Write::write_all(&mut std::io::stderr(), notice.as_bytes()).unwrap();
        }
    };
}

mod courses;
mod downloads;
mod evidence;
mod languages;
mod limits;
mod sandbox;
mod uploads;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use tempfile::TempDir;

use crate::{Ran, assert_has, folder_with};

const HEADER: &str = "program,builds,size,symbols,rules,edges,limit,repeats,animation,numbers-only,replay,exit,mistakes";

/// It is built once, and each copy has the fault that it is named after.
static FAULTY: LazyLock<PathBuf> = LazyLock::new(|| {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/students/faulty.rs");
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("faulty");
    let options = ["--edition", "2024", "-O", "-Cstrip=symbols", source, "-o"];
    assert_cmd::Command::new("rustc").args(options).arg(&program).assert().success();
    program
});

/// A folder with a `class` of faulty programs, an empty `temporary`, and the file `one.txt`.
fn school(faults: &[&str]) -> TempDir {
    let school = folder_with(&[("one.txt", "1\r\n2\r\n")]);
    for folder in ["class", "temporary"] {
        fs::create_dir(school.path().join(folder)).unwrap();
    }
    for fault in faults {
        fs::copy(&*FAULTY, school.path().join("class").join(fault)).unwrap();
    }
    school
}

fn write(school: &TempDir, name: &str, text: impl AsRef<[u8]>) {
    let path = school.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

/// A program's row of a CSV in words, such as "fail: limit; untested: exit; rest: pass". The rest
/// is `pass` if most items pass, and otherwise `untested`.
fn outcomes(table: &str, name: &str) -> String {
    let row = table.lines().find_map(|line| line.strip_prefix(&format!("class/{name},")));
    let cells: Vec<&str> =
        row.unwrap_or_else(|| panic!("no {name} in:\n{table}")).split(',').collect();
    let with_result = |result: &str| -> Vec<&str> {
        items().zip(&cells).filter(|(_, cell)| **cell == result).map(|(item, _)| item).collect()
    };
    let rest = if with_result("pass").len() > 5 { "pass" } else { "untested" };
    let mut parts = Vec::new();
    for result in ["fail", "pass", "untested"] {
        if result != rest && !with_result(result).is_empty() {
            parts.push(format!("{result}: {}", with_result(result).join(" ")));
        }
    }
    parts.push(format!("{}: {rest}", if parts.is_empty() { "all" } else { "rest" }));
    let mistakes = cells[items().count()];
    if !mistakes.is_empty() {
        parts.push(format!("mistakes: {mistakes}"));
    }
    parts.join("; ")
}

fn items() -> impl Iterator<Item = &'static str> {
    HEADER.split(',').skip(1).take_while(|&column| column != "mistakes")
}

/// Only a kernel without Landlock, or a system that has no sandbox at all, counts as having none.
/// Any other refusal is a fault, which the tests should find.
fn has_sandbox() -> bool {
    static HAS_SANDBOX: LazyLock<bool> = LazyLock::new(|| {
        let error = crate::life("grade nothing.c", "").err;
        !error.contains("has no Landlock") && !error.contains("life has none")
    });
    *HAS_SANDBOX
}

fn grade_command(school: &TempDir, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_life"));
    command.current_dir(school.path()).env("TMPDIR", school.path().join("temporary"));
    command.arg("grade").args(arguments);
    if !has_sandbox() {
        command.arg("--no-sandbox");
    }
    command
}

fn ran(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn grade(school: &TempDir, arguments: &[&str]) -> Ran {
    ran(&mut grade_command(school, arguments))
}

/// Runs `life grade` with arguments that are separated by blanks.
fn grade_with(school: &TempDir, arguments: &str) -> Ran {
    grade(school, &Vec::from_iter(arguments.split(' ')))
}

/// A student's feedback, with each paragraph on one line.
fn feedback(school: &TempDir, name: &str) -> String {
    let stem = Path::new(name).file_stem().unwrap().display();
    let text = fs::read_to_string(school.path().join(format!("feedback/{stem}.txt"))).unwrap();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Grades the folder `class`, and checks each row, and that no feedback speaks of the teacher's side.
#[track_caller]
fn assert_marks(school: &TempDir, options: &[&str], expected: &[(&str, &str)]) -> Ran {
    let ran = grade(school, &[options, &["--feedback", "feedback", "class"]].concat());
    let marks = fs::read_to_string(school.path().join("feedback/marks.csv")).expect(&ran.err);
    for (name, outcome) in expected {
        let report = feedback(school, name);
        assert_eq!(outcomes(&marks, name), *outcome, "{report}");
        // Rust's errors have an arrow, `-->`, which is no option.
        let report = report.replace("-->", "");
        for part in [" --", "(--", "class/", "life-grade-"] {
            assert!(!report.contains(part), "{part} is in: {report}");
        }
    }
    assert_eq!(marks.lines().count(), 1 + expected.len(), "{marks}");
    ran
}

fn assert_faults(expected: &[(&str, &str)]) -> (TempDir, Ran) {
    let school = school(&Vec::from_iter(expected.iter().map(|(fault, _)| *fault)));
    let ran = assert_marks(&school, &[], expected);
    (school, ran)
}

#[test]
fn a_crash_never_passes_and_fails_the_item_that_it_came_in() {
    let (school, ran) = assert_faults(&[
        ("aborts", "fail: builds; rest: untested"),
        ("crashes-on-a-preset", "fail: limit; rest: pass"),
        ("crashes-after-a-run", "fail: limit; rest: pass"),
        (
            "crashes-early+in-place+no-menu",
            "fail: rules limit; pass: builds size symbols animation; rest: untested; mistakes: in-place",
        ),
        ("crashes+no-menu", "fail: limit; untested: repeats numbers-only replay exit; rest: pass"),
        ("crashes-on-exit", "fail: exit; rest: pass"),
        ("leaves-a-status", "all: pass"),
        ("opens-a-file", "untested: limit; rest: pass"),
    ]);
    assert_has(&feedback(&school, "crashes-on-a-preset"), "| the glider is missing");
    assert_has(&feedback(&school, "opens-a-file"), "opens a file that was not handed in");
    assert_has(&ran.err, "give it with --with");
}

#[test]
fn boards_are_marked_without_a_menu_and_grade_causes_no_fault() {
    let (school, ran) = assert_faults(&[
        ("no-menu", "untested: repeats numbers-only replay exit; rest: pass"),
        (
            "no-menu+pauses+hashes",
            "fail: symbols; untested: repeats numbers-only replay exit; rest: pass",
        ),
        (
            "no-menu+never-stops",
            "fail: limit; untested: repeats numbers-only replay exit; rest: pass; mistakes: stops-late",
        ),
        ("no-menu+offers-a-size", "pass: builds symbols rules edges animation; rest: untested"),
        (
            "no-menu+small+waits-for-enter",
            "fail: size; pass: builds symbols rules edges; rest: untested; mistakes: wrong-size",
        ),
        ("asks-for-rows", "pass: builds; rest: untested"),
        ("takes-single-keys+pauses", "all: pass"),
        ("console-dots+no-menu", "untested: repeats numbers-only replay exit; rest: pass"),
        ("editor-dots+no-menu", "untested: repeats numbers-only replay exit; rest: pass"),
    ]);
    assert_has(&feedback(&school, "asks-for-rows"), "Enter was pressed at \"How many rows?\"");
    assert_has(&ran.err, "give that with --input");
}

#[test]
fn one_fault_fails_one_item() {
    let expected = [
        ("right", "all: pass"),
        ("pauses", "all: pass"),
        ("too-large", "fail: size; rest: pass; mistakes: wrong-size"),
        ("hashes", "fail: symbols; rest: pass"),
        ("in-place", "fail: rules; untested: edges; rest: pass; mistakes: in-place"),
        ("stops-at-40", "fail: limit; rest: pass; mistakes: stops-early"),
        ("never-stops", "fail: limit; rest: pass; mistakes: stops-late"),
        ("crashes", "fail: limit; rest: pass"),
        ("never-settles", "fail: repeats; rest: pass; mistakes: stops-late"),
        ("stops-at-3-repeats", "fail: repeats; rest: pass; mistakes: stops-early"),
        ("never-clears", "fail: animation; rest: pass"),
        ("never-sleeps", "fail: animation; rest: pass"),
        ("trusts-input", "fail: numbers-only; rest: pass"),
        ("keeps-cells", "fail: replay; rest: pass"),
        ("never-asks", "fail: replay; untested: numbers-only exit; rest: pass"),
        ("never-exits", "fail: exit; rest: pass"),
    ];
    let school = school(&expected.map(|(fault, _)| fault));
    let model = include_str!("../../examples/assignment.rs");
    write(&school, "class/model answer.rs", model.replace("from_millis(200)", "from_millis(35)"));

    let ran = grade_with(&school, "--feedback feedback class");
    let read = |name: &str| fs::read_to_string(school.path().join("feedback").join(name)).unwrap();
    let marks = read("marks.csv");
    assert_has(&marks, HEADER);
    assert_eq!(outcomes(&marks, "model answer.rs"), "untested: edges; rest: pass");
    for (fault, outcome) in expected {
        assert_eq!(outcomes(&marks, fault), outcome, "{}", read(&format!("{fault}.txt")));
    }
    assert_eq!(ran.status, 1);
    assert_has(&ran.out, "Total: 17 programs, 2 with every item passed, 14 with a failure");
    assert_has(&read("in-place.txt"), "wrong at generation 1");
    assert_has(&read("in-place.txt"), "once the rules are right");
    assert_has(&read("crashes.txt"), "after generation 30");
    let report = read("trusts-input.txt");
    assert!(report.starts_with("trusts-input: 10 pass, 1 fail, 0 untested\n"), "{report}");
    for part in ["Typed     abc", "Expected  The menu refuses abc", "that is no number", "Try "] {
        assert_has(&report, part);
    }
}

#[test]
fn a_whole_report_reads_as_it_is_pinned() {
    let ran = grade_with(&school(&["in-place"]), "class/in-place");
    assert_eq!(ran.out, include_str!("../students/in-place-report.txt"));
}

#[test]
fn the_page_for_students_has_the_items_and_the_probe() {
    let page = include_str!("../../docs/assignment.md");
    items().for_each(|item| assert_has(page, &format!("| `{item}` |")));
    let probe = crate::life("next probe-all -n 0", "").out.replace('X', "o");
    assert_has(page, &String::from_iter(probe.lines().map(|row| format!("\"{row}\",\n"))));
}

#[test]
fn another_assignment_is_built_from_its_folder_and_given_its_seed() {
    let school = school(&[]);
    write(&school, "seed.txt", ".oo..\n.oo..\n...oo\n...oo\n.....\n");
    write(&school, "project/notes.txt", "It never stops.");
    write(&school, "project/src/flat.txt", ".oo..\n.o...\n....o\n...oo\n.....\n");
    write(&school, "project/src/names.rs", r#"pub const FLAT: &str = "flat.txt";"#);
    let main = r#"mod names;
        fn main() {
            let seed = std::fs::read_to_string("seed.txt").unwrap();
            let flat = std::fs::read_to_string(names::FLAT).unwrap();
            loop { println!("{seed}\n{flat}"); }
        }"#;
    write(&school, "project/src/main.rs", main);
    let ran = grade_with(&school, "--input one.txt --with seed.txt --seed seed.txt project");
    assert_has(&ran.out, "project: 1 pass, 0 fail, 2 untested");
    assert_has(&ran.out, "no run used the rule of loneliness.");
}

#[test]
fn a_compiler_error_is_quoted_and_stays_text() {
    let school = school(&[]);
    write(&school, "=1+1.rs", "fn main() { compile_error!(\"\u{202e}oops\\x07\"); }");
    let ran = grade_with(&school, "--feedback feedback =1+1.rs");
    assert_eq!(ran.status, 1);
    assert_has(&ran.out, "0 pass, 1 fail, 10 untested");
    assert_has(&ran.out, "oops");
    assert!(!ran.out.contains(['\u{202e}', '\x07']));
    let marks = fs::read_to_string(school.path().join("feedback/marks.csv")).unwrap();
    assert_has(&marks, "\n'=1+1.rs,fail,untested,");
    assert_has(&grade_with(&school, "--feedback feedback =1+1.rs").err, "--force");
}

#[test]
fn a_missing_compiler_is_the_fault_of_the_machine() {
    let school = school(&[]);
    write(&school, "class/ana.c", "int main(void) {}");
    write(&school, "class/bo/life.cpp", "int main() {}");
    write(&school, "class/cy/essay.txt", "No program.");
    write(&school, "class/task.pdf", "%PDF");
    let mut command = grade_command(&school, &["--csv", "class"]);
    let output = command.env("CC", "no-such-cc -O2").env("CXX", "no-such-cxx").output().unwrap();
    let [marks, notes] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    assert_eq!(["ana.c", "bo", "cy"].map(|name| outcomes(&marks, name)), ["all: untested"; 3]);
    assert_eq!((output.status.code(), marks.lines().count()), (Some(1), 4));
    for part in
        ["skipped class/task.pdf", "has no no-such-cc.", "has no no-such-cxx.", "no source file"]
    {
        assert_has(&notes, part);
    }
}

#[test]
fn bad_arguments_are_refused_before_anything_runs() {
    let school = school(&[]);
    write(&school, "a.c", "");
    write(&school, "long.txt", format!("1\n{}", "0 ".repeat(2100)));
    for (arguments, cause) in [
        ("long.txt", "no program was found"),
        ("--input long.txt a.c", "long.txt: line 2 has more than"),
        ("--with missing.txt a.c", "missing.txt: cannot read it"),
        ("--allow missing a.c", "missing: cannot read it"),
        ("--seed probe-7x9 a.c", "each side of a probe is from 8 to 200"),
        ("--args 'a a.c", "missing closing quote"),
        ("--points rule=5 a.c", "there is no item \"rule\"; the items are builds, size"),
        ("--points rules=0,5 a.c", "write \"5\" as ITEM=POINTS"),
        ("--points rules=-1 a.c", "\"-1\" is not a number"),
        ("--points exit=1,Exit=2 a.c", "given twice"),
    ] {
        let ran = grade_with(&school, arguments);
        assert_eq!(ran.status, 2, "{arguments}");
        assert_has(&ran.err, cause);
    }
}

//! `life grade`, on students' programs in Rust and in the shell's language. There is no compiler under Wine.
#![cfg(unix)]

mod courses;
mod downloads;
mod languages;
mod limits;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use tempfile::TempDir;

use crate::{Ran, assert_has, folder_with, life_in};

const HEADER: &str =
    "program,builds,size,symbols,rules,limit,repeats,animation,numbers-only,replay,exit,mistakes";

/// It is built once, and each copy has the fault that it is named after.
static FAULTY: LazyLock<PathBuf> = LazyLock::new(|| {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/students/faulty.rs");
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("faulty");
    let options = ["--edition", "2024", "-Cstrip=symbols", source, "-o"];
    assert_cmd::Command::new("rustc").args(options).arg(&program).assert().success();
    program
});

/// A folder with a `class` of faulty programs, an empty `temporary`, and the file `one.txt`.
fn school(faults: &[&str]) -> TempDir {
    let school = folder_with(&[("one.txt", "1\r\n2\r\n"), ("alive", "")]);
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

/// A program's outcomes as letters, `p` for pass, `F` for fail and `-` for untested, and its mistakes.
fn outcomes(table: &str, name: &str) -> String {
    let row = table.lines().find_map(|line| line.strip_prefix(&format!("class/{name},")));
    let row = row.unwrap_or_else(|| panic!("{name} is not in:\n{table}"));
    let letters = row.replace("pass,", "p").replace("fail,", "F").replace("untested,", "-");
    format!("{} {}", &letters[..10], &letters[10..]).trim_end().to_owned()
}

fn watched_grade(school: &TempDir, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_life"));
    command.current_dir(school.path()).arg("grade").args(arguments.split(' '));
    command
        .env("TMPDIR", school.path().join("temporary"))
        .env("ALIVE", school.path().join("alive"));
    command
}

/// Runs `life grade` with arguments that may have blanks in them.
fn grade(school: &TempDir, arguments: &[&str]) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_life"));
    let output = command.current_dir(school.path()).arg("grade").args(arguments).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    Ran { status: output.status.code().unwrap(), out, err }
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
    for (name, letters) in expected {
        let report = feedback(school, name);
        assert_eq!(outcomes(&marks, name), *letters, "{report}");
        assert!(
            ![" --", "(--", "class/", "life-grade-"].iter().any(|it| report.contains(it)),
            "{report}"
        );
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
        ("aborts", "F---------"),
        ("crashes-on-a-preset", "ppppFppppp"),
        ("crashes-after-a-run", "ppppFppppp"),
        ("crashes-early+in-place+no-menu", "pppFF-p--- in-place"),
        ("crashes+no-menu", "ppppF-p---"),
        ("crashes-on-exit", "pppppppppF"),
        ("leaves-a-status", "pppppppppp"),
        ("opens-a-file", "pppp-ppppp"),
    ]);
    assert_has(&feedback(&school, "crashes-on-a-preset"), "| the glider is missing");
    assert_has(&feedback(&school, "opens-a-file"), "opens a file that was not handed in");
    assert_has(&ran.err, "give it with --with");
}

#[test]
fn boards_are_marked_without_a_menu_and_grade_causes_no_fault() {
    let (school, ran) = assert_faults(&[
        ("no-menu", "ppppp-p---"),
        ("no-menu+pauses+hashes", "ppFpp-p---"),
        ("no-menu+never-stops", "ppppF-p--- stops-late"),
        ("no-menu+offers-a-size", "p-ppp-p---"),
        ("no-menu+small+waits-for-enter", "pFppp----- wrong-size"),
        ("asks-for-rows", "p---------"),
        ("takes-single-keys+pauses", "pppppppppp"),
        ("console-dots+no-menu", "ppppp-p---"),
        ("editor-dots+no-menu", "ppppp-p---"),
    ]);
    assert_has(&feedback(&school, "asks-for-rows"), "Enter was pressed at \"How many rows?\"");
    assert_has(&ran.err, "give that with --input");
    let line =
        ran.out.lines().find(|line| line.contains("no run was seen to try the edges")).unwrap();
    assert!(line.contains("class/no-menu,") && !line.contains("single-keys"), "{line}");
}

#[test]
fn one_fault_fails_one_item() {
    let expected = [
        ("right", "pppppppppp"),
        ("pauses", "pppppppppp"),
        ("too-large", "pFpppppppp wrong-size"),
        ("hashes", "ppFppppppp"),
        ("in-place", "pppF-ppppp in-place"),
        ("stops-at-40", "ppppFppppp stops-early"),
        ("never-stops", "ppppFppppp stops-late"),
        ("crashes", "ppppFppppp"),
        ("never-settles", "pppppFpppp stops-late"),
        ("stops-at-3-repeats", "pppppFpppp stops-early"),
        ("never-clears", "ppppppFppp"),
        ("never-sleeps", "ppppppFppp"),
        ("trusts-input", "pppppppFpp"),
        ("keeps-cells", "ppppppppFp"),
        ("never-asks", "ppppppp-F-"),
        ("never-exits", "pppppppppF"),
    ];
    let school = school(&expected.map(|(fault, _)| fault));
    let model = include_str!("../../examples/assignment.rs");
    write(&school, "class/model answer.rs", model.replace("from_millis(200)", "from_millis(35)"));

    let ran = life_in(school.path(), "grade --feedback feedback class", "");
    let read = |name: &str| fs::read_to_string(school.path().join("feedback").join(name)).unwrap();
    let marks = read("marks.csv");
    assert_has(&marks, HEADER);
    assert_eq!(outcomes(&marks, "model answer.rs"), "pppppppppp");
    for (fault, letters) in expected {
        assert_eq!(outcomes(&marks, fault), letters, "{}", read(&format!("{fault}.txt")));
    }
    assert_eq!(ran.status, 1);
    assert_has(&ran.out, "Total: 17 programs, 3 with every item passed, 14 with a failure");
    assert_has(&read("in-place.txt"), "wrong at generation 1");
    assert_has(&read("in-place.txt"), "mend the rules first");
    assert_has(&read("crashes.txt"), "after generation 30");
    let report = read("trusts-input.txt");
    assert!(report.starts_with("trusts-input: 9 pass, 1 fail, 0 untested\n"), "{report}");
    for part in ["Typed     abc", "Expected  The menu refuses abc", "that is no number", "Try "] {
        assert_has(&report, part);
    }
}

#[test]
fn a_whole_report_reads_as_it_is_pinned() {
    let ran = life_in(school(&["in-place"]).path(), "grade class/in-place", "");
    assert_eq!(ran.out, include_str!("../students/in-place-report.txt"));
}

#[test]
fn the_page_for_students_has_the_items_and_the_probe() {
    let page = include_str!("../../docs/assignment.md");
    HEADER.split(',').skip(1).take(10).for_each(|item| assert_has(page, &format!("| `{item}` |")));
    let probe = crate::life("next probe-all -n 0", "").out.replace('X', "o");
    assert_has(page, &String::from_iter(probe.lines().map(|row| format!("\"{row}\",\n"))));
}

#[test]
fn a_pass_lists_the_mistakes_that_a_block_cannot_show() {
    let school = school(&["right"]);
    let ran = life_in(school.path(), "grade --input one.txt class/right", "");
    assert_has(&ran.out, "no run could have shown these mistakes");
    assert_has(&ran.out, "first-line-ignored: Row 1 and column 1 never count as neighbours.");
}

#[test]
fn another_assignment_is_built_from_its_folder_and_given_its_seed() {
    let school = school(&[]);
    write(&school, "seed.txt", ".....\n..o..\n..o..\n..o..\n.....\n");
    write(&school, "project/notes.txt", "It never stops.");
    write(&school, "project/src/flat.txt", ".....\n.....\n.ooo.\n.....\n.....\n");
    write(&school, "project/src/names.rs", r#"pub const FLAT: &str = "flat.txt";"#);
    let main = r#"mod names;
        fn main() {
            let seed = std::fs::read_to_string("seed.txt").unwrap();
            let flat = std::fs::read_to_string(names::FLAT).unwrap();
            loop { println!("{seed}\n{flat}"); }
        }"#;
    write(&school, "project/src/main.rs", main);
    let ran =
        life_in(school.path(), "grade --input one.txt --with seed.txt --seed seed.txt project", "");
    assert_eq!(ran.status, 0, "{}", ran.out);
    assert_has(&ran.out, "project: 2 pass, 0 fail, 8 untested");
}

#[test]
fn a_compiler_error_is_quoted_and_stays_text() {
    let school =
        folder_with(&[("=1+1.rs", "fn main() { compile_error!(\"\u{202e}oops\\x07\"); }")]);
    let ran = life_in(school.path(), "grade --feedback feedback =1+1.rs", "");
    assert_eq!(ran.status, 1);
    assert_has(&ran.out, "0 pass, 1 fail, 9 untested");
    assert_has(&ran.out, "oops");
    assert!(!ran.out.contains(['\u{202e}', '\x07']));
    let marks = fs::read_to_string(school.path().join("feedback/marks.csv")).unwrap();
    assert_has(&marks, "\n'=1+1.rs,fail,untested,");
    assert_has(&life_in(school.path(), "grade --feedback feedback =1+1.rs", "").err, "--force");
}

#[test]
fn a_missing_compiler_is_the_fault_of_the_machine() {
    let school = school(&[]);
    write(&school, "class/ana.c", "int main(void) {}");
    write(&school, "class/bo/life.cpp", "int main() {}");
    write(&school, "class/cy/essay.txt", "No program.");
    write(&school, "class/task.pdf", "%PDF");
    let mut command = watched_grade(&school, "--csv class");
    let output = command.env("CC", "no-such-cc -O2").env("CXX", "no-such-cxx").output().unwrap();
    let [marks, notes] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    assert_eq!(["ana.c", "bo", "cy"].map(|name| outcomes(&marks, name)), ["----------"; 3]);
    assert_eq!((output.status.code(), marks.lines().count()), (Some(1), 4));
    for part in
        ["skipped class/task.pdf", "has no no-such-cc.", "has no no-such-cxx.", "no source file"]
    {
        assert_has(&notes, part);
    }
}

#[test]
fn bad_arguments_are_refused_before_anything_runs() {
    let school = folder_with(&[("a.c", ""), ("long.txt", &format!("1\n{}", "0 ".repeat(2100)))]);
    for (arguments, cause) in [
        ("grade long.txt", "no program was found"),
        ("grade --input long.txt a.c", "long.txt: line 2 has more than"),
        ("grade --with missing.txt a.c", "missing.txt: cannot read it"),
        ("grade --seed probe-7x9 a.c", "each side of a probe is from 8 to 200"),
        ("grade --args 'a a.c", "missing closing quote"),
        ("grade --points rule=5 a.c", "there is no item \"rule\"; the items are builds, size"),
        ("grade --points rules=0,5 a.c", "write \"5\" as ITEM=POINTS"),
        ("grade --points rules=-1 a.c", "\"-1\" is no number"),
        ("grade --points exit=1,Exit=2 a.c", "given twice"),
    ] {
        let ran = life_in(school.path(), arguments, "");
        assert_eq!(ran.status, 2, "{arguments}");
        assert_has(&ran.err, cause);
    }
    assert!(life_in(school.path(), "grade --help", "").out.starts_with("This is not a sandbox"));
}

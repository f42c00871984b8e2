//! Many outputs at once: folders, the summary and feedback.

use std::fs::{self, File};

use crate::student::{NUMBERED, PLAIN, play, print, seed};
use crate::{assert_has, folder_with, life, life_in};

#[test]
fn feedback_is_a_report_each_and_replaces_nothing_without_force() {
    let output = |mistake| print(&play(&seed("probe"), mistake, 3), PLAIN);
    let folder =
        folder_with(&[("José.out", &output("wrap")), ("Thumbs.db", ""), ("ana.txt", &output(""))]);
    fs::create_dir(folder.path().join("bo")).unwrap();
    fs::write(folder.path().join("bo").join("ana.txt"), "").unwrap();
    let read = |name| fs::read_to_string(folder.path().join("back").join(name)).unwrap();

    assert_has(
        &life_in(folder.path(), "check . --feedback back", "").out,
        "José.out: wrong: wrap\n",
    );
    assert_has(&read("José.txt"), "Before");
    assert_has(&read("bo-ana.txt"), "unreadable: it is empty");
    assert!(
        read("marks.csv").starts_with("\u{feff}file,result")
            && read("marks.csv").lines().count() == 4
    );

    fs::write(folder.path().join("back").join("ana.txt"), "mine").unwrap();
    let refused = life_in(folder.path(), "check . --feedback back", "");
    assert_eq!((refused.status, read("ana.txt")), (2, "mine".to_owned()));
    assert_has(
        &life_in(folder.path(), "check . --feedback back --force", "").out,
        "Total: 3 files",
    );
    assert_has(&read("ana.txt"), "right");
    assert_has(&life_in(folder.path(), "check ana.txt --feedback . --force", "").err, "being read");
}

#[cfg(unix)]
#[test]
fn a_linked_folder_is_read_once_and_names_stay_text() {
    let class = folder_with(&[]);
    let late = folder_with(&[("a\x1b[2J", "")]);
    std::os::unix::fs::symlink(late.path(), class.path().join("late")).unwrap();
    std::os::unix::fs::symlink(class.path(), late.path().join("loop")).unwrap();
    let out = life_in(class.path(), "check .", "").out;
    assert_has(&out, "./late/a\\u{1b}[2J: unreadable");
    assert_has(&out, "Total: 1 file,");
}

#[test]
fn a_class_gets_a_line_each_whatever_is_in_the_folder() {
    let output = |mistake| print(&play(&seed("probe"), mistake, 3), NUMBERED);
    let folder = folder_with(&[
        ("=1+1", &output("")),
        ("b, c.txt", &output("border-cleared")),
        ("empty", ""),
        (".hidden", ""),
    ]);
    File::create(folder.path().join("huge")).unwrap().set_len(65 << 20).unwrap();
    fs::create_dir(folder.path().join("late")).unwrap();
    fs::write(folder.path().join("late").join("z.txt"), output("")).unwrap();

    let ran = life_in(folder.path(), "check . missing", "");
    assert_eq!((ran.status, ran.out.lines().count()), (1, 8));
    assert_has(&ran.out, "Total: 6 files, 2 right, 1 wrong, 3 unreadable");

    let table = life_in(folder.path(), "check --csv =1+1 empty .", "").out;
    assert!(table.starts_with(
        "file,result,generation,row,column,mistakes\n'=1+1,right,,,,\nempty,unreadable,,,,\n"
    ));
    assert_has(&life("check --csv a;=1", "").out, "\n\"a;=1\",");
    assert_has(&table, "b, c.txt\",wrong,1,1,");
}

#[cfg(windows)]
#[test]
fn wildcards_are_expanded_where_the_shell_does_not() {
    let output = print(&play(&seed("probe"), "", 3), PLAIN);
    let folder = folder_with(&[("a.txt", &output), ("b.txt", &output), ("c.log", "")]);
    assert_has(&life_in(folder.path(), "check .\\*.txt", "").out, "Total: 2 files, 2 right");
}

#[test]
fn feedback_names_no_folder_of_the_teachers() {
    let folder = folder_with(&[]);
    let class = folder.path().join("private").join("weak-group");
    fs::create_dir_all(&class).unwrap();
    fs::write(class.join("ana.txt"), print(&play(&seed("probe"), "wrap", 3), PLAIN)).unwrap();
    for outputs in ["private/weak-group", "private/weak-group/ana.txt"] {
        life_in(folder.path(), &format!("check {outputs} --feedback back --force"), "");
        let report = fs::read_to_string(folder.path().join("back").join("ana.txt")).unwrap();
        assert!(report.starts_with("ana.txt: wrong") && !report.contains("private"), "{report}");
    }
}

#[test]
fn the_exit_status_tells_the_result_even_if_nobody_reads_the_report() {
    let output = |mistake| print(&play(&seed("probe"), mistake, 3), PLAIN);
    let folder = folder_with(&[("right", &output("")), ("wrong", &output("wrap")), ("empty", "")]);
    for (file, status) in [("right", 0), ("wrong", 1), ("empty", 1)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_life"));
        command.current_dir(folder.path()).args(["check", "--csv", file]).stdout(writer);
        let ran = command.output().unwrap();
        assert_eq!((ran.status.code(), ran.stderr), (Some(status), Vec::new()), "{file}");
    }
}

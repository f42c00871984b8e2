//! From the download to the gradebook: zip files, Canvas, Moodle, repositories and points.

use std::fs;
use std::io::{Cursor, Write};

use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::courses::{NEXT, NOTHING, RIGHT, SEEDED, course, script};
use super::{HEADER, assert_marks, feedback, grade, outcomes, write};
use crate::{Ran, assert_has};

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_level(Some(1));
    for (name, content) in files {
        match content.strip_prefix(b"-> ") {
            Some(target) => {
                zip.add_symlink(*name, String::from_utf8_lossy(target), options).unwrap()
            }
            None => {
                zip.start_file(*name, options).map(|()| zip.write_all(content).unwrap()).unwrap()
            }
        }
    }
    zip.finish().unwrap().into_inner()
}

fn csv(school: &TempDir, arguments: &[&str]) -> Ran {
    grade(school, &[&SEEDED[..], &["--csv"], arguments].concat())
}

/// The `program` column.
fn programs(ran: &Ran) -> Vec<&str> {
    ran.out.lines().skip(1).map(|row| row.split(',').next().unwrap()).collect()
}

#[test]
fn every_archive_gets_a_row_and_none_costs_another_its_result() {
    let (school, right) = (course(&[]), script("").into_bytes());
    let (good, huge) = (zipped(&[("life/run", &right)]), vec![0; 33 << 20]);
    let mut damaged = zipped(&[("life.c", &right.repeat(9))]);
    damaged[45] ^= 0xff;
    let class = zipped(&[
        ("class/ana.zip", &zipped(&[("run", &right), ("__MACOSX/._run", b"\0")])),
        ("class/bo/work.zip", &zipped(&[("inner.zip", &good)])),
        ("class/cy.rar", b"Rar!"),
        ("class/dee.zip", &good[..40]),
        ("class/eli.zip", &damaged),
        ("class/fay.zip", &zipped(&[("life.c", &huge)])),
        ("class/gus/life.c", &huge),
        ("class/hal.zip", &zipped(&[("../../out", b""), ("link", b"-> /"), ("run", &right)])),
        ("class/ida/life.c", b"-> ../ana.zip"),
        ("class\\jo\\run", &right),
        ("../out", b""),
    ]);
    write(&school, "all.zip", class);
    let ran = csv(&school, &["--feedback", "feedback", "all.zip"]);
    let marks = ran.out.replace("all.zip/", "");
    for name in ["ana.zip", "bo", "hal.zip", "jo"] {
        assert_eq!(outcomes(&marks, name), RIGHT, "{name}");
    }
    for (name, why) in [
        ("cy.rar", "not a zip file. Hand in a .zip"),
        ("dee.zip", "cannot be unpacked"),
        ("eli.zip", "cannot be unpacked"),
        ("fay.zip", "more than 1000 files or 32 MiB"),
        ("gus", "more than 1000 files or 32 MiB"),
        ("ida", "There is no source file"),
    ] {
        assert_eq!(outcomes(&marks, name), NOTHING, "{name}");
        assert_has(&feedback(&school, name), why);
    }
    assert_has(&feedback(&school, "hal"), "../../out was left out");
    assert_has(&ran.err, "warning: all.zip: The zip file's ../out was left out");
    assert_has(&ran.err, "note: all.zip is taken as a class of 10 programs");
}

#[test]
fn an_archive_beside_a_source_stays_shut_and_a_text_ending_is_dropped() {
    let source = r#"fn main() { print!(".....\n...X.\n.X.X.\n..XX.\n.....\n"); }"#;
    let school =
        course(&[("ana/life.rs.txt", source), ("ana/old.zip", "broken"), ("bo.rs.TXT", source)]);
    let ran = csv(&school, &["--feedback", "feedback", "class"]);
    assert_eq!(["ana", "bo.rs.TXT"].map(|name| outcomes(&ran.out, name)), [RIGHT; 2]);
    assert_has(&feedback(&school, "bo"), "2 pass");
    assert_has(&ran.err, "class/ana: note: The archive old.zip was not opened.");
}

#[test]
fn canvas_files_are_sorted_by_student_and_get_their_own_names_back() {
    let main = r#"mod board;
        fn main() {
            assert!(["data.txt", "data-1.txt"].iter().all(|name| std::fs::exists(name).unwrap()));
            print!("{}", board::NEXT);
        }"#;
    let school = course(&[
        ("limaana_101_10003_main-0a1b2c3d-4e5f-4a6b-8c7d-9e0f1a2b3c4d.rs", main),
        (
            "limaana_101_9002_board-1.rs",
            r#"pub const NEXT: &str = ".....\n...X.\n.X.X.\n..XX.\n.....\n";"#,
        ),
        ("limaana_101_9004_data-1.txt", ""),
        ("=cmd_LATE_102_9005_my_run", &script("")),
        ("wucy_103_9006_report.pdf", "%PDF"),
    ]);
    let ran =
        csv(&school, &["--points", "Rules=2.5, builds=0.1", "--feedback", "feedback", "class"]);
    let rows: Vec<Vec<&str>> = ran.out.lines().map(|row| row.split(',').collect()).collect();
    assert_eq!(rows[0].join(","), format!("{HEADER},student,id,points,open,unseen"));
    assert_eq!(programs(&ran), ["class/=cmd_102", "class/limaana_101", "class/wucy_103"]);
    assert_eq!(rows[1][13..17], ["'=cmd", "102", "2.6", "1"]);
    assert_eq!(rows[2][13..17], ["limaana", "101", "2.6", "1"]);
    assert_eq!(rows[3][13..], ["wucy", "103", "0", "3.6", ""]);
    assert_has(rows[2][17], "border-frozen border-cleared");
    assert_has(&feedback(&school, "wucy_103"), "Points: 0 of 3.6, and 3.6 more");
}

#[test]
fn names_that_share_a_file_id_are_not_from_canvas() {
    let school = course(&[("hw_2026_1_ana", &script("")), ("hw_2026_1_bo", &script(""))]);
    assert_marks(&school, &SEEDED, &[("hw_2026_1_ana", RIGHT), ("hw_2026_1_bo", RIGHT)]);
}

#[test]
fn moodle_folders_give_the_student_and_name_the_feedback() {
    let (ana, bo) = ("Ana M. Lima_201_assignsubmission_file_", "Bo_202_assignsubmission_file");
    let school = course(&[
        (&format!("{ana}/run"), &script("")),
        ("Ana M. Lima_201_assignsubmission_onlinetext_/onlinetext.html", ""),
        (&format!("{bo}/essay.pdf"), ""),
    ]);
    let ran = grade(
        &school,
        &[&SEEDED[..], &["--points", "", "--feedback", "feedback", "class"]].concat(),
    );
    assert_has(&ran.out, "edges points open\n");
    let marks = fs::read_to_string(school.path().join("feedback/marks.csv")).unwrap();
    assert_eq!(marks.lines().count(), 3);
    for part in [&format!("\nclass/{ana},pass,"), ",Ana M. Lima,201,2,1,", ",Bo,202,0,3,\n"] {
        assert_has(&marks, part);
    }
    assert_has(&feedback(&school, &format!("{ana}.txt")), "Points: 2 of 3, and 1 more");
}

#[test]
fn a_repository_is_one_program_and_tests_and_leftovers_give_way() {
    let source = r#"fn main() { print!(".....\n...X.\n.X.X.\n..XX.\n.....\n"); }"#;
    let never = "#!/bin/sh\nkill -ABRT $$\n";
    let school = course(&[
        ("ana/Makefile", ""),
        ("ana/gradlew", never),
        ("ana/src/life.rs", source),
        ("ana/src/LifeTest.rs", "fn main() {}"),
        ("ana/src/tempCodeRunnerFile.rs", "fn main() {}"),
        ("ana/tests/check.rs", "fn main() {}"),
        ("bo/gradlew", never),
    ]);
    let ran = csv(&school, &["class/ana"]);
    assert_eq!((programs(&ran), outcomes(&ran.out, "ana")), (vec!["class/ana"], RIGHT.to_owned()));
    assert_has(&ran.err, "class/ana is taken as one program; if it is a class, add --as class");
    assert_eq!(outcomes(&csv(&school, &["--as", "program", "class/bo"]).out, "bo"), NOTHING);
}

#[test]
fn the_teacher_can_say_what_a_folder_is() {
    let school = course(&[("ana/run", &script("")), ("bo/report.pdf", "")]);
    assert_eq!(programs(&csv(&school, &["class"])), ["class"]);
    let ran = csv(&school, &["--as", "class", "class"]);
    assert_eq!(programs(&ran), ["class/ana", "class/bo"]);
    assert!(!ran.err.contains("taken as"));
}

#[test]
fn every_shape_of_a_download_gives_each_student_one_row() {
    let needs_data = script("[ -f data.txt ] || exit");
    for (starts, rows) in [
        (["ana_101_900", "bo_102_900"], ["ana_101", "bo_102"]),
        (["red_1_101_900", "red_2_LATE_102_901"], ["red_1_101", "red_2_102"]),
        (["anon_aB3xZ_900", "LATE_anon_Qr7Tk_901"], ["anon_aB3xZ", "anon_Qr7Tk"]),
    ] {
        let school = course(&[("notes.txt", "The teacher's own.")]);
        for start in starts {
            write(&school, &format!("class/{start}1_run"), &needs_data);
            write(&school, &format!("class/{start}2_data.txt"), "");
        }
        assert_marks(&school, &SEEDED, &rows.map(|row| (row, RIGHT)));
    }
    let school = course(&[
        ("Ana_201_assignsubmission_file_run", &needs_data),
        ("Ana_201_assignsubmission_file_data.txt", ""),
        ("Bo_202_assignsubmission_file_report.pdf", ""),
    ]);
    let rows =
        [("Ana_201_assignsubmission_file", RIGHT), ("Bo_202_assignsubmission_file", NOTHING)];
    assert_marks(&school, &SEEDED, &rows);
}

#[test]
fn a_number_at_the_start_of_a_files_name_is_not_taken_for_its_id() {
    let school =
        course(&[("ana_101_9001_20261234_run", &script("")), ("bo_102_9002_run", &script(""))]);
    assert_marks(&school, &SEEDED, &[("ana_101", RIGHT), ("bo_102", RIGHT)]);
}

#[test]
fn two_uploads_that_differ_only_in_their_suffix_are_both_kept() {
    let main = "fn main() { print!(\"{}\", include!(\"life-2.rs\")); }";
    let school = course(&[
        ("ana_101_9001_life-1.rs", main),
        ("ana_101_9002_life-2.rs", &format!("{NEXT:?}")),
    ]);
    assert_marks(&school, &SEEDED, &[("ana_101", RIGHT)]);
}

#[test]
fn nobody_vanishes_for_the_sake_of_a_name() {
    let school = course(&[("target/run", &script("")), ("bo/run", &script(""))]);
    assert_marks(&school, &SEEDED, &[("bo", RIGHT), ("target", RIGHT)]);

    let right = script("").into_bytes();
    let long = format!("{}/{}", "生".repeat(90), "命".repeat(90));
    let mut zip =
        zipped(&[(&long, &right), ("target/run", &right), ("twin1", &right), ("twin2", &right)]);
    // The writer refuses two entries of one name, so the second is renamed in the bytes.
    for index in 0..zip.len() {
        if zip[index..].starts_with(b"twin2") {
            zip[index + 4] = b'1';
        }
    }
    write(&school, "all.zip", zip);
    let ran = csv(&school, &["--feedback", "again", "all.zip"]);
    assert_eq!(
        ran.out.matches(",pass,untested,untested,pass,").count(),
        3,
        "{}{}",
        ran.out,
        ran.err
    );
    assert_eq!(fs::read_dir(school.path().join("again")).unwrap().count(), 4);
    assert_has(&ran.err, "several files of one name");
}

//! The way back: what Canvas and Moodle import, and marks that must not be lost.

use std::fs::{self, File};
use std::io;

use tempfile::TempDir;
use zip::ZipArchive;

use super::courses::{SEEDED, course, script};
use super::{grade, write};
use crate::{Ran, assert_has};

/// The seed tries no edges, so they are worth nothing here.
fn grade_with_points(school: &TempDir, arguments: &[&str]) -> Ran {
    let options = ["--points", "rules=5,edges=0", "--feedback", "feedback"];
    grade(school, &[&SEEDED[..], &options, arguments].concat())
}

fn read(school: &TempDir, name: &str) -> String {
    fs::read_to_string(school.path().join("feedback").join(name)).unwrap()
}

/// The name and the text of each file in `feedback.zip`.
fn packed(school: &TempDir) -> Vec<(String, String)> {
    let file = File::open(school.path().join("feedback/upload/feedback.zip")).unwrap();
    let mut zip = ZipArchive::new(file).unwrap();
    let count = zip.len();
    let unpack = |index| {
        let file = zip.by_index(index).unwrap();
        (file.enclosed_name().unwrap().display().to_string(), io::read_to_string(file).unwrap())
    };
    (0..count).map(unpack).collect()
}

#[test]
fn canvas_gets_grades_by_id_and_feedback_under_a_file_id() {
    let school = course(&[
        ("=ana_LATE_101_9001_run", &script("")),
        ("bo_102_9002_report.pdf", "%PDF"),
        ("cy_103_link.html", ""),
    ]);
    let ran = grade_with_points(&school, &["class"]);
    let grades = "Student,ID,Section,Life\n'=ana,101,,6\nbo,102,,\ncy,103,,\n";
    assert_eq!(read(&school, "upload/grades.csv"), grades);
    assert_has(&ran.err, "has no grade for bo and cy");
    let expected = [
        ("=ana_101_9001_feedback.txt".to_owned(), read(&school, "=ana_101.txt")),
        ("bo_102_9002_feedback.txt".to_owned(), read(&school, "bo_102.txt")),
    ];
    assert_eq!(packed(&school), expected);
}

#[test]
fn moodle_gets_its_worksheet_and_a_folder_for_each_student() {
    let school = course(&[
        ("Lima, Ana_201_assignsubmission_file_run", &script("")),
        ("Bo_202_assignsubmission_onlinetext_onlinetext.html", ""),
    ]);
    grade_with_points(&school, &["class"]);
    let grades = "Identifier,Full name,Grade,Last modified (grade)\n\
                  Participant 202,Bo,,-\n\
                  Participant 201,\"Lima, Ana\",6,-\n";
    assert_eq!(read(&school, "upload/grades.csv"), grades);
    let names: Vec<String> = packed(&school).into_iter().map(|(name, _)| name).collect();
    let folders = ["Bo_202_assignsubmission_file", "Lima, Ana_201_assignsubmission_file"];
    assert_eq!(names, folders.map(|folder| format!("{folder}/feedback.txt")));
}

#[test]
fn nothing_is_written_that_the_site_could_not_import() {
    for (file, why) in [("anon_aB3xZ_9001_run", "anonymous"), ("red_1_101_9001_run", "groups")] {
        let school = course(&[(file, &script(""))]);
        assert_has(&grade_with_points(&school, &["class"]).err, why);
        assert!(!school.path().join("feedback/upload").exists());
    }
}

#[test]
fn force_never_replaces_the_marks_of_students_who_are_not_in_this_run() {
    let school = course(&[("ana", &script("")), ("bo", &script(""))]);
    grade_with_points(&school, &["class"]);
    let as_written = read(&school, "marks.csv");
    let as_saved_again = format!("Marks;\r\n\r\n{}", as_written[3..].replace(',', ";"));
    for marks in [as_written, as_saved_again] {
        write(&school, "feedback/marks.csv", &marks);
        let ran = grade_with_points(&school, &["--force", "class/ana"]);
        assert_eq!(ran.status, 2);
        assert_has(&ran.err, "class/bo; give --feedback another folder");
        assert_eq!(read(&school, "marks.csv"), marks);
    }

    // The same class under another name, with a late student, loses nobody.
    write(&school, "class/cy", script(""));
    fs::rename(school.path().join("class"), school.path().join("class (1)")).unwrap();
    assert_eq!(grade_with_points(&school, &["--force", "class (1)"]).status, 0);
    assert_eq!(read(&school, "marks.csv").lines().count(), 4);
}

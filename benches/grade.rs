//! `life grade` on classes of C programs, right and faulty, and on a download from Canvas. Each
//! program has six presets, and pauses for 200 ms after each generation.
//!
//! The sizes of the classes may be given: `cargo bench --bench grade -- 30`. To measure another
//! build on the same classes, name it in the variable `LIFE`.

use std::error::Error;
use std::io::{Cursor, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

type Outcome<T> = Result<T, Box<dyn Error>>;

const STUDENT: &str = include_str!("../tests/students/life.c");
const CURSES: &str = include_str!("../tests/students/curses.c");
const SUBMISSIONS: usize = 300;

/// Each fault is one change to the right program.
const FAULTS: [(&str, &str); 6] = [
    ("in_square == 4 &&", "in_square >= 4 &&"),
    ("next[row][column] =", "board[row][column] = next[row][column] ="),
    ("cell < 9", "cell < 8"),
    ("cell % 3 - 1", "cell % 3"),
    ("generation <= 100", "generation <= 50"),
    ("number >= 1 && number <= highest", "number <= highest"),
];

fn main() -> Outcome<()> {
    let given: Vec<usize> = env::args().filter_map(|word| word.parse().ok()).collect();
    let sizes = if given.is_empty() { vec![30, 300] } else { given };
    sort_download()?;
    sizes.iter().try_for_each(|&size| grade_class(size, None))?;
    grade_faulty_class(sizes[0])?;
    // This one has no menu, draws a generation every millisecond, and never stops.
    let endless = CURSES.replace("    do {", "    play(2);\n    do {").replace("= 40", "= 1");
    grade_class(sizes[0], Some(&endless.replace("generation <= 100 &&", "")))
}

/// With an `odd_one`, that program takes the place of the first.
fn grade_class(size: usize, odd_one: Option<&str>) -> Outcome<()> {
    let class = tempfile::tempdir()?;
    for student in 0..size {
        let source = odd_one.filter(|_| student == 0).unwrap_or(STUDENT);
        fs::write(class.path().join(format!("student-{student}.c")), source)?;
    }
    let among_them = if odd_one.is_some() { ", one with endless curses" } else { "" };
    let marks = grade(&format!("{size} programs{among_them}"), class.path(), &[])?;
    let due = size - usize::from(odd_one.is_some());
    // The presets do not try every edge, so one item may be untested.
    let is_right = |row: &&str| row.matches(",pass").count() >= 10;
    if marks.lines().filter(is_right).count() != due {
        return Err("a right program did not pass".into());
    }
    Ok(())
}

fn grade_faulty_class(size: usize) -> Outcome<()> {
    let class = tempfile::tempdir()?;
    for (student, (right, wrong)) in FAULTS.iter().cycle().take(size).enumerate() {
        fs::write(
            class.path().join(format!("student-{student}.c")),
            STUDENT.replace(right, wrong),
        )?;
    }
    let marks = grade(&format!("{size} faulty programs"), class.path(), &[])?;
    if marks.lines().filter(|row| row.contains(",fail")).count() != size {
        return Err("a faulty program did not fail".into());
    }
    Ok(())
}

/// Each student has handed in a zip file. No program has the main that is asked for, so each is
/// unpacked, sorted and read, and none is built.
fn sort_download() -> Outcome<()> {
    let work = zipped([
        ("life/life.c".to_owned(), STUDENT.as_bytes()),
        ("life/notes.txt".to_owned(), b""),
    ])?;
    let name = |number| format!("student{number}_{number}_{}_life.zip", 9000 + number);
    let folder = tempfile::tempdir()?;
    let download = folder.path().join("submissions.zip");
    fs::write(&download, zipped((0..SUBMISSIONS).map(|number| (name(number), &work[..])))?)?;
    let marks = grade(
        &format!("A zip of {SUBMISSIONS} submissions, unpacked and sorted"),
        &download,
        &["--main", "none.c"],
    )?;
    if marks.lines().count() == 1 + SUBMISSIONS {
        Ok(())
    } else {
        Err("a student has no row".into())
    }
}

fn zipped<'a>(files: impl IntoIterator<Item = (String, &'a [u8])>) -> Outcome<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(content)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Prints the time and the memory that it takes, and returns the marks.
fn grade(title: &str, class: &Path, options: &[&str]) -> Outcome<String> {
    let marks = tempfile::NamedTempFile::new()?;
    let mut command =
        Command::new(env::var_os("LIFE").unwrap_or(env!("CARGO_BIN_EXE_life").into()));
    command.args(["grade", "--csv"]).args(options).arg(class);
    command.stdin(Stdio::null()).stdout(marks.reopen()?).stderr(Stdio::null());

    let start = Instant::now();
    let mut life = command.spawn()?;
    let mut peak = None;
    let mut worked = None;
    while life.try_wait()?.is_none() {
        peak = peak_mebibytes(life.id()).or(peak);
        worked = own_processor_time(life.id()).or(worked);
        thread::sleep(Duration::from_millis(20));
    }
    let peak = peak.map_or("unknown".to_owned(), |peak| format!("{peak} MiB"));
    let worked = worked.map_or("unknown".to_owned(), |worked| format!("{worked:.1?}"));
    println!("{title}: {:.1?}, own processor time {worked}, peak memory {peak}", start.elapsed());
    Ok(fs::read_to_string(marks)?)
}

/// The most memory that a process has had so far, not counting its children. Only Linux tells.
fn peak_mebibytes(id: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
    let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kibibytes.parse::<u64>().ok()? / 1024)
}

/// A process's time on a processor so far, not counting its children's. Only Linux tells.
fn own_processor_time(id: u32) -> Option<Duration> {
    let status = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
    // After the name come eleven other fields, and then the user's and the system's time.
    let times = status.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
    let hundredths: u64 = times.filter_map(|time| time.parse::<u64>().ok()).sum();
    Some(Duration::from_millis(10 * hundredths))
}

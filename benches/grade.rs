//! `life grade` on classes of C programs, each with six presets and 200 ms a generation, and on a
//! download from Canvas.
//!
//! The sizes of the classes may be given: `cargo bench --bench grade -- 30`.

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
const HAND_INS: usize = 300;

fn main() -> Outcome<()> {
    let given: Vec<usize> = env::args().filter_map(|word| word.parse().ok()).collect();
    let sizes = if given.is_empty() { vec![30, 300] } else { given };
    sort_download()?;
    sizes.iter().try_for_each(|&size| grade_class(size, None))?;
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
    let perfect = marks.matches(&",pass".repeat(10)).count();
    let due = size - usize::from(odd_one.is_some());
    if perfect == due { Ok(()) } else { Err("a right program did not pass every item".into()) }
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
    fs::write(&download, zipped((0..HAND_INS).map(|number| (name(number), &work[..])))?)?;
    let marks = grade(
        &format!("A zip of {HAND_INS} hand-ins, unpacked and sorted"),
        &download,
        &["--main", "none.c"],
    )?;
    if marks.lines().count() == 1 + HAND_INS { Ok(()) } else { Err("a student has no row".into()) }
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
    let mut command = Command::new(env!("CARGO_BIN_EXE_life"));
    command.args(["grade", "--csv"]).args(options).arg(class);
    command.stdin(Stdio::null()).stdout(marks.reopen()?).stderr(Stdio::null());

    let start = Instant::now();
    let (mut life, mut peak) = (command.spawn()?, None);
    while life.try_wait()?.is_none() {
        peak = peak_mebibytes(life.id()).or(peak);
        thread::sleep(Duration::from_millis(20));
    }
    let peak = peak.map_or("unknown".to_owned(), |peak| format!("{peak} MiB"));
    println!("{title}: {:.1?}, peak memory {peak}", start.elapsed());
    Ok(fs::read_to_string(marks)?)
}

/// The most memory that a process has had so far, not counting its children. Only Linux tells.
fn peak_mebibytes(id: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
    let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kibibytes.parse::<u64>().ok()? / 1024)
}

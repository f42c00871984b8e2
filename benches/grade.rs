//! `life grade` on classes of C programs, each with six presets and 200 ms a generation.
//!
//! The sizes of the classes may be given: `cargo bench --bench grade -- 30`.

use std::error::Error;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

const STUDENT: &str = include_str!("../tests/students/life.c");

fn main() -> Result<(), Box<dyn Error>> {
    let given: Vec<usize> = env::args().filter_map(|word| word.parse().ok()).collect();
    let sizes = if given.is_empty() { vec![30, 300] } else { given };
    sizes.into_iter().try_for_each(grade_class)
}

fn grade_class(size: usize) -> Result<(), Box<dyn Error>> {
    let class = tempfile::tempdir()?;
    for student in 0..size {
        fs::write(class.path().join(format!("student-{student}.c")), STUDENT)?;
    }
    let marks = class.path().join(".marks.csv");
    let mut command = Command::new(env!("CARGO_BIN_EXE_life"));
    command.args(["grade", "--csv"]).arg(class.path()).stdin(Stdio::null());

    let start = Instant::now();
    let mut life = command.stdout(fs::File::create(&marks)?).spawn()?;
    let mut peak = None;
    while life.try_wait()?.is_none() {
        peak = peak_mebibytes(life.id()).or(peak);
        thread::sleep(Duration::from_millis(100));
    }
    let taken = start.elapsed();

    let passed = fs::read_to_string(marks)?.matches(",pass").count();
    let peak = peak.map_or("unknown".to_owned(), |peak| format!("{peak} MiB"));
    println!("{size} programs: {taken:.1?}, peak memory {peak}, {passed} items passed");
    if passed == 10 * size { Ok(()) } else { Err("a right program did not pass every item".into()) }
}

/// The most memory that a process has had so far, not counting its children. Only Linux tells.
fn peak_mebibytes(id: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
    let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kibibytes.parse::<u64>().ok()? / 1024)
}

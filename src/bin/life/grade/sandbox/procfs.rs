//! What Linux's `/proc` tells about a process and its children. macOS has no `/proc`, so there the
//! answers are empty.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use nix::unistd::{self, SysconfVar};

use super::process::Load;

/// A program that forks without end grows faster than we can list it, so the listing stops here.
const MOST_LISTED: usize = 1000;

/// The fields that we use of a line such as `1234 (life) S 1 ...`. See `man proc_pid_stat`.
struct Status {
    is_busy: bool,
    /// Its own time on a processor, and that of its children that have ended.
    worked: Duration,
    threads: u64,
    pages: u64,
}

impl Status {
    fn read(folder: &Path) -> Option<Status> {
        let line = fs::read_to_string(folder.join("stat")).ok()?;
        let (_name, rest) = line.rsplit_once(')')?;
        let fields: Vec<&str> = rest.split_whitespace().collect();
        // The manual counts from 1, and `fields` starts at its third field.
        let number = |field: usize| fields.get(field - 3)?.parse::<u64>().ok();
        let hundredths: u64 = (14..=17).filter_map(number).sum();
        Some(Status {
            is_busy: matches!(*fields.first()?, "R" | "D"),
            worked: Duration::from_millis(10 * hundredths),
            threads: number(20)?,
            pages: number(24)?,
        })
    }
}

struct Member {
    folder: PathBuf,
    status: Status,
}

/// A process, its children, their children, and so on.
fn family(id: u32) -> Vec<Member> {
    let mut members = Vec::new();
    let mut waiting = vec![id.to_string()];
    while members.len() < MOST_LISTED
        && let Some(id) = waiting.pop()
    {
        let folder = Path::new("/proc").join(&id);
        let Some(mut status) = Status::read(&folder) else { continue };
        let mut threads = vec![folder.join("task").join(&id)];
        if status.threads > 1 {
            let listed = fs::read_dir(folder.join("task")).into_iter().flatten().flatten();
            threads = listed.map(|thread| thread.path()).collect();
            let mut statuses = threads.iter().filter_map(|thread| Status::read(thread));
            status.is_busy = statuses.any(|thread| thread.is_busy);
        }
        for thread in threads {
            let children = fs::read_to_string(thread.join("children")).unwrap_or_default();
            waiting.extend(children.split_whitespace().map(str::to_owned));
        }
        members.push(Member { folder, status });
    }
    members
}

pub fn load(id: u32) -> Option<Load> {
    let page_bytes = unistd::sysconf(SysconfVar::PAGE_SIZE).ok()?? as u64;
    let mut load = Load::default();
    for Member { status, .. } in family(id) {
        load.is_busy |= status.is_busy;
        load.worked += status.worked;
        load.kibibytes += (status.pages * page_bytes) >> 10;
        load.processes += 1;
    }
    (load.processes > 0).then_some(load)
}

/// Linux's "proportional set size" divides each page among the processes that share it.
pub fn proportional_kibibytes(id: u32) -> u64 {
    let size = |member: &Member| {
        let summary = fs::read_to_string(member.folder.join("smaps_rollup")).ok()?;
        let figure = summary.lines().find_map(|line| line.strip_prefix("Pss:"))?;
        figure.split_whitespace().next()?.parse::<u64>().ok()
    };
    family(id).iter().filter_map(size).sum()
}

/// Whether the process sleeps in `poll` or `select`, as one does that watches the keyboard.
pub fn is_polling(id: u32) -> bool {
    let sleeps_in = fs::read_to_string(format!("/proc/{id}/wchan")).unwrap_or_default();
    sleeps_in.contains("poll") || sleeps_in.contains("select")
}

//! Starts a command in the sandbox, and watches it.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Duration;
use std::{env, fmt, io, thread};

use super::access::{Access, Policy};
use super::clock::OwnTime;
use super::environment;
use super::folder::{RunFolder, without_folders};
use super::limits::Limits;
use super::platform::Process;
use super::process::{Exit, Launch, Load, Needs};
use super::scratch::Scratch;
use crate::grade::parallel::Semaphore;

/// A command that is run to its end is stopped after this much of its own time, or this much
/// output.
const LONGEST_RUN: Duration = Duration::from_secs(60);
const MOST_OUTPUT: usize = 1 << 20;

/// The most memory for a command that runs outside the sandbox.
const TEACHERS_MEBIBYTES: u64 = 2048;

/// How often [`Running::finish`] looks at its command.
const TICK: Duration = Duration::from_millis(10);

pub struct Sandbox {
    pub scratch: Scratch,
    /// With `--no-sandbox` there is none, and a run only gets its folder and environment.
    policy: Option<Policy>,
    /// Limits how many programs are played at once. A large one, such as Java, counts as several.
    pub programs: Semaphore,
    /// Limits the compilers to one for each processor.
    pub processors: Semaphore,
}

/// A running command. Dropping this kills it, with everything that it started.
pub struct Running<'a> {
    pub process: Process,
    limits: Limits,
    exit: Option<Exit>,
    scratch: &'a Scratch,
}

/// A command that was run to its end.
pub struct Finished {
    /// There is none if it had to be stopped.
    pub exit: Option<Exit>,
    /// What it printed, without colours or empty lines.
    pub lines: Vec<String>,
}

impl Sandbox {
    /// How many small programs may run at once. A system has only so many pseudo-terminals.
    pub const PROGRAMS_AT_ONCE: usize = 240;

    pub fn new(scratch: Scratch, policy: Option<Policy>) -> Sandbox {
        let processors = thread::available_parallelism().map_or(2, NonZeroUsize::get).max(2);
        Sandbox {
            scratch,
            policy,
            programs: Semaphore::new(Sandbox::PROGRAMS_AT_ONCE),
            processors: Semaphore::new(processors),
        }
    }

    pub fn start(&self, launch: &Launch, folder: &RunFolder) -> io::Result<Running<'_>> {
        let policy = self.policy.as_ref();
        let access = policy.map(|policy| policy.access(folder.path(), &launch.needs.readable));
        let variables = environment::for_run(folder, &launch.needs, access.as_ref());
        self.spawn(launch, folder, variables, access.as_ref())
    }

    /// Runs a command that needs no input, such as a compiler.
    pub fn run(&self, launch: &Launch, folder: &RunFolder) -> io::Result<Finished> {
        Ok(self.start(launch, folder)?.finish())
    }

    /// Runs one of the teacher's own commands outside the sandbox, with the teacher's environment.
    /// It starts in an empty folder, where it cannot pick up a student's settings or code.
    pub fn run_as_teacher(&self, words: &[OsString]) -> io::Result<Finished> {
        let launch = Launch {
            words: words.to_vec(),
            needs: Needs::default(),
            mebibytes: TEACHERS_MEBIBYTES,
        };
        let folder = RunFolder::new(&[], &self.scratch)?;
        Ok(self.spawn(&launch, &folder, env::vars_os().collect(), None)?.finish())
    }

    /// Whether a program with these needs is refused when it opens this file or folder.
    pub fn refuses(&self, path: &Path, needs: &Needs) -> bool {
        let Some(policy) = &self.policy else { return false };
        !policy.access(Path::new(""), &needs.readable).can_read(path)
    }

    fn spawn(
        &self,
        launch: &Launch,
        folder: &RunFolder,
        variables: Vec<(OsString, OsString)>,
        access: Option<&Access>,
    ) -> io::Result<Running<'_>> {
        let start = || Process::start(&launch.words, &folder.work(), variables, access);
        let mut running = Running {
            process: self.scratch.register(start)?,
            limits: Limits::new(launch.mebibytes, folder.path()),
            exit: None,
            scratch: &self.scratch,
        };
        running.process.confirm()?;
        Ok(running)
    }
}

impl Running<'_> {
    /// Returns how the command ended, if it has, and what it is doing. A command that has exceeded a
    /// limit is killed here.
    pub fn check(&mut self) -> (Option<Exit>, Option<Load>) {
        if self.exit.is_some() {
            return (self.exit.clone(), None);
        }
        let exit = self.process.exit();
        let load = self.process.load();
        let exceeded = match exit {
            Some(_) => self.limits.exceeded_by_files(),
            None => self.limits.exceeded(&self.process, load),
        };
        self.exit = exceeded.map(Exit::Killed).or(exit);
        if self.exit.is_some() {
            // Whatever the command started must not outlive it.
            self.process.group().kill();
        }
        (self.exit.clone(), load)
    }

    fn finish(mut self) -> Finished {
        let mut clock = OwnTime::start(Duration::ZERO);
        let mut output = Vec::new();
        let exit = loop {
            // We look for the exit first, so that no output can arrive after the last read.
            let (exit, load) = self.check();
            let printed = self.process.receive(&mut output);
            clock.lap(load);
            let is_over = exit.is_some() && printed == 0;
            if is_over || output.len() > MOST_OUTPUT || clock.total > LONGEST_RUN {
                break exit;
            }
            if printed == 0 {
                thread::sleep(TICK);
            }
        };
        let text = life::format::decode(&output);
        let text = console::strip_ansi_codes(&text);
        let lines = text.lines().map(str::trim_end).filter(|line| !line.is_empty());
        let lines = lines.map(|line| without_folders(line, &self.scratch.root)).collect();
        Finished { exit, lines }
    }
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        // After an exit the group was killed already, and its id may be another's by now.
        if self.exit.is_none() {
            self.process.group().kill();
        }
        self.scratch.unregister(&self.process);
    }
}

impl Finished {
    pub fn is_success(&self) -> bool {
        self.exit == Some(Exit::Status(0))
    }
}

/// Completes a sentence that starts with the command's name.
impl fmt::Display for Finished {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.exit {
            Some(Exit::Status(status)) => write!(f, "ended with status {status}")?,
            Some(Exit::Killed(cause)) => write!(f, "crashed ({cause})")?,
            Some(Exit::Unsupported) => write!(f, "is not a 64-bit program")?,
            None => write!(f, "did not finish")?,
        }
        // The cause of a failure is usually in the first line that names an error, or else the last.
        let error = self.lines.iter().find(|line| line.to_lowercase().contains("error"));
        match error.or(self.lines.last()) {
            Some(line) => write!(f, ", and printed \"{:.200}\"", line.trim()),
            None => Ok(()),
        }
    }
}

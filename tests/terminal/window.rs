//! A terminal window with a program in it.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

pub const MENU: &str = "Choose a number (0 to 19):";
pub const REPLAY: &str = "Choose another configuration? (1 = yes, 2 = no)";

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const PAGE_UP: &str = "\x1b[5~";
pub const PAGE_DOWN: &str = "\x1b[6~";

/// Long enough that only a key can move the run on.
pub const HOUR: &str = "--delay 3600000";

pub struct Window {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    child: Box<dyn Child + Send + Sync>,
    emulator: vt100::Parser,
    folder: TempDir,
    mode_at_start: String,
    /// All that the program has written.
    pub bytes: Vec<u8>,
    heard: usize,
}

impl Window {
    pub fn life(arguments: &str) -> Window {
        Window::shell(&format!("exec life {arguments}"), 80, 24)
    }

    /// Runs a line of shell in an empty folder, with `life` on the path.
    pub fn shell(script: &str, cols: u16, rows: u16) -> Window {
        let pair =
            native_pty_system().openpty(PtySize { rows, cols, ..Default::default() }).unwrap();
        let folder = tempfile::tempdir().unwrap();
        let programs = Path::new(env!("CARGO_BIN_EXE_life")).parent().unwrap();
        let mut command = CommandBuilder::new("/bin/sh");
        command.args(["-c", script]);
        command.cwd(folder.path());
        command.env_clear();
        command.env("TERM", "xterm");
        command.env("PATH", format!("{}:/usr/bin:/bin", programs.display()));
        let mode_at_start = mode(&*pair.master);
        let child = pair.slave.spawn_command(command).unwrap();

        let (sender, output) = mpsc::channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        let emulator = vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 1000);
        Window {
            master: pair.master,
            keyboard,
            output,
            child,
            emulator,
            folder,
            mode_at_start,
            bytes: Vec::new(),
            heard: 0,
        }
    }

    pub fn press(&mut self, keys: impl AsRef<[u8]>) -> &mut Window {
        self.keyboard.write_all(keys.as_ref()).unwrap();
        self
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Window {
        self.until(text, |screen| screen.contents().contains(text))
    }

    /// Waits for a word in what is written from now on, wherever it lands on the screen.
    #[track_caller]
    pub fn hear(&mut self, word: &str) -> &mut Window {
        loop {
            // Wine breaks a line wherever it thinks that the window ends.
            let written = String::from_utf8_lossy(&self.bytes).replace("\r\r\n", "");
            if let Some(at) = written.get(self.heard..).and_then(|rest| rest.find(word)) {
                self.heard += at + word.len();
                return self;
            }
            assert!(self.read(), "never heard {word:?} in:\n{}", self.bytes.escape_ascii());
        }
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&vt100::Screen) -> bool) -> &mut Window {
        while !holds(self.emulator.screen()) {
            assert!(self.read(), "never saw {what:?} on:\n{}", self.text());
        }
        self
    }

    fn read(&mut self) -> bool {
        let Ok(bytes) = self.output.recv_timeout(PATIENCE) else { return false };
        self.emulator.process(&bytes);
        self.bytes.extend(bytes);
        true
    }

    pub fn text(&self) -> String {
        self.emulator.screen().contents()
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub fn reports_mouse(&self) -> bool {
        self.emulator.screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None
    }

    /// The row and column, from 1, of each place where a character is.
    pub fn places_of(&self, character: char) -> Vec<(usize, usize)> {
        let lines = self.emulator.screen().rows(0, u16::MAX).zip(1..);
        let places = |(line, row): (String, usize)| {
            let found = line.chars().zip(1..).filter(|&(found, _)| found == character);
            found.map(|(_, column)| (row, column)).collect::<Vec<_>>()
        };
        lines.flat_map(places).collect()
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn lines_scrolled_away(&self) -> usize {
        let mut screen = self.emulator.screen().clone();
        screen.set_scrollback(usize::MAX);
        screen.scrollback()
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Window {
        self.emulator.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.tell_size(cols, rows)
    }

    pub fn tell_size(&mut self, cols: u16, rows: u16) -> &mut Window {
        self.master.resize(PtySize { rows, cols, ..Default::default() }).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Window {
        kill(Pid::from_raw(self.child.process_id().unwrap() as i32), signal).unwrap();
        self
    }

    #[track_caller]
    pub fn assert_restored(&self) {
        assert_eq!(mode(&*self.master), self.mode_at_start);
        assert!(!self.emulator.screen().hide_cursor() && !self.reports_mouse());
    }

    /// Waits for the program to end, and checks that it left the terminal as it found it.
    #[track_caller]
    pub fn finish(&mut self) -> ExitStatus {
        let status = self.wait();
        self.assert_restored();
        status
    }

    #[track_caller]
    pub fn wait(&mut self) -> ExitStatus {
        while self.read() {}
        assert_eq!(
            self.output.try_recv(),
            Err(TryRecvError::Disconnected),
            "still running:\n{}",
            self.text()
        );
        assert!(!String::from_utf8_lossy(&self.bytes).contains("panicked"));
        self.child.wait().unwrap()
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}

fn mode(master: &dyn MasterPty) -> String {
    let mode = master.get_termios().unwrap();
    format!("{:?}", (mode.local_flags, mode.input_flags, mode.output_flags, mode.control_chars))
}

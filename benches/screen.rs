//! From a key to its new screen, on a pseudo-terminal: Acorn at generation 5,000, a comparison of
//! two 20×20 boards beside one such board, and the built-in lesson.

#[cfg(unix)]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    for style in ["classic", "blocks"] {
        terminal::time_keys(style)?;
        terminal::time_lesson(style)?;
        for (columns, rows) in [(80, 24), (120, 35), (200, 55)] {
            terminal::time_comparison(style, columns, rows)?;
        }
    }
    Ok(())
}

#[cfg(not(unix))]
fn main() {
    println!("This benchmark needs a Unix pseudo-terminal.");
}

#[cfg(unix)]
mod terminal {
    use std::error::Error;
    use std::io::{Read, Write};
    use std::time::{Duration, Instant};

    use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};

    type Outcome<T> = Result<T, Box<dyn Error>>;

    /// Each of these keys changes the screen, and each round ends where it began.
    const ROUNDS: [(&str, &str); 4] = [
        ("stepping", "nnnnbbbb"),
        ("zooming", "zzzzzzzfxxf"),
        ("moving", "zzhjklf"),
        ("explaining", "ehle"),
    ];
    const REPEATS: usize = 20;

    const PAGE_DOWN: &str = "\x1b[6~";

    struct Window {
        keyboard: Box<dyn Write + Send>,
        output: Box<dyn Read + Send>,
        emulator: vt100::Parser,
        life: Box<dyn Child + Send + Sync>,
    }

    impl Window {
        fn animating(seed: &str, style: &str, cols: u16, rows: u16) -> Outcome<Window> {
            let arguments = ["animate", seed, "--endless", "--paused", "--style", style];
            Window::open(&arguments, cols, rows)
        }

        fn open(arguments: &[&str], cols: u16, rows: u16) -> Outcome<Window> {
            let pair = native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() })?;
            let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_life"));
            command.args(arguments);
            command.env("TERM", "xterm-256color");
            command.env_remove("NO_COLOR");
            let mut window = Window {
                life: pair.slave.spawn_command(command)?,
                keyboard: pair.master.take_writer()?,
                output: pair.master.try_clone_reader()?,
                emulator: vt100::Parser::new(rows.try_into()?, cols.try_into()?, 0),
            };
            window.time("", "Generation 0 ")?;
            Ok(window)
        }

        fn shows(&self, text: &str) -> bool {
            self.emulator.screen().contents().contains(text)
        }

        /// The median and the longest time for one key of a round.
        fn time_round(&mut self, keys: &str) -> Outcome<(Duration, Duration)> {
            let keys = keys.repeat(REPEATS);
            let times = keys.chars().map(|key| self.time(&key.to_string(), ""));
            let mut times = times.collect::<Outcome<Vec<Duration>>>()?;
            times.sort();
            Ok((times[times.len() / 2], times[times.len() - 1]))
        }

        /// Presses keys, and returns the time until a whole frame that contains `text` is drawn.
        fn time(&mut self, keys: &str, text: &str) -> Outcome<Duration> {
            let start = Instant::now();
            self.keyboard.write_all(keys.as_bytes())?;
            let mut buffer = vec![0; 1 << 16];
            loop {
                let length = self.output.read(&mut buffer)?;
                self.emulator.process(&buffer[..length]);
                let screen = self.emulator.screen();
                // Every frame ends by putting the cursor at the end of its last line.
                let (row, column) = screen.cursor_position();
                let last_line = screen.contents_between(row, 0, row, column);
                let is_whole = buffer[..length].ends_with(b"H")
                    && ["keys", "leave", "stops here."].iter().any(|end| last_line.ends_with(end));
                if length == 0 {
                    return Err("life ended".into());
                } else if is_whole && screen.contents().contains(text) {
                    return Ok(start.elapsed());
                }
            }
        }
    }

    pub fn time_keys(style: &str) -> Outcome<()> {
        let mut window = Window::animating("acorn", style, 200, 55)?;
        println!("{style}: g to 5206: {:.0?}", window.time("g5206\r", "Settled")?);
        window.time("g5000\r", "Generation 5000 ")?;
        for (name, keys) in ROUNDS {
            let (median, slowest) = window.time_round(keys)?;
            println!("{style}: {name}: median {median:.1?}, slowest {slowest:.1?}");
        }
        Ok(window.life.kill()?)
    }

    /// Gives the built-in lesson with PageDown, skipping each scene to its answer. A skip that takes
    /// long first shows its progress, so it is timed both to its first screen and to its answer.
    pub fn time_lesson(style: &str) -> Outcome<()> {
        let mut window = Window::open(&["lesson", "--scene", "1", "--style", style], 200, 55)?;
        let mut times = Vec::new();
        let mut slowest_answer = Duration::ZERO;
        while !window.shows("PageDown finish") {
            times.push(window.time(PAGE_DOWN, "PageDown skip")?);
            let start = Instant::now();
            times.push(window.time(PAGE_DOWN, "")?);
            if !window.shows("PageDown next") {
                window.time("", "PageDown next")?;
            }
            slowest_answer = slowest_answer.max(start.elapsed());
            times.push(window.time(PAGE_DOWN, "")?);
        }
        times.sort();
        let median = times[times.len() / 2];
        let slowest = times[times.len() - 1];
        println!("{style}: lesson: median {median:.1?}, slowest {slowest:.1?}");
        println!("{style}: lesson: slowest skip to an answer {slowest_answer:.1?}");
        Ok(window.life.kill()?)
    }

    /// Steps the R-pentomino where it is busiest, alone and then beside wrapped edges.
    pub fn time_comparison(style: &str, columns: u16, rows: u16) -> Outcome<()> {
        let mut window = Window::animating("r-pentomino", style, columns, rows)?;
        let round = "n".repeat(20) + &"b".repeat(20);
        window.time("g40\r", "Generation 40 ")?;
        let (one, _) = window.time_round(&round)?;
        window.time("c1\r", "Generation 40  They first differ")?;
        let (two, _) = window.time_round(&round)?;
        let ratio = two.as_secs_f64() / one.as_secs_f64();
        println!("{style}, {columns}x{rows}: one board {one:.0?}, two {two:.0?}, ratio {ratio:.2}");
        Ok(window.life.kill()?)
    }
}

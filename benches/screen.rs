//! From a key to its new screen, on a pseudo-terminal: Acorn at generation 5,000, and a comparison
//! of two 20×20 boards beside one such board.

#[cfg(unix)]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    for style in ["classic", "blocks"] {
        terminal::time_keys(style)?;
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

    struct Window {
        keyboard: Box<dyn Write + Send>,
        output: Box<dyn Read + Send>,
        emulator: vt100::Parser,
        life: Box<dyn Child + Send + Sync>,
    }

    impl Window {
        fn open(seed: &str, style: &str, cols: u16, rows: u16) -> Outcome<Window> {
            let pair = native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() })?;
            let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_life"));
            command.args(["animate", seed, "--endless", "--paused", "--style", style]);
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

        /// The median and the longest time for one key of a round.
        fn time_round(&mut self, keys: &str) -> Outcome<(Duration, Duration)> {
            let keys = keys.repeat(REPEATS);
            let times = keys.chars().map(|key| self.time(&key.to_string(), ""));
            let mut times = times.collect::<Outcome<Vec<Duration>>>()?;
            times.sort();
            Ok((times[times.len() / 2], times[times.len() - 1]))
        }

        /// Presses keys, and gives the time until a whole frame has been drawn that shows a text.
        fn time(&mut self, keys: &str, text: &str) -> Outcome<Duration> {
            let start = Instant::now();
            self.keyboard.write_all(keys.as_bytes())?;
            let mut buffer = vec![0; 1 << 16];
            loop {
                let length = self.output.read(&mut buffer)?;
                self.emulator.process(&buffer[..length]);
                let screen = self.emulator.screen();
                // Every frame ends by putting the cursor after the line of keys.
                let (row, column) = screen.cursor_position();
                let is_whole = buffer[..length].ends_with(b"H")
                    && screen.contents_between(row, 0, row, column).ends_with("keys");
                if length == 0 {
                    return Err("life ended".into());
                } else if is_whole && screen.contents().contains(text) {
                    return Ok(start.elapsed());
                }
            }
        }
    }

    pub fn time_keys(style: &str) -> Outcome<()> {
        let mut window = Window::open("acorn", style, 200, 55)?;
        println!("{style}: g to 5206: {:.0?}", window.time("g5206\r", "Settled")?);
        window.time("g5000\r", "Generation 5000 ")?;
        for (name, keys) in ROUNDS {
            let (median, slowest) = window.time_round(keys)?;
            println!("{style}: {name}: median {median:.1?}, slowest {slowest:.1?}");
        }
        Ok(window.life.kill()?)
    }

    /// Steps the R-pentomino where it is busiest, alone and then beside wrapped edges.
    pub fn time_comparison(style: &str, columns: u16, rows: u16) -> Outcome<()> {
        let mut window = Window::open("r-pentomino", style, columns, rows)?;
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

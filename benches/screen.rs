//! From a key to its new screen, on a pseudo-terminal of 200×55, with Acorn at generation 5,000.

#[cfg(unix)]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    for style in ["classic", "blocks"] {
        terminal::time_keys(style)?;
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

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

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
    }

    impl Window {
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
        let pair =
            native_pty_system().openpty(PtySize { rows: 55, cols: 200, ..PtySize::default() })?;
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_life"));
        command.args(["animate", "acorn", "--endless", "--paused", "--style", style]);
        command.env("TERM", "xterm-256color");
        command.env_remove("NO_COLOR");
        let mut life = pair.slave.spawn_command(command)?;
        let mut window = Window {
            keyboard: pair.master.take_writer()?,
            output: pair.master.try_clone_reader()?,
            emulator: vt100::Parser::new(55.try_into()?, 200.try_into()?, 0),
        };
        window.time("", "Generation 0 ")?;
        println!("{style}: g to 5206: {:.0?}", window.time("g5206\r", "Settled")?);
        window.time("g5000\r", "Generation 5000 ")?;

        for (name, keys) in ROUNDS {
            let keys = keys.repeat(REPEATS);
            let times = keys.chars().map(|key| window.time(&key.to_string(), ""));
            let mut times = times.collect::<Outcome<Vec<Duration>>>()?;
            times.sort();
            println!(
                "{style}: {name}: median {:.1?}, slowest {:.1?}",
                times[times.len() / 2],
                times[times.len() - 1]
            );
        }
        Ok(life.kill()?)
    }
}

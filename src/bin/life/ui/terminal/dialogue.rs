//! Asking for a number: with dialoguer on a terminal, and line by line otherwise.

use std::io::{self, BufRead, ErrorKind, IsTerminal, Read, Write};
use std::ops::RangeInclusive;
use std::{fmt, mem};

use dialoguer::Input;
use dialoguer::theme::Theme;
use life::Size;

use super::{Event, Key, Screen, platform};
use crate::text::{Line, Tone, indented, paragraph};
use crate::ui::view::run::STOPPED;
use crate::ui::view::{ENDLESS, text_width};

/// The columns kept free after a prompt.
const ROOM_TO_TYPE: usize = 4;

pub struct Question {
    pub page: Vec<Line>,
    pub prompt: String,
    pub valid: RangeInclusive<usize>,
}

impl Question {
    /// Asks for one of the numbers on a page.
    pub fn choice(page: Vec<Line>, highest: usize) -> Question {
        Question { page, prompt: format!("Choose a number (0 to {highest}):"), valid: 0..=highest }
    }

    /// The page, any refusal, and the prompt with its answer so far. The prompt is always in view.
    fn lines(self, refusal: Option<&BadAnswer>, answer: &str, window: Size) -> Vec<Line> {
        let mut page = self.page;
        let width = text_width(window);
        let refusal = refusal.map(BadAnswer::to_string).unwrap_or_default();
        let mut below = paragraph(&refusal, width, Tone::Warning);
        below.extend(paragraph(&self.prompt, width.saturating_sub(ROOM_TO_TYPE), Tone::Plain));
        if let Some(last) = below.last_mut() {
            last.push(&format!(" {answer}"), Tone::Plain);
        }
        // After an answer the program may end, so a line is left for the shell.
        while !page.is_empty()
            && page.len() + below.len() + usize::from(!answer.is_empty()) > window.height
        {
            page.remove(least_needed(&page));
        }
        // The prompt starts under the page's title, if that leaves room to type.
        let title = page.iter().find(|line| !line.is_empty()).map_or(0, Line::indent);
        let needed = self.prompt.len().max(refusal.len()) + ROOM_TO_TYPE;
        page.extend(indented(below, title.min(window.width.saturating_sub(needed))));
        page.split_off(page.len().saturating_sub(window.height))
    }
}

/// The index of the line to remove when a page leaves no room for its prompt. That is a blank line,
/// or else the last line. The `Stopped` line must stay, so if it is the last, the top line goes.
fn least_needed(page: &[Line]) -> usize {
    let has_stopped = |line: &Line| line.to_string().trim_start().starts_with(STOPPED);
    let end = if page.last().is_some_and(has_stopped) { 0 } else { page.len() - 1 };
    page.iter().rposition(Line::is_empty).unwrap_or(end)
}

pub enum Answer {
    Number(usize),
    Key(Key),
}

pub struct Dialogue {
    /// `None` when questions and answers are plain lines.
    screen: Option<Screen>,
    escape_cancels: bool,
}

/// Esc ends a whole series of questions, so it is passed up through them as an error.
#[derive(Debug, thiserror::Error)]
#[error("the question was cancelled")]
struct Cancelled;

impl Dialogue {
    /// Uses a screen if both standard input and output are terminals, and plain lines otherwise.
    pub fn open() -> io::Result<Dialogue> {
        let interactive = super::can_draw() && io::stdin().is_terminal();
        Ok(Dialogue { screen: interactive.then(Screen::open).transpose()?, escape_cancels: false })
    }

    pub fn on(screen: Screen) -> Dialogue {
        Dialogue { screen: Some(screen), escape_cancels: false }
    }

    pub fn has_screen(&self) -> bool {
        self.screen.is_some()
    }

    pub fn screen(&mut self) -> Option<&mut Screen> {
        self.screen.as_mut()
    }

    /// The size of the window in which the last question was answered.
    pub fn window(&self) -> Size {
        self.screen.as_ref().map_or(ENDLESS, Screen::size)
    }

    /// Asks a series of questions, in which Esc at any point gives `None`.
    pub fn unless_cancelled<T>(
        &mut self,
        questions: impl FnOnce(&mut Dialogue) -> io::Result<Option<T>>,
    ) -> io::Result<Option<T>> {
        self.escape_cancels = true;
        let answer = questions(self);
        self.escape_cancels = false;
        answer.or_else(|error| error.downcast::<Cancelled>().map(|_| None))
    }

    /// Shows a page, and asks until the answer is a valid number.
    pub fn ask(&mut self, question: impl Fn(Size) -> Question) -> io::Result<usize> {
        loop {
            if let Answer::Number(number) = self.ask_unless(&[], &question)? {
                return Ok(number);
            }
        }
    }

    /// As [`Dialogue::ask`], but one of `keys` also answers, if it comes before any typing.
    pub fn ask_unless(
        &mut self,
        keys: &[Key],
        question: impl Fn(Size) -> Question,
    ) -> io::Result<Answer> {
        let Some(screen) = &mut self.screen else {
            return ask_in_lines(question(ENDLESS)).map(Answer::Number);
        };
        let mut refusal = None;
        let mut so_far = String::new();
        loop {
            screen
                .paint_prompt(|window| question(window).lines(refusal.as_ref(), &so_far, window))?;
            // dialoguer would not notice a resize, Ctrl-D or Ctrl-Z. So it is called only once
            // typing has started.
            let typed = match screen.wait_at_prompt()? {
                Event::Key(key) if keys.contains(&key) => return Ok(Answer::Key(key)),
                Event::Key(Key::Enter) => mem::take(&mut so_far),
                // It would not notice Esc either, so we edit an answer that can be cancelled.
                Event::Key(key) if self.escape_cancels => {
                    match key {
                        // A clicker has only the page keys, so they have to lead out too.
                        Key::Escape | Key::EndOfInput | Key::PageDown | Key::PageUp => {
                            return Err(io::Error::other(Cancelled));
                        }
                        Key::Char(character) => so_far.push(character),
                        Key::Backspace => _ = so_far.pop(),
                        _ => {}
                    }
                    continue;
                }
                Event::Key(Key::Char(first)) => finish_line(screen, first)?,
                Event::Key(Key::EndOfInput) => return Err(ErrorKind::UnexpectedEof.into()),
                _ => continue,
            };
            match parse(&typed, &question(screen.size()).valid) {
                Ok(number) => {
                    screen.paint(|window| {
                        question(window).lines(None, &number.to_string(), window)
                    })?;
                    return Ok(Answer::Number(number));
                }
                Err(why) => refusal = Some(why),
            }
        }
    }
}

fn ask_in_lines(Question { page, prompt, valid }: Question) -> io::Result<usize> {
    let mut out = io::stdout();
    super::print(&page)?;
    loop {
        writeln!(out, "{prompt}")?;
        match parse(&read_line(&mut io::stdin().lock())?, &valid) {
            Ok(number) => return Ok(number),
            Err(refusal) => super::tell(refusal.to_string()),
        }
    }
}

fn finish_line(screen: &mut Screen, first: char) -> io::Result<String> {
    let input = Input::<String>::with_theme(&Verbatim)
        .with_prompt(screen.hand_over_last_line()?)
        .with_initial_text(first)
        .allow_empty(true)
        .report(false);
    let typed = input.interact_text_on(&platform::for_prompts());
    typed.map_err(|error| match io::Error::from(error).kind() {
        ErrorKind::Interrupted => ErrorKind::Interrupted.into(),
        // Apart from Ctrl-C, the only failure here is a closed terminal.
        _ => ErrorKind::UnexpectedEof.into(),
    })
}

/// Prints a prompt as it is, with no colon added.
struct Verbatim;

impl Theme for Verbatim {
    fn format_input_prompt(
        &self,
        out: &mut dyn fmt::Write,
        prompt: &str,
        _: Option<&str>,
    ) -> fmt::Result {
        out.write_str(prompt)
    }
}

/// A longer line is refused without being kept.
const LONGEST_LINE: u64 = 1 << 16;

/// An answer that is not one of these numbers.
struct BadAnswer(RangeInclusive<usize>);

impl fmt::Display for BadAnswer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lowest = *self.0.start();
        let highest = *self.0.end();
        if highest == lowest + 1 {
            write!(f, "Please enter {lowest} or {highest}.")
        } else {
            write!(f, "Please enter a number from {lowest} to {highest}.")
        }
    }
}

/// An answer is a number, and nothing else.
fn parse(answer: &str, valid: &RangeInclusive<usize>) -> Result<usize, BadAnswer> {
    // PowerShell may start what it pipes with a byte order mark.
    let digits = answer.trim_start_matches('\u{feff}').trim_ascii();
    // `str::parse` alone would take `+1`.
    let is_only_digits = digits.bytes().all(|byte| byte.is_ascii_digit());
    match digits.parse() {
        Ok(number) if is_only_digits && valid.contains(&number) => Ok(number),
        _ => Err(BadAnswer(valid.clone())),
    }
}

/// The next line. Running out of lines is an `UnexpectedEof`, which ends the program quietly.
fn read_line(input: &mut impl BufRead) -> io::Result<String> {
    let mut line = Vec::new();
    let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    if length == 0 {
        return Err(ErrorKind::UnexpectedEof.into());
    }
    if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        line.clear();
    }
    Ok(String::from_utf8_lossy(&line).into_owned())
}

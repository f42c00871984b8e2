//! Asking for a number: with dialoguer on a terminal, and line by line otherwise.

use std::fmt;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::ops::RangeInclusive;

use dialoguer::Input;
use dialoguer::theme::Theme;

use super::answer::{self, Refusal};
use super::{Event, Key, Screen, platform};
use crate::view::{Line, Size, Tone, paragraph};

/// The columns kept free after a prompt.
const ROOM_TO_TYPE: usize = 4;

pub struct Dialogue {
    /// Held only when both standard input and output are terminals.
    screen: Option<Screen>,
}

impl Dialogue {
    pub fn open() -> io::Result<Dialogue> {
        let interactive = super::can_draw() && io::stdin().is_terminal();
        Ok(Dialogue { screen: interactive.then(Screen::open).transpose()? })
    }

    pub fn screen(&mut self) -> Option<&mut Screen> {
        self.screen.as_mut()
    }

    /// Shows a page, and asks until the answer is a valid number.
    pub fn ask(
        &mut self,
        page: impl Fn(Size) -> Vec<Line>,
        prompt: &str,
        valid: RangeInclusive<usize>,
    ) -> io::Result<usize> {
        match &mut self.screen {
            Some(screen) => {
                ask_on_screen(screen, Question { page: &page, prompt, refusal: None }, &valid)
            }
            None => ask_in_lines(&page(Size::ENDLESS), prompt, &valid),
        }
    }
}

fn ask_in_lines(page: &[Line], prompt: &str, valid: &RangeInclusive<usize>) -> io::Result<usize> {
    let mut out = io::stdout();
    page.iter().try_for_each(|line| writeln!(out, "{line}"))?;
    loop {
        writeln!(out, "{prompt}")?;
        match answer::parse(&answer::read_line(&mut io::stdin().lock())?, valid) {
            Ok(number) => return Ok(number),
            Err(refusal) => super::tell(refusal.to_string()),
        }
    }
}

struct Question<'a> {
    page: &'a dyn Fn(Size) -> Vec<Line>,
    prompt: &'a str,
    refusal: Option<Refusal>,
}

impl Question<'_> {
    /// The prompt comes last, and always stays in view.
    fn lines(&self, size: Size, answer: &str) -> Vec<Line> {
        let mut lines = (self.page)(size);
        if let Some(refusal) = &self.refusal {
            lines.extend(paragraph(&refusal.to_string(), size.width, Tone::Warning));
        }
        lines.extend(paragraph(self.prompt, size.width.saturating_sub(ROOM_TO_TYPE), Tone::Plain));
        if let Some(last) = lines.last_mut() {
            last.push(&format!(" {answer}"), Tone::Plain);
        }
        // Blank lines go first, and then the top of the page.
        while lines.len() > size.height {
            lines.remove(lines.iter().position(Line::is_empty).unwrap_or(0));
        }
        lines
    }
}

fn ask_on_screen(
    screen: &mut Screen,
    mut question: Question,
    valid: &RangeInclusive<usize>,
) -> io::Result<usize> {
    loop {
        let typed = match first_key(screen, &question)? {
            Some(first) => finish_line(screen, first)?,
            None => String::new(),
        };
        match answer::parse(&typed, valid) {
            Ok(number) => {
                screen.paint(|size| question.lines(size, &number.to_string()))?;
                return Ok(number);
            }
            Err(refusal) => question.refusal = Some(refusal),
        }
    }
}

/// Waits for typing to start; `None` is an empty line. dialoguer would not notice a resize,
/// Ctrl-D or Ctrl-Z, so it gets the keyboard only after this.
fn first_key(screen: &mut Screen, question: &Question) -> io::Result<Option<char>> {
    loop {
        screen.paint_prompt(|size| question.lines(size, ""))?;
        match screen.wait_at_prompt()? {
            Event::Key(Key::Char(first)) => return Ok(Some(first)),
            Event::Key(Key::Enter) => return Ok(None),
            Event::Key(Key::EndOfInput) => return Err(ErrorKind::UnexpectedEof.into()),
            _ => {}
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
        // Short of Ctrl-C, only a closed terminal fails here.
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

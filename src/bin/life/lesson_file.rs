//! Reads a lesson, which is a page of Markdown, into a list of scenes.
//!
//! ```text
//! ## What if the edges wrapped?             a heading starts a scene, and is its question
//!
//! Take bets before you go on.               the teacher's notes, which are never shown
//!
//!     life animate glider -n 40             the board
//!     life animate glider --edges wrap      a second board, to compare it with
//!
//! With wrapped edges it flies for ever.     the answer
//! ```
//!
//! [`markdown`] turns the page into a flat list of parts, [`command`] recognises a command and
//! splits it into words, and this file groups the parts into scenes.

mod command;
mod error;
mod markdown;

use std::path::Path;

use error::Mistake;
pub use error::{LessonError, Problem};
use life::format;
use markdown::Part;
pub use markdown::{CodeBlock, Paragraph};

use crate::files::{self, InputError};

const MOST_BYTES: usize = 1 << 20;
const MOST_SCENES: usize = 200;

/// The text of a lesson.
pub struct LessonFile {
    /// What messages call it.
    pub name: String,
    text: String,
}

/// A scene as it is written. Its commands have not been parsed, nor its seeds loaded.
pub struct WrittenScene {
    pub question: String,
    /// None, one or two.
    pub commands: Vec<WrittenCommand>,
    pub answer: Vec<Paragraph>,
}

pub struct WrittenCommand {
    pub line: usize,
    /// The words after `life animate`.
    pub arguments: Vec<String>,
    /// The code block that `-` stands for, if the command has a `-`.
    pub seed: Option<CodeBlock>,
}

impl LessonFile {
    pub fn built_in() -> LessonFile {
        let text = include_bytes!("../../../docs/first-lesson.md");
        LessonFile::from_bytes("the built-in lesson".to_owned(), text)
    }

    pub fn open(path: &Path) -> Result<LessonFile, LessonError> {
        let name = if files::is_dash(path) {
            "standard input".to_owned()
        } else {
            path.display().to_string()
        };
        match files::read(path) {
            Ok(bytes) if bytes.len() <= MOST_BYTES => Ok(LessonFile::from_bytes(name, &bytes)),
            Ok(_) | Err(InputError::TooLarge) => Err(LessonError::TooLarge(name)),
            Err(cause) => Err(LessonError::Input(name, cause)),
        }
    }

    fn from_bytes(name: String, bytes: &[u8]) -> LessonFile {
        // Word processors indent with no-break spaces, which Markdown does not count as spaces.
        LessonFile { name, text: format::decode(bytes).replace('\u{a0}', " ") }
    }

    pub fn error_at(&self, line: usize, problem: Problem) -> LessonError {
        LessonError::AtLine { file: self.name.clone(), line, problem: Box::new(problem) }
    }

    /// A warning about the first line that has a character which could not be decoded.
    pub fn warning(&self) -> Option<String> {
        let line = self.line_with(char::REPLACEMENT_CHARACTER)?;
        Some(format!("warning: {}", self.error_at(line, Problem::NotUtf8)))
    }

    fn line_with(&self, character: char) -> Option<usize> {
        self.text.lines().position(|line| line.contains(character)).map(|index| index + 1)
    }

    pub fn scenes(&self) -> Result<Vec<WrittenScene>, LessonError> {
        if let Some(line) = self.line_with('\0') {
            return Err(self.error_at(line, Problem::NotText));
        }
        let parts = markdown::parts(&self.text);
        let scenes = parts.and_then(|parts| group_into_scenes(&parts));
        scenes.map_err(|(line, problem)| self.error_at(line, problem))
    }
}

fn group_into_scenes(parts: &[Part]) -> Result<Vec<WrittenScene>, Mistake> {
    let mut scenes = Vec::new();
    for section in parts.chunk_by(|_, next| !matches!(next, Part::Question { .. } | Part::Title)) {
        if let [Part::Question { line, text }, body @ ..] = section {
            if scenes.len() == MOST_SCENES {
                return Err((*line, Problem::TooManyScenes(MOST_SCENES)));
            }
            scenes.push(scene(text, body)?);
            continue;
        }
        // The rest is an introduction, which is for the printed plan only.
        for part in section {
            if let Part::Command { line, .. } = part {
                return Err((*line, Problem::OutsideScene));
            }
        }
    }
    if scenes.is_empty() {
        return Err((1, Problem::NoScenes));
    }
    Ok(scenes)
}

fn scene(question: &str, body: &[Part]) -> Result<WrittenScene, Mistake> {
    let mut commands = Vec::new();
    let mut answer_start = 0;
    // Where in `body` the code blocks are that have been used as seeds.
    let mut seed_indices = Vec::new();
    for (index, part) in body.iter().enumerate() {
        let Part::Command { line, arguments } = part else { continue };
        if commands.len() == 2 {
            return Err((*line, Problem::ThirdCommand));
        }
        let mut seed = None;
        if command::reads_a_code_block(arguments) {
            let found = seed_after(body, index, &seed_indices);
            let (seed_index, block) = found.ok_or((*line, Problem::NoCodeBlock))?;
            seed_indices.push(seed_index);
            seed = Some(block.clone());
        }
        commands.push(WrittenCommand { line: *line, arguments: arguments.clone(), seed });
        answer_start = index + 1;
    }

    let mut answer = Vec::new();
    for (index, part) in body.iter().enumerate().skip(answer_start) {
        match part {
            Part::Text(paragraph) => answer.push(paragraph.clone()),
            Part::Code(block) if !seed_indices.contains(&index) => {
                answer.extend(block.text.lines().map(Paragraph::of_code));
            }
            _ => {}
        }
    }
    Ok(WrittenScene { question: question.to_owned(), commands, answer })
}

/// The next code block after a command, with its index. If the first command has taken that block,
/// the second takes the one straight after it. If there is no such block, they share the seed.
fn seed_after<'a>(
    body: &'a [Part],
    command: usize,
    taken: &[usize],
) -> Option<(usize, &'a CodeBlock)> {
    let block_at = |index: usize| match body.get(index) {
        Some(Part::Code(block)) => Some((index, block)),
        _ => None,
    };
    let (index, block) = (command..body.len()).find_map(block_at)?;
    let following = if taken.contains(&index) { block_at(index + 1) } else { None };
    following.or(Some((index, block)))
}

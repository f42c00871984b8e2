//! Turns Markdown into a flat list of headings, commands, code and plain paragraphs.

use std::mem;
use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::command;
use super::error::{Mistake, Problem};

/// Lists that are nested more deeply than this are indented no further.
const DEEPEST_LIST: usize = 8;

pub enum Part {
    /// A `#` heading. It ends the scene before it.
    Title,
    /// A `##` heading.
    Question {
        line: usize,
        text: String,
    },
    Command {
        line: usize,
        arguments: Vec<String>,
    },
    /// A code block, or the lines of one that lie before, between or after its commands.
    Code(CodeBlock),
    Text(Paragraph),
}

#[derive(Clone)]
pub struct CodeBlock {
    /// The line of the file on which its text starts.
    pub line: usize,
    pub text: String,
}

/// A paragraph of an answer, an item of a list, a row of a table or a line of code.
#[derive(Clone)]
pub struct Paragraph {
    /// The bullet or number of a list item, or the indentation of code.
    pub prefix: String,
    pub text: String,
}

impl Paragraph {
    pub fn of_code(line: &str) -> Paragraph {
        Paragraph { prefix: "    ".to_owned(), text: line.replace('\t', "    ") }
    }
}

pub fn parts(source: &str) -> Result<Vec<Part>, Mistake> {
    let mut reader = Reader {
        source,
        line_ends: source.match_indices('\n').map(|(offset, _)| offset).collect(),
        parts: Vec::new(),
        text: String::new(),
        bullet: String::new(),
        lists: Vec::new(),
        code_line: None,
        is_in_comment: false,
    };
    for (event, range) in Parser::new_ext(source, Options::ENABLE_TABLES).into_offset_iter() {
        reader.read(event, range)?;
    }
    Ok(reader.parts)
}

struct Reader<'a> {
    source: &'a str,
    /// The offset of each `\n` in the source.
    line_ends: Vec<usize>,
    parts: Vec<Part>,
    /// The text so far of the paragraph, heading or code block that is being read.
    text: String,
    /// The bullet or number that the next paragraph starts with.
    bullet: String,
    /// For each list that is open, the number of its next item, or `None` if it has bullets.
    lists: Vec<Option<u64>>,
    /// The line on which the text of the open code block starts.
    code_line: Option<usize>,
    /// An HTML comment has begun, and has not yet ended.
    is_in_comment: bool,
}

impl Reader<'_> {
    fn read(&mut self, event: Event, range: Range<usize>) -> Result<(), Mistake> {
        let line = self.line_ends.partition_point(|&end| end < range.start) + 1;
        let written = &self.source[range.clone()];
        match event {
            Event::Start(Tag::CodeBlock(kind)) => self.start_code(&kind, written, line)?,
            Event::End(TagEnd::CodeBlock) => self.end_code()?,
            Event::Text(text) if self.code_line.is_some() => self.text += &text,
            Event::Text(text) => {
                let starts_line = self.text.is_empty() || self.text.ends_with('\n');
                // A writer who escapes `\##` wants it shown as it is.
                if starts_line && !self.source[..range.start].ends_with('\\') {
                    check_prose(&text).map_err(|problem| (line, problem))?;
                }
                self.text += &text;
            }
            Event::Code(text) => self.text += &text,
            Event::Html(html) | Event::InlineHtml(html) => self.add_html(&html),
            Event::SoftBreak => self.text.push('\n'),
            Event::End(TagEnd::TableCell) => self.text += " | ",
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => {
                self.text.truncate(self.text.trim_end_matches(" | ").len());
                self.end_paragraph();
            }
            // A line of `---` under some text also makes a heading, but it is usually a divider.
            Event::End(TagEnd::Heading(HeadingLevel::H1)) if written.starts_with('#') => {
                self.text.clear();
                self.parts.push(Part::Title);
            }
            Event::End(TagEnd::Heading(HeadingLevel::H2)) if written.starts_with('#') => {
                let text = self.take_text();
                self.parts.push(Part::Question { line, text });
            }
            Event::Start(Tag::List(first_number)) => {
                self.end_paragraph();
                self.lists.push(first_number);
            }
            Event::End(TagEnd::List(_)) => {
                self.lists.pop();
            }
            Event::Start(Tag::Item) => self.start_item(),
            Event::HardBreak
            | Event::Start(Tag::Paragraph | Tag::Heading { .. })
            | Event::End(
                TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::Item | TagEnd::HtmlBlock,
            ) => self.end_paragraph(),
            // Emphasis, links and the like leave only their text.
            _ => {}
        }
        Ok(())
    }

    /// The text so far, with single spaces between its words.
    fn take_text(&mut self) -> String {
        mem::take(&mut self.text).split_whitespace().collect::<Vec<_>>().join(" ")
    }

    fn end_paragraph(&mut self) {
        let text = self.take_text();
        if !text.is_empty() {
            let depth = self.lists.len().saturating_sub(1).min(DEEPEST_LIST);
            let prefix = "  ".repeat(depth) + &mem::take(&mut self.bullet);
            self.parts.push(Part::Text(Paragraph { prefix, text }));
        }
    }

    fn start_item(&mut self) {
        if let Some(Some(number)) = self.lists.last_mut() {
            self.bullet = format!("{number}. ");
            *number += 1;
        } else {
            self.bullet = "- ".to_owned();
        }
    }

    /// Comments are hidden. Any other HTML is kept as it is written, since `<seed>` may be a word.
    fn add_html(&mut self, html: &str) {
        if self.is_in_comment || html.trim_start().starts_with("<!--") {
            let after_comment = html.split_once("-->").map(|(_, after)| after);
            self.is_in_comment = after_comment.is_none();
            self.text += after_comment.unwrap_or_default();
        } else {
            self.text += html;
        }
    }

    fn start_code(
        &mut self,
        kind: &CodeBlockKind,
        written: &str,
        line: usize,
    ) -> Result<(), Mistake> {
        self.end_paragraph();
        self.code_line = Some(line + usize::from(kind.is_fenced()));
        // Markdown lets an open block run to the end of the file, taking every later scene with it.
        let last_line = written.trim_end().lines().skip(1).last().unwrap_or_default();
        if kind.is_fenced() && !last_line.ends_with("```") && !last_line.ends_with("~~~") {
            return Err((line, Problem::UnclosedCodeBlock));
        }
        Ok(())
    }

    /// Splits the block at its commands. An indented seed can then follow an indented command, even
    /// though Markdown makes one block of the two.
    fn end_code(&mut self) -> Result<(), Mistake> {
        let code = mem::take(&mut self.text);
        let first_line = self.code_line.take().unwrap_or_default();
        let has_command = code.lines().any(command::is_command);
        let mut other_lines = Vec::new();
        for (line, text) in (first_line..).zip(code.lines()) {
            // This was meant to open another block, so the end of this one has been forgotten.
            if has_command && text.starts_with("```") {
                return Err((first_line.saturating_sub(1), Problem::UnclosedCodeBlock));
            }
            match command::arguments(text).map_err(|problem| (line, problem))? {
                Some(arguments) => {
                    self.add_code(&mem::take(&mut other_lines), has_command);
                    self.parts.push(Part::Command { line, arguments });
                }
                None if other_lines.is_empty() && text.trim().is_empty() => {}
                None => other_lines.push((line, text)),
            }
        }
        self.add_code(&other_lines, has_command);
        Ok(())
    }

    /// Comments beside a command are dropped. They have words, which a grid of `#` does not.
    fn add_code(&mut self, lines: &[(usize, &str)], is_beside_command: bool) {
        let Some(&(line, _)) = lines.first() else { return };
        let rows: Vec<&str> = lines.iter().map(|&(_, text)| text).collect();
        let text = format!("{}\n", rows.join("\n").trim_end_matches('\n'));
        let is_comment =
            text.contains(char::is_alphabetic) && text.lines().all(command::is_comment);
        if !(is_beside_command && is_comment) {
            self.parts.push(Part::Code(CodeBlock { line, text }));
        }
    }
}

/// Refuses a line of ordinary text that was surely meant as a command or a heading.
fn check_prose(line: &str) -> Result<(), Problem> {
    if command::is_command(line) {
        return Err(Problem::OutsideCodeBlock);
    }
    let after_hashes = line.strip_prefix("##").unwrap_or_default();
    if after_hashes.trim_start().starts_with(char::is_alphanumeric) {
        return Err(Problem::BrokenHeading);
    }
    Ok(())
}

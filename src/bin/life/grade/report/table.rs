//! What the teacher reads: a class as a table or for a gradebook, and what to do about each doubt.

use std::collections::HashSet;
use std::io;

use console::{Alignment, measure_text_width, pad_str};

use crate::grade::outcome::{Grade, ITEMS, Item, Note, Remedy, Score};
use crate::grade::report::points::Worth;
use crate::grade::submission::work::HandIn;
use crate::grade::{Answers, Brief};
use crate::text::{counted, listed, printable, spreadsheet_row, spreadsheet_text};

/// One student's work, and how it did.
pub struct Graded<'a> {
    pub hand_in: &'a HandIn,
    pub grade: Grade,
}

/// A line for each program. Failures are in capitals and doubts are dashes, so that both stand out.
pub fn table(class: &[Graded], worth: Option<&Worth>, has_feedback: bool) -> String {
    let mut rows = vec![Vec::from_iter(["program"].into_iter().chain(ITEMS).map(str::to_owned))];
    rows[0].extend(worth.iter().flat_map(|_| ["points", "open"].map(str::to_owned)));
    for graded in class {
        let cells = graded.grade.scores.iter().map(|score| match score {
            Score::Pass => "pass",
            Score::Fail(_) => "FAIL",
            Score::Untested(_) | Score::NotAsked => "-",
        });
        let points = worth.map(|worth| worth.of(&graded.grade));
        let points = points.into_iter().flat_map(|it| [it.earned.to_string(), it.open.to_string()]);
        rows.push(
            [graded.name()].into_iter().chain(cells.map(str::to_owned)).chain(points).collect(),
        );
    }
    let width = |column: usize| rows.iter().map(|row| measure_text_width(&row[column])).max();
    let widths: Vec<usize> = (0..rows[0].len()).filter_map(width).collect();
    let line = |row: &Vec<String>| {
        let cells =
            row.iter().zip(&widths).map(|(it, &width)| pad_str(it, width, Alignment::Left, None));
        format!("{}\n", Vec::from_iter(cells).join(" ").trim_end())
    };
    rows.iter().map(line).collect::<String>() + "\n" + &under_the_table(class, has_feedback)
}

fn under_the_table(class: &[Graded], has_feedback: bool) -> String {
    let those = |holds: fn(&Grade) -> bool| -> Vec<String> {
        class.iter().filter(|it| holds(&it.grade)).map(Graded::name).collect()
    };
    let passing =
        those(|grade| grade.scores.iter().all(|it| matches!(it, Score::Pass | Score::NotAsked)));
    let reasons = match has_feedback {
        true => "The feedback gives the reasons.",
        false => "For the reasons, add --feedback DIR, or name one program.",
    };
    let mut text = format!(
        "Total: {}, {} with every item passed, {} with a failure\n\
         A dash is an untested item. {reasons}\n",
        counted(class.len(), "program"),
        passing.len(),
        those(Grade::has_failed).len()
    );
    let far_from_edges =
        those(|grade| grade.score(Item::Rules).is_pass() && !grade.has_tried_edges);
    for (heading, names) in [
        ("Crashed after the start, which fails no item here", those(|grade| grade.crash.is_some())),
        ("Passed rules, but no run was seen to try the edges", far_from_edges),
    ] {
        if !names.is_empty() {
            text += &format!("{heading}: {}\n", names.join(", "));
        }
    }
    text
}

pub fn csv(class: &[Graded], worth: Option<&Worth>) -> io::Result<String> {
    let gradebook = if worth.is_some() { ",student,id,points,open,unseen" } else { "" };
    let mut table = format!("program,{},mistakes{gradebook}\n", ITEMS.join(","));
    for Graded { hand_in, grade } in class {
        let mut mistakes = Vec::new();
        for score in &grade.scores {
            if let Score::Fail(failure) = score {
                mistakes.extend(failure.mistakes.iter().copied());
            }
        }
        mistakes.dedup();
        let mut cells = Vec::from(grade.scores.each_ref().map(|score| score.word().to_owned()));
        cells.push(mistakes.join(" "));
        if let Some(points) = worth.map(|worth| worth.of(grade)) {
            let student = hand_in.student.as_ref();
            cells.extend([
                spreadsheet_text(student.map_or(&hand_in.name, |student| &student.name)),
                student.map(|student| student.id.clone()).unwrap_or_default(),
                points.earned.to_string(),
                points.open.to_string(),
                Vec::from_iter(grade.unseen.iter().map(|mistake| mistake.name)).join(" "),
            ]);
        }
        table += &spreadsheet_row(
            &hand_in.path.to_string_lossy(),
            &Vec::from_iter(cells.iter().map(String::as_str)),
        )?;
    }
    Ok(table)
}

impl Graded<'_> {
    fn name(&self) -> String {
        printable(&self.hand_in.path.to_string_lossy())
    }

    /// What a table has no room for: why a program went untested, and what the teacher can do about
    /// it.
    pub fn notes(&self, brief: &Brief) -> Vec<String> {
        let line = |(heading, note): (String, Note)| {
            let advice = note.remedy.map(|it| format!(" {}", it.advice(self.hand_in, brief)));
            format!("{}: {heading}: {}{}", self.name(), note.text, advice.unwrap_or_default())
        };
        self.for_the_teacher().into_iter().map(line).collect()
    }

    /// The same advice, to follow the report on a single program.
    pub fn advice(&self, brief: &Brief) -> Vec<String> {
        let mut advice = Vec::new();
        for remedy in self.for_the_teacher().into_iter().filter_map(|(_, note)| note.remedy) {
            let words = remedy.advice(self.hand_in, brief);
            if !advice.contains(&words) {
                advice.push(words);
            }
        }
        advice
    }

    /// Each note once, under a heading such as "size untested".
    fn for_the_teacher(&self) -> Vec<(String, Note)> {
        let grade = &self.grade;
        let is_all_untested = !grade.is_good() && !grade.has_failed();
        let mut notes = Vec::new();
        // These two are tried for every assignment, so their reason is the real one.
        for item in [Item::Builds, Item::Rules] {
            if let (Score::Untested(why), true) =
                (grade.score(item), is_all_untested && notes.is_empty())
            {
                notes.push(("untested".to_owned(), why.clone()));
            }
        }
        for (item, score) in ITEMS.iter().zip(&grade.scores) {
            let note = match score {
                Score::Untested(why) => why.clone(),
                Score::Fail(failure) => {
                    Note { text: failure.happened.clone(), remedy: failure.remedy }
                }
                Score::Pass | Score::NotAsked => continue,
            };
            notes.extend(note.remedy.map(|_| (format!("{item} {}", score.word()), note)));
        }
        // With no boards, the reason for `rules` has told of the crash already.
        let crash =
            grade.crash.iter().filter(|_| !is_all_untested).map(|it| Note::new(&it.happened));
        let remarks = grade.remarks.iter().filter(|remark| remark.remedy.is_some()).cloned();
        notes.extend(crash.chain(remarks).map(|note| ("note".to_owned(), note)));

        let mut told = HashSet::new();
        notes.retain(|(_, note)| told.insert(note.text.clone()));
        notes
    }
}

impl Remedy {
    /// It names no option that was given already, and none that could not help.
    fn advice(self, hand_in: &HandIn, brief: &Brief) -> String {
        let given = [
            (!brief.arguments.is_empty(), "--args"),
            (!matches!(brief.answers, Answers::None), "--input"),
            (!brief.with.is_empty(), "--with"),
        ];
        let options = |are_given: bool, word| {
            listed(given.iter().filter(|it| it.0 == are_given).map(|it| it.1), word)
        };
        let words = match (self, &brief.answers) {
            (Remedy::Answers, Answers::None) => {
                "To answer it, put each answer on a line of a file, and give that with --input."
            }
            (Remedy::Answers, Answers::ForAll(_)) => {
                "Add the answer to the file of --input. If the others do not ask for it, make --input a folder of answers."
            }
            (Remedy::Answers, Answers::ForEach { folder, .. }) => {
                return format!(
                    "Put its own answers in {}.",
                    folder.join(&hand_in.feedback_name).display()
                );
            }
            (Remedy::Arguments, _) if given.iter().any(|it| it.0) => {
                return format!("Check that it takes what it got from {}.", options(true, "and"));
            }
            (Remedy::Arguments, _) => {
                "If it is meant to get arguments, answers or a file, give them with --args, --input or --with."
            }
            (Remedy::File, _) if brief.with.is_empty() => {
                "If the course supplies that file, give it with --with."
            }
            (Remedy::File, _) => {
                "It is none of the files of --with. Add it, under the name that the program opens."
            }
            (Remedy::Seed, _) if brief.task.seeds.is_empty() => {
                "Let it play on with --input or --args, or name the board before with --seed."
            }
            (Remedy::Seed, _) => {
                "That board is the seed, so ask for a generation or more with --input or --args."
            }
            (Remedy::Start, _) if brief.task.seeds.is_empty() => {
                "Check that --size is what the program is asked for."
            }
            (Remedy::Start, _) => {
                "Check that the program is given the board of --seed, in the form that it expects. If it is, decide by hand."
            }
            (Remedy::Main, _) if brief.main.is_some() => {
                "Grade it by itself, with its own file as --main."
            }
            (Remedy::Main, _) => {
                "Name the file to start from with --main. If these are several students' programs, name their folder with --as class."
            }
            (Remedy::Driver, _) if brief.main.is_some() => {
                "Check that the file of --main is the one that prints the boards."
            }
            (Remedy::Driver, _) => {
                "If it is meant to be called by a driver, give that with --with and --main."
            }
            (Remedy::Install, _) => {
                "Install what it needs, give the course's files with --with, or run it on the system that it was written for."
            }
            (Remedy::Compiler, _) => {
                "Install it, or put it on the PATH. CC and CXX name other compilers for C and C++."
            }
            (Remedy::Count, _) => "Check that this is the generation that you asked for.",
            (Remedy::Unpack, _) => "To grade what it holds, unpack it yourself.",
            (Remedy::ByHand, _) => "Run it by hand to decide.",
        };
        words.to_owned()
    }
}

//! What the teacher can do about each doubt. Students are not told this.

use std::collections::HashSet;

use super::graded::Graded;
use crate::grade::assignment::{Answers, Assignment};
use crate::grade::outcome::{Grade, Item, Note, Remedy, Score};
use crate::text::listed;

/// A line for each doubt about one program of a class: the reason, and then the advice.
pub fn notes(graded: &Graded, assignment: &Assignment) -> Vec<String> {
    let line = |(heading, note): (String, Note)| {
        let mut line = format!("{}: {heading}: {}", graded.path(), note.text);
        if let Some(remedy) = note.remedy {
            line = format!("{line} {}", advice(remedy, graded, assignment));
        }
        line
    };
    for_the_teacher(&graded.grade).into_iter().map(line).collect()
}

/// The advice alone, to follow the report on a single program.
pub fn list(graded: &Graded, assignment: &Assignment) -> Vec<String> {
    let mut all = Vec::new();
    for remedy in for_the_teacher(&graded.grade).into_iter().filter_map(|(_, note)| note.remedy) {
        let words = advice(remedy, graded, assignment);
        if !all.contains(&words) {
            all.push(words);
        }
    }
    all
}

/// Each note once, under a heading such as "size untested".
fn for_the_teacher(grade: &Grade) -> Vec<(String, Note)> {
    let mut notes = Vec::new();
    let is_all_untested = !grade.is_good() && !grade.has_failed();
    if is_all_untested {
        // Every assignment has these two items, so theirs is the reason for all the others.
        let why = [Item::Builds, Item::Rules].iter().find_map(|&item| grade.score(item).doubt());
        notes.extend(why.map(|why| ("untested".to_owned(), why.clone())));
    }
    for (_, score) in grade.scores() {
        let Some(note) = note_with_a_remedy(score) else { continue };
        let alike = grade.scores().filter(|(_, it)| note_with_a_remedy(it).as_ref() == Some(&note));
        let items: Vec<&str> = alike.map(|(item, _)| item.name()).collect();
        notes.push((format!("{} {}", items.join(", "), score.word()), note));
    }
    // If no board was seen, the reason above has told of the crash already.
    let crash = grade.crash.iter().filter(|_| !is_all_untested).map(|it| Note::new(&it.happened));
    let remarks = grade.remarks.iter().filter(|remark| remark.remedy.is_some()).cloned();
    notes.extend(crash.chain(remarks).map(|note| ("note".to_owned(), note)));

    let mut told = HashSet::new();
    notes.retain(|(_, note)| told.insert(note.text.clone()));
    notes
}

fn note_with_a_remedy(score: &Score) -> Option<Note> {
    let note = match score {
        Score::Untested(why) => why.clone(),
        Score::Fail(failure) => Note { text: failure.happened.clone(), remedy: failure.remedy },
        Score::Pass | Score::NotAsked => return None,
    };
    note.remedy.is_some().then_some(note)
}

/// The advice never suggests an option that was given already, or one that could not help.
fn advice(remedy: Remedy, graded: &Graded, assignment: &Assignment) -> String {
    let has_seed = !assignment.task.seeds.is_empty();
    let has_main = assignment.main.is_some();
    let words = match remedy {
        Remedy::Answers => {
            return on_answers(&assignment.answers, &graded.submission.feedback_name);
        }
        Remedy::Arguments => return on_arguments(assignment),
        Remedy::Refused => {
            "It may have refused that answer. Check the answers of --input against its questions."
        }
        Remedy::File if assignment.with.is_empty() => {
            "If the course supplies that file, give it with --with."
        }
        Remedy::File => {
            "That file is not among those of --with. Add it, under the name that the program opens."
        }
        Remedy::Seed if has_seed => {
            "That board is the seed. Ask for one generation or more, with --input or --args."
        }
        Remedy::Seed => {
            "Let it play on with --input or --args, or name the board that came before with --seed."
        }
        Remedy::Probe => {
            "Give it a probe as its seed. Save one with life next probe-WxH -n 0, and name it with \
             --with and --seed."
        }
        Remedy::Size => "Say how large the board is, with --size.",
        Remedy::Start if has_seed => {
            "Check that the program is given the board of --seed, in the form that it expects. If \
             it is, decide by hand."
        }
        Remedy::Start => "Check that --size is what the program was asked for.",
        Remedy::Main if has_main => "Grade it by itself, with its own file as --main.",
        Remedy::Main => {
            "Name the file to start from with --main. If these are several students' programs, \
             name their folder with --as class."
        }
        Remedy::OtherMain => "To start from another file, name it with --main.",
        Remedy::Driver if has_main => {
            "Check that the file of --main is the one that prints the boards."
        }
        Remedy::Driver => "If a driver is meant to call it, give that with --with and --main.",
        Remedy::Install => {
            "Install what it needs, give the course's files with --with, or run it on the system \
             that it was written for."
        }
        Remedy::Compiler => {
            "Install it, or put it on the PATH. CC and CXX name other compilers for C and C++."
        }
        Remedy::Allow => {
            "If it only reads there, add --allow DIR. Writing there and using the network are never \
             allowed, so then decide by hand."
        }
        Remedy::Machine => "Free some disk space or repair the installation, and grade again.",
        Remedy::Count => "Check that this is the generation that you asked for.",
        Remedy::Unpack => "To grade what it holds, unpack it yourself.",
        Remedy::ByHand => "Run it by hand to decide.",
    };
    words.to_owned()
}

fn on_answers(answers: &Answers, feedback_name: &str) -> String {
    match answers {
        Answers::None => {
            "To answer it, put each answer on a line of a file, and give that with --input."
                .to_owned()
        }
        Answers::ForAll(_) => {
            "Add the answer to the file of --input. If the other programs do not \
                               ask for it, make --input a folder of answers."
                .to_owned()
        }
        Answers::ForEach { folder, .. } => {
            format!("Put its own answers in {}.", folder.join(feedback_name).display())
        }
    }
}

fn on_arguments(assignment: &Assignment) -> String {
    let mut given = Vec::new();
    if !assignment.arguments.is_empty() {
        given.push("--args");
    }
    if !matches!(assignment.answers, Answers::None) {
        given.push("--input");
    }
    if !assignment.with.is_empty() {
        given.push("--with");
    }
    if given.is_empty() {
        return "If it is meant to get arguments, answers or a file, give them with --args, --input \
                or --with."
            .to_owned();
    }
    format!("Check that it takes what it got from {}.", listed(given, "and"))
}

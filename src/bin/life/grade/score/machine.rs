//! Takes back the failures that this machine or its sandbox may have caused.

use std::path::{Path, PathBuf};

use crate::grade::build::{self, Layout, Toolchains};
use crate::grade::outcome::{Grade, Item, Note, Remedy, Score, shortened};
use crate::grade::play::trial::Trials;

/// Before `builds` fails, a tiny right program has to pass it.
pub fn check_the_tools(grade: &mut Grade, layout: &Layout, toolchains: &Toolchains) {
    if grade.score(Item::Builds).is_fail()
        && let Some(why) = build::machine_fault(layout.sources[0].language, toolchains)
    {
        *grade = Grade::not_built(Score::Untested(why));
    }
}

/// A C program that cannot open a file often crashes without a word, and the kernel does not tell
/// us what it refused. So if a program fails, we look for a refused path in its source and in what
/// it was given.
pub fn check_for_refused_paths(
    grade: &mut Grade,
    layout: &Layout,
    answers: &[String],
    trials: Trials,
) {
    if grade.is_good() {
        return;
    }
    let in_source = layout.sources.iter().flat_map(|source| source.code.quoted_words());
    // C's `tmpfile` and `tmpnam` use `/tmp`, whatever `TMPDIR` says.
    let mut words = layout.sources.iter().flat_map(|source| source.code.words());
    let temporary = words.any(|word| ["tmpfile", "tmpnam"].contains(&word)).then_some("/tmp/FILE");
    let typed = answers.iter().map(String::as_str);
    let arguments = trials.assignment.arguments.iter().map(Path::new);
    let is_refused = |path: &&Path| {
        opened_by(path).is_some_and(|it| trials.sandbox.refuses(&it, &trials.built.launch.needs))
    };
    if let Some(path) =
        in_source.chain(temporary).chain(typed).map(Path::new).chain(arguments).find(is_refused)
    {
        let path = shortened(&path.to_string_lossy());
        let text = format!("The program names {path}, which the sandbox does not let it open.");
        let why = Note::new(text).with(Remedy::Allow);
        grade.doubt_failures(&why);
        if grade.scores().all(|(_, score)| score.doubt().is_none_or(|it| it.remedy != why.remedy)) {
            grade.remarks.push(why);
        }
    }
}

/// What a program touches when it opens this path: the file, or the folder that it would be
/// created in. There is none if the path would fail without the sandbox too.
fn opened_by(path: &Path) -> Option<PathBuf> {
    // `/c` is an option of Windows' `cmd`, and the devices that programs use are allowed.
    let folder = path.parent().filter(|folder| folder.parent().is_some())?;
    if !path.is_absolute() || path.starts_with("/dev") {
        return None;
    }
    [path, folder].into_iter().find(|it| it.exists()).map(Path::to_owned)
}

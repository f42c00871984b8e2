//! The fourth stage: decides what to play, and gives each item its result.
//!
//! Start with `evidence.rs`, which says when an item has earned its pass, and then `classic.rs`.

mod after_run;
mod animation;
mod boards;
mod classic;
mod custom;
mod evidence;
mod machine;
mod no_run;
mod numbers_only;
mod replay;
mod start;
mod steps;
mod stops;

use std::io;

use crate::grade::assignment::Assignment;
use crate::grade::build::{Built, Layout};
use crate::grade::outcome::{Grade, Item, Note, Remedy};
use crate::grade::play::conversation::PATIENCE;
use crate::grade::play::marker::Marker;
use crate::grade::play::trial::Trials;
use crate::grade::sandbox::Sandbox;
use crate::text::listed;
pub use machine::check_the_tools;

/// Plays a program that was built, and scores every item.
pub fn test(
    built: &Built,
    layout: &Layout,
    assignment: &Assignment,
    answers: &[String],
    sandbox: &Sandbox,
) -> io::Result<Grade> {
    let marker = &Marker::new(assignment.task.clone());
    let trials = Trials {
        built,
        layout,
        marker,
        assignment,
        sandbox,
        patience: PATIENCE,
        weight: built.weight,
    };
    let mut grade =
        if assignment.is_custom { custom::test(trials, answers)? } else { classic::test(trials)? };
    machine::check_for_refused_paths(&mut grade, layout, answers, trials);

    if layout.has_other_mains && !grade.score(Item::Rules).is_pass() {
        let main = layout.sources[0].name().display();
        let text = format!("There are several programs, and {main} is the one that was started.");
        grade.replace_remedies(&[Remedy::Arguments, Remedy::Driver], Remedy::OtherMain);
        grade.remarks.push(Note::new(text).with(Remedy::OtherMain));
    }
    let stubs = built.stubs.used();
    if !stubs.is_empty() {
        let stubs = listed(stubs, "and");
        let text = format!("This machine does not run Windows, so it imitated {stubs}.");
        grade.remarks.push(Note::new(text));
    }
    Ok(grade)
}

//! The items about how a board looks: `size` and `symbols`.

use life::{Area, Board, Size};

use super::evidence::Evidence;
use crate::grade::outcome::{Failure, Note, Remedy, Score};
use crate::grade::play::preset::Preset;
use crate::marking::WRONG_SIZE;

pub fn size(presets: &[Preset], wanted: Size) -> Score {
    Evidence::of(best_read(presets).map(|Preset { reply, verdict, guess, .. }| {
        if verdict.size() == wanted {
            return Score::Pass;
        }
        let failure = reply.failure(
            &format!("The board is {wanted}."),
            &format!("The board is {}, and should be {wanted}.", verdict.size()),
            "Check the size of the array, and the bounds of the loops that print it.",
        );
        let life = verdict.boards().into_iter().filter_map(Board::live_area).reduce(Area::union);
        let is_too_large = life.is_some_and(|life| !wanted.holds(life.size()));
        let blanks =
            Note::new("Blank cells hide where the board ends. Show the dead ones as dots.");
        let blanks =
            (verdict.cells().has_blanks && !is_too_large).then_some(blanks.with(Remedy::ByHand));
        Score::from(Failure { mistakes: vec![WRONG_SIZE], ..failure })
            .unless(blanks.or(guess.clone()))
    }))
    .score()
}

pub fn symbols(presets: &[Preset]) -> Score {
    Evidence::of(best_read(presets).map(|Preset { reply, verdict, .. }| {
        let live = verdict.cells().live.as_str();
        let dead = verdict.cells().dead.as_str();
        if live == "o" && ["·", "."].contains(&dead) {
            return Score::Pass;
        }
        Score::from(reply.failure(
            "A live cell is a small o, and a dead one is · or a full stop.",
            &format!("The board has {live} for a live cell, and {dead} for a dead one."),
            "Where the board is printed, use a small o for a live cell, and · or a full stop for a dead one.",
        ))
    }))
    .score()
}

/// Any text that stands still could be read as a still life, so only the presets that change are
/// used, if there are any.
fn best_read(presets: &[Preset]) -> impl Iterator<Item = &Preset> {
    let changes = |preset: &Preset| preset.repeats() < preset.verdict.boards().len() as u64;
    let any_changes = presets.iter().any(changes);
    presets.iter().filter(move |preset| changes(preset) || !any_changes)
}

//! Guesses where a board ends, when whatever surrounds it looks like dead cells.
//!
//! The place of an edge matters only if live cells reach it. So each side is tried both as far out
//! as it was printed, and just beyond the outermost cell that is ever alive.

use std::ops::Range;

use life::{Area, Board, Edges, Position, Universe};

use super::proposal::Proposal;
use crate::marking::read::layout::Margins;
use crate::marking::task::Task;
use crate::marking::verify::Transcript;

/// Indents and blank lines between boards add no more cells than this to padded rows.
const MOST_PADDING: i64 = 4;

/// Any number of blanks may lie around a board.
const UNLIMITED: i64 = i64::MAX;

/// The rows, or the columns, of all the boards.
struct Axis {
    printed: Range<i64>,
    /// The span in which any cell is ever alive.
    live: Range<i64>,
    /// How many of the printed rows or columns at one end may lie outside the board.
    slack: i64,
}

/// Gives a copy of the proposal for each likely place of its edges.
pub fn with_likely_edges(proposal: Proposal, task: &Task) -> impl Iterator<Item = Proposal> {
    let printed = proposal.transcript.boards[0].area();
    let areas = areas(&proposal, task).unwrap_or(vec![(printed, false)]);
    areas.into_iter().map(move |(area, is_narrowed)| {
        let cut = |board: &Board| {
            if area == printed {
                board.clone()
            } else {
                Universe::new(board.clone(), Edges::Dead).view(area).unwrap_or_default()
            }
        };
        let mut rows = proposal.printed_rows.iter().zip(0..);
        let drops_rows = proposal.margins.are_blanks()
            && rows.any(|(&is_printed, row)| is_printed && !area.rows().contains(&row));
        let boards = proposal.transcript.boards.iter().map(cut).collect();
        let gaps = proposal.transcript.gaps.clone();
        Proposal {
            transcript: Transcript { boards, gaps, ..proposal.transcript },
            printed_rows: Vec::new(),
            is_narrowed,
            leaves_cells_out: proposal.leaves_cells_out || drops_rows,
            ..proposal
        }
    })
}

/// The areas that the boards may cover, each with whether it was narrowed to the live cells. Those
/// of the size that was asked for come first. Returns `None` if the boards differ in size, or are
/// all empty.
fn areas(proposal: &Proposal, task: &Task) -> Option<Vec<(Area, bool)>> {
    let printed = proposal.transcript.boards[0].area();
    if proposal.transcript.boards.iter().any(|board| board.area() != printed) {
        return None;
    }
    let live =
        proposal.transcript.boards.iter().filter_map(Board::live_area).reduce(Area::union)?;
    // Dead cells that can be seen are part of the board, unless they may be a line of dashes.
    let (down, across) = match proposal.margins {
        Margins::Printed => (0, 0),
        Margins::LineLike => (1, 0),
        Margins::Padded => (MOST_PADDING, MOST_PADDING),
        Margins::Unseen => (UNLIMITED, UNLIMITED),
    };
    let rows = Axis { printed: printed.rows(), live: live.rows(), slack: down };
    let columns = Axis { printed: printed.columns(), live: live.columns(), slack: across };

    let mut areas = Vec::new();
    if let Some(wanted) = task.likely_size().filter(|&size| size != printed.size()).map(Area::from)
    {
        let corners = corners_by_seeds(&proposal.transcript.boards[0], task);
        let rows = rows.placed(wanted.rows().end, corners.iter().map(|corner| corner.row));
        let columns =
            columns.placed(wanted.columns().end, corners.iter().map(|corner| corner.column));
        areas.extend(combined(rows, columns).map(|area| (area, false)));
    }
    areas.extend(combined(rows.trimmed(), columns.trimmed()).map(|area| (area, area != printed)));
    Some(areas)
}

/// Where the top left corner would be, if the first board is a seed or the step after one.
fn corners_by_seeds(first: &Board, task: &Task) -> Vec<Position> {
    let seen = first.live_area().unwrap_or_default().corner();
    let starts =
        task.seeds.iter().flat_map(|seed| [seed.board.clone(), task.worlds[0].next(&seed.board)]);
    starts.filter_map(|start| Some(seen - start.live_area()?.corner())).take(8).collect()
}

impl Axis {
    /// The printed span first, and then with either end moved in to the live cells.
    fn trimmed(&self) -> Vec<Range<i64>> {
        let Axis { printed, live, slack } = self;
        let ends = |outer: i64, inner: i64| {
            let may_narrow = (1..=*slack).contains(&(outer - inner).abs());
            [outer].into_iter().chain(may_narrow.then_some(inner))
        };
        ends(printed.start, live.start)
            .flat_map(|start| ends(printed.end, live.end).map(move |end| start..end))
            .collect()
    }

    /// The spans of a known length that hold all the live cells.
    fn placed(&self, length: i64, likely_starts: impl Iterator<Item = i64>) -> Vec<Range<i64>> {
        let Axis { printed, live, slack } = self;
        let covers = |outer: &Range<i64>, inner: &Range<i64>| {
            outer.start <= inner.start && inner.end <= outer.end
        };
        let other_starts = [printed.start, printed.end - length, live.start, live.end - length];
        let mut spans = Vec::new();
        for span in likely_starts.chain(other_starts).map(|start| start..start + length) {
            let is_printed = covers(printed, &span) && printed.end - length <= *slack;
            if covers(&span, live) && (is_printed || *slack == UNLIMITED) && !spans.contains(&span)
            {
                spans.push(span);
            }
        }
        spans
    }
}

fn combined(rows: Vec<Range<i64>>, columns: Vec<Range<i64>>) -> impl Iterator<Item = Area> {
    let across = move |rows: Range<i64>| {
        columns.clone().into_iter().map(move |columns| Area::spanning(rows.clone(), columns))
    };
    rows.into_iter().flat_map(across)
}

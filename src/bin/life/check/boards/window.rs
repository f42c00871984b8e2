//! Where a board ends, when what surrounds it looks like dead cells.
//!
//! It matters only where life comes to an edge. So each side is either as far out as it was
//! printed, or just beyond the outermost cell that is ever alive.

use std::ops::Range;

use life::{Area, Board, Edges, Position, Universe};

use super::Found;
use crate::check::layout::Margins;
use crate::check::task::Task;

/// Indents and blank lines between boards add no more cells than this to padded rows.
const MOST_PADDING: i64 = 4;

/// Each way to place the boards, and whether it makes them smaller than there is reason to.
pub fn windows(found: Found, task: &Task) -> impl Iterator<Item = (Found, bool)> {
    let printed = found.boards[0].area();
    let is_one_size = found.boards.iter().all(|board| board.area() == printed);
    let live = found
        .boards
        .iter()
        .filter_map(Board::live_area)
        .reduce(Area::union)
        .filter(|_| is_one_size);
    let mut areas = vec![(printed, false)];
    if let Some(live) = live {
        // Printed dead cells are cells, apart from a line of dashes between boards.
        let (down, across) = match found.margins {
            Margins::Printed => (0, 0),
            Margins::LineLike => (1, 0),
            Margins::Padded => (MOST_PADDING, MOST_PADDING),
            Margins::Unseen => (i64::MAX, i64::MAX),
        };
        let trimmed = combined(
            spans(printed.rows(), live.rows(), down),
            spans(printed.columns(), live.columns(), across),
        );
        areas = trimmed.map(|area| (area, area != printed)).collect();
        if let Some(size) = task.likely_size().filter(|&size| size != printed.size()) {
            let wanted = Area::from(size);
            let seen = found.boards[0].live_area().unwrap_or_default().corner();
            let seeds = task
                .seeds
                .iter()
                .flat_map(|seed| [seed.board.clone(), task.worlds[0].next(&seed.board)]);
            let corners: Vec<Position> =
                seeds.filter_map(|seed| Some(seen - seed.live_area()?.corner())).take(8).collect();
            let rows = placed(
                printed.rows(),
                live.rows(),
                wanted.rows().end,
                corners.iter().map(|at| at.row),
                down,
            );
            let columns = placed(
                printed.columns(),
                live.columns(),
                wanted.columns().end,
                corners.iter().map(|at| at.column),
                across,
            );
            areas.splice(..0, combined(rows, columns).map(|area| (area, false)));
        }
    }
    areas.into_iter().map(move |(area, is_trimmed)| {
        let cut = |board: &Board| {
            Universe::new(board.clone(), Edges::Dead).view(area).unwrap_or_default()
        };
        let boards = if area == printed {
            found.boards.clone()
        } else {
            found.boards.iter().map(cut).collect()
        };
        (Found { boards, gaps: found.gaps.clone(), ..found }, is_trimmed)
    })
}

/// The printed span first, and then with either end drawn in by at most `slack`.
fn spans(printed: Range<i64>, live: Range<i64>, slack: i64) -> Vec<Range<i64>> {
    let ends = |outer: i64, inner: i64| {
        [outer].into_iter().chain((1..=slack).contains(&(outer - inner).abs()).then_some(inner))
    };
    ends(printed.start, live.start)
        .flat_map(|start| ends(printed.end, live.end).map(move |end| start..end))
        .collect()
}

/// The spans of a known length that hold all the live cells.
fn placed(
    printed: Range<i64>,
    live: Range<i64>,
    length: i64,
    from_seeds: impl Iterator<Item = i64>,
    slack: i64,
) -> Vec<Range<i64>> {
    let may_overhang = slack == i64::MAX;
    let mut spans: Vec<Range<i64>> = Vec::new();
    for start in
        from_seeds.chain([printed.start, printed.end - length, live.start, live.end - length])
    {
        let span = start..start + length;
        let is_inside =
            span.start >= printed.start && span.end <= printed.end && printed.end - length <= slack;
        if span.start <= live.start
            && span.end >= live.end
            && (is_inside || may_overhang)
            && !spans.contains(&span)
        {
            spans.push(span);
        }
    }
    spans
}

fn combined(rows: Vec<Range<i64>>, columns: Vec<Range<i64>>) -> impl Iterator<Item = Area> {
    let across = move |rows: Range<i64>| {
        columns.clone().into_iter().map(move |columns| Area::spanning(rows.clone(), columns))
    };
    rows.into_iter().flat_map(across)
}

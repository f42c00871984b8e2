//! Telling objects apart.
//!
//! Every live cell belongs to a group, and a newborn cell joins the group of its parents. Two groups
//! merge when they touch, or when a cell between them does something that neither group would have
//! caused alone. So each group always evolves exactly as it would by itself. A traffic light stays
//! four blinkers, while the twelve bars of a pulsar soon merge into one object.

use std::collections::BTreeMap;

use super::track::Track;
use crate::board::after_widest_gap;
use crate::fate::offset_between;
use crate::{Area, Edges, Position, Universe};

/// The objects of a universe, if each repeats within `patience` generations. In their tracks, the
/// universe's present generation is time 0.
pub fn objects(universe: &Universe, patience: usize) -> Option<Vec<Track>> {
    let mut groups = Groups::new(universe, universe.live_cells().map(|cell| vec![cell]));
    groups.step();
    let mut time = 1;
    let mut length = 4;
    while length <= patience {
        if let Some(tracks) = groups.watch(time, length) {
            return Some(tracks);
        }
        time += length as i64;
        length *= 2;
    }
    None
}

pub struct Groups<'a> {
    /// Only its edges and its rules are used.
    universe: &'a Universe,
    /// Each live cell, with its group.
    cells: Vec<(Position, usize)>,
    /// A union-find forest. Each group points to a group that it has merged into, or to itself.
    joined: Vec<usize>,
}

/// A live cell, as seen from one of the nine cells whose future it affects.
struct Influence {
    on: Position,
    group: usize,
    is_itself: bool,
}

/// What is known of a group while it is watched.
struct Watched {
    phases: Vec<Vec<Position>>,
    /// How far it had moved when it first came back.
    offset: Option<Position>,
}

impl<'a> Groups<'a> {
    pub fn new(universe: &'a Universe, groups: impl Iterator<Item = Vec<Position>>) -> Groups<'a> {
        let mut cells = Vec::new();
        let mut joined = Vec::new();
        for (group, members) in groups.enumerate() {
            cells.extend(members.into_iter().map(|cell| (cell, group)));
            joined.push(group);
        }
        Groups { universe, cells, joined }
    }

    /// Moves on one generation, and returns whether any groups merged.
    pub fn step(&mut self) -> bool {
        let influences = self.take_influences();
        let rules = self.universe.rules();
        let mut any_joined = false;
        for on_one_cell in influences.chunk_by(|a, b| a.on == b.on) {
            let alive = on_one_cell.iter().any(|influence| influence.is_itself);
            let lives = rules.lives(alive, on_one_cell.len() - usize::from(alive));
            let mut groups: Vec<usize> =
                on_one_cell.iter().map(|influence| self.root(influence.group)).collect();
            groups.sort_unstable();

            // A parent is a group that would give birth to this cell without the others.
            let mut parents =
                groups.chunk_by(|a, b| a == b).filter(|group| rules.lives(false, group.len()));
            let parent = parents.next().map(|group| group[0]);
            let is_as_if_apart = !alive && lives == parent.is_some() && parents.next().is_none();
            if !is_as_if_apart && groups.first() != groups.last() {
                for &group in &groups {
                    self.joined[group] = groups[0];
                }
                any_joined = true;
            }
            if lives {
                self.cells.push((on_one_cell[0].on, parent.unwrap_or(groups[0])));
            }
        }
        any_joined
    }

    /// Removes the live cells, and returns their influences, sorted by the cell that they affect.
    fn take_influences(&mut self) -> Vec<Influence> {
        let edges = self.universe.edges();
        let board = self.universe.frame().size();
        let mut influences = Vec::with_capacity(9 * self.cells.len());
        for (cell, group) in self.cells.drain(..) {
            let neighbours =
                cell.neighbours().into_iter().filter_map(|at| edges.resolve(at, board));
            influences.extend(neighbours.map(|on| Influence { on, group, is_itself: false }));
            influences.push(Influence { on: cell, group, is_itself: true });
        }
        influences.sort_unstable_by_key(|influence| influence.on);
        influences
    }

    fn root(&mut self, mut group: usize) -> usize {
        while self.joined[group] != group {
            // Shortening the chain keeps the next search quick.
            self.joined[group] = self.joined[self.joined[group]];
            group = self.joined[group];
        }
        group
    }

    /// Steps `length` times. If no groups merged, and every group repeated, they are the objects.
    fn watch(&mut self, start: i64, length: usize) -> Option<Vec<Track>> {
        let mut watched = BTreeMap::new();
        for (group, cells) in self.members() {
            watched.insert(group, Watched { phases: vec![cells], offset: None });
        }
        let mut any_joined = false;
        for _ in 0..length {
            any_joined |= self.step();
            if any_joined {
                continue;
            }
            for (group, cells) in self.members() {
                if let Some(one) = watched.get_mut(&group).filter(|one| one.offset.is_none()) {
                    one.offset = self.offset(&one.phases[0], &cells);
                    if one.offset.is_none() {
                        one.phases.push(cells);
                    }
                }
            }
        }
        let track = |one: Watched| Some(Track::new(start, one.phases, one.offset?));
        if any_joined { None } else { watched.into_values().map(track).collect() }
    }

    /// The cells of each group, in reading order.
    fn members(&mut self) -> BTreeMap<usize, Vec<Position>> {
        let mut members: BTreeMap<usize, Vec<Position>> = BTreeMap::new();
        for at in 0..self.cells.len() {
            let (cell, group) = self.cells[at];
            members.entry(self.root(group)).or_default().push(cell);
        }
        if self.universe.edges() == Edges::Wrap {
            for cells in members.values_mut() {
                make_whole(cells, self.universe.frame());
            }
        }
        members
    }

    /// If `after` is the same shape as `before`, returns how far it has moved.
    fn offset(&self, before: &[Position], after: &[Position]) -> Option<Position> {
        let from = *before.first()?;
        let to = *after.first()?;
        let same = before.iter().map(|&cell| cell - from).eq(after.iter().map(|&cell| cell - to));
        let edges = self.universe.edges();
        let offset = offset_between(from, to, edges, self.universe.frame().size());
        // A shape that moves will hit a dead edge in the end, so it does not repeat for ever.
        let will_crash = edges == Edges::Dead && offset != Position::ORIGIN;
        (same && !will_crash).then_some(offset)
    }
}

/// Puts a group that lies across a wrapped edge back in one piece, which sticks out of the board.
fn make_whole(cells: &mut [Position], board: Area) {
    let corner = Position::new(
        after_widest_gap(cells.iter().map(|cell| cell.row), board.rows().end),
        after_widest_gap(cells.iter().map(|cell| cell.column), board.columns().end),
    );
    for cell in cells.iter_mut() {
        *cell = corner + (*cell - corner).wrapped(board.size());
    }
    cells.sort_unstable();
}

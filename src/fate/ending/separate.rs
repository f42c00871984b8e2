//! Telling objects apart.
//!
//! Every live cell belongs to a group, and hands it on to the cells that it gives birth to. Two
//! groups become one when they touch, or when a cell between them does something that neither would
//! have made it do alone. So the groups always live just as they would apart: a traffic light stays
//! four blinkers, and the twelve bars of a pulsar soon become one.

use std::collections::BTreeMap;

use super::track::Track;
use crate::board::after_widest_gap;
use crate::fate::way_between;
use crate::{Area, Edges, Position, Universe};

/// The objects of a universe, if each repeats within `patience` generations. Its time is 0.
pub fn objects(universe: &Universe, patience: usize) -> Option<Vec<Track>> {
    let mut groups = Groups::new(universe, universe.live_cells().map(|cell| vec![cell]));
    groups.step();
    let (mut time, mut length) = (1, 4);
    while length <= patience {
        if let Some(tracks) = groups.watch(time, length) {
            return Some(tracks);
        }
        (time, length) = (time + length as i64, 2 * length);
    }
    None
}

pub struct Groups<'a> {
    /// Only for its edges and its rules.
    universe: &'a Universe,
    /// Each live cell, with its group.
    cells: Vec<(Position, usize)>,
    /// For each group, one that it has joined, or else itself.
    joined: Vec<usize>,
}

/// What is known of a group while it is watched.
struct Watched {
    phases: Vec<Vec<Position>>,
    /// How far it had moved when it first came back.
    way: Option<Position>,
}

impl<'a> Groups<'a> {
    pub fn new(universe: &'a Universe, groups: impl Iterator<Item = Vec<Position>>) -> Groups<'a> {
        let (mut cells, mut joined) = (Vec::new(), Vec::new());
        for (group, members) in groups.enumerate() {
            cells.extend(members.into_iter().map(|cell| (cell, group)));
            joined.push(group);
        }
        Groups { universe, cells, joined }
    }

    /// Moves on one generation, and returns whether any groups became one.
    pub fn step(&mut self) -> bool {
        // Each live cell tells itself and its neighbours which group it is in.
        let (edges, board) = (self.universe.edges(), self.universe.frame().size());
        let mut told = Vec::with_capacity(9 * self.cells.len());
        for &(cell, group) in &self.cells {
            let neighbours =
                cell.neighbours().into_iter().filter_map(|at| edges.resolve(at, board));
            told.extend(neighbours.map(|neighbour| (neighbour, group, false)));
            told.push((cell, group, true));
        }
        told.sort_unstable_by_key(|&(cell, ..)| cell);

        let (rules, mut any_joined) = (self.universe.rules(), false);
        self.cells.clear();
        for about_one in told.chunk_by(|a, b| a.0 == b.0) {
            let alive = about_one.iter().any(|&(.., is_itself)| is_itself);
            let lives = rules.lives(alive, about_one.len() - usize::from(alive));
            let mut near: Vec<usize> =
                about_one.iter().map(|&(_, group, _)| self.root(group)).collect();
            near.sort_unstable();
            let mut parents =
                near.chunk_by(|a, b| a == b).filter(|own| rules.lives(false, own.len()));
            let parent = parents.next().map(|own| own[0]);
            let as_apart = !alive && lives == parent.is_some() && parents.next().is_none();
            if !as_apart && near.first() != near.last() {
                near.iter().for_each(|&group| self.joined[group] = near[0]);
                any_joined = true;
            }
            if lives {
                self.cells.push((about_one[0].0, parent.unwrap_or(near[0])));
            }
        }
        any_joined
    }

    fn root(&mut self, mut group: usize) -> usize {
        while self.joined[group] != group {
            // Shortening the chain keeps the next search quick.
            self.joined[group] = self.joined[self.joined[group]];
            group = self.joined[group];
        }
        group
    }

    /// Steps `length` times. If no groups joined and each came back, they are the objects.
    fn watch(&mut self, start: i64, length: usize) -> Option<Vec<Track>> {
        let watch = |(group, cells)| (group, Watched { phases: vec![cells], way: None });
        let mut watched: BTreeMap<usize, Watched> = self.members().into_iter().map(watch).collect();
        let mut any_joined = false;
        for _ in 0..length {
            any_joined |= self.step();
            if any_joined {
                continue;
            }
            for (group, cells) in self.members() {
                if let Some(one) = watched.get_mut(&group).filter(|one| one.way.is_none()) {
                    one.way = self.way(&one.phases[0], &cells);
                    if one.way.is_none() {
                        one.phases.push(cells);
                    }
                }
            }
        }
        let track = |one: Watched| Some(Track::new(start, one.phases, one.way?));
        if any_joined { None } else { watched.into_values().map(track).collect() }
    }

    /// The cells of each group, in reading order. One that lies across a wrapped edge is made whole.
    fn members(&mut self) -> BTreeMap<usize, Vec<Position>> {
        let mut members: BTreeMap<usize, Vec<Position>> = BTreeMap::new();
        for at in 0..self.cells.len() {
            let (cell, group) = self.cells[at];
            members.entry(self.root(group)).or_default().push(cell);
        }
        if self.universe.edges() == Edges::Wrap {
            members.values_mut().for_each(|cells| make_whole(cells, self.universe.frame()));
        }
        members
    }

    /// How far a shape has moved, if it is the same.
    fn way(&self, before: &[Position], after: &[Position]) -> Option<Position> {
        let (from, to) = (*before.first()?, *after.first()?);
        let same = before.iter().map(|&cell| cell - from).eq(after.iter().map(|&cell| cell - to));
        let (edges, board) = (self.universe.edges(), self.universe.frame().size());
        // Between dead edges, whatever repeats for ever stays in its place.
        same.then(|| way_between(from, to, edges, board))
            .filter(|&way| edges != Edges::Dead || way == Position::ORIGIN)
    }
}

fn make_whole(cells: &mut [Position], board: Area) {
    let corner = Position::new(
        after_widest_gap(cells.iter().map(|cell| cell.row), board.rows().end),
        after_widest_gap(cells.iter().map(|cell| cell.column), board.columns().end),
    );
    cells.iter_mut().for_each(|cell| *cell = corner + (*cell - corner).wrapped(board.size()));
    cells.sort_unstable();
}

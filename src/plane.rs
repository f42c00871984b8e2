//! The open plane, at the cost of what moves on it.
//!
//! The plane is cut into tiles of 64×16 cells, and only tiles near live cells exist. A tile holds
//! two generations: the present one, and the one before, which the next step overwrites.
//!
//! If a step writes just what it overwrites, the tile is repeating every two generations, as still
//! lifes and blinkers do. It then sleeps, at no cost, since its two generations already hold its
//! future. A tile that changes stays awake, and wakes the tiles beside the border that changed.

mod step;
mod tile;

use std::collections::HashMap;

use crate::board::bits;
use crate::{Area, Board, Change, Position};
use tile::{Sides, Tile};

/// The first tile stays empty and asleep, and stands in for every tile that does not exist.
const NOWHERE: usize = 0;

/// No position lies farther out than this, so that adding two cannot overflow.
const FARTHEST: i64 = 1 << 60;

#[derive(Clone, Debug)]
pub(crate) struct Plane {
    tiles: Vec<Tile>,
    /// Each tile's index, by its corner.
    index: HashMap<Position, usize>,
    /// For each tile, whether the next step has to work it out.
    awake: Vec<bool>,
    /// Which of a tile's two generations is the present one.
    now: usize,
    /// Added to every position, so that a spaceship can jump far ahead in no time.
    offset: Position,
    /// Empty tiles are swept away once there are this many tiles in all.
    sweep_at: usize,
}

impl Plane {
    pub fn new(seed: &Board) -> Plane {
        let mut plane = Plane {
            tiles: vec![Tile::empty(Position::ORIGIN)],
            index: HashMap::new(),
            awake: vec![false],
            now: 0,
            offset: Position::ORIGIN,
            sweep_at: 0,
        };
        for (first, word) in seed.live_words() {
            let tile = plane.tile_at(Tile::corner_for(first));
            plane.tiles[tile].sow(first, word);
        }
        plane.wake_all();
        plane
    }

    /// Starts afresh, for a seed or for new rules. The present is copied over the past, so that only
    /// tiles that stand still sleep after the next step.
    pub fn wake_all(&mut self) {
        for tile in &mut self.tiles {
            tile.generations = [tile.generations[self.now]; 2];
        }
        for tile in 1..self.tiles.len() {
            self.fetch_margins(tile);
            self.awake[tile] = true;
            self.wake_beside(tile, Sides::touched_by(self.tiles[tile].rows(self.now)));
        }
    }

    pub fn is_alive(&self, cell: Position) -> bool {
        let cell = cell - self.offset;
        let tile = self.index.get(&Tile::corner_for(cell));
        tile.is_some_and(|&tile| self.tiles[tile].is_alive(self.now, cell))
    }

    pub fn population(&self) -> usize {
        self.tiles.iter().map(|tile| bits::population(tile.rows(self.now))).sum()
    }

    /// The births and deaths of the last step.
    pub fn change(&self) -> Change {
        let change = |tile: &Tile| Change::of_words(tile.rows(1 - self.now), tile.rows(self.now));
        self.tiles.iter().map(change).sum()
    }

    pub fn live_area(&self) -> Option<Area> {
        let parts = self.tiles.iter().filter_map(|tile| tile.live_area(self.now));
        Some(parts.reduce(Area::union)?.moved(self.offset))
    }

    /// Each word with a live cell in it, and the position of its first bit.
    pub fn live_words(&self) -> impl Iterator<Item = (Position, u64)> {
        let words = self.tiles.iter().flat_map(|tile| tile.live_words(self.now));
        words.map(|(first, word)| (first + self.offset, word))
    }

    pub fn cut(&self, area: Area) -> Board {
        let mut board = Board::dead(area.size());
        self.live_words().for_each(|(first, word)| board.add_word(first - area.corner(), word));
        board
    }

    /// Moves every cell.
    pub fn shift(&mut self, way: Position) {
        let Position { row, column } = self.offset + way;
        self.offset =
            Position::new(row.clamp(-FARTHEST, FARTHEST), column.clamp(-FARTHEST, FARTHEST));
    }

    /// Wakes the tiles on some sides of a tile, and makes any that do not exist.
    fn wake_beside(&mut self, tile: usize, sides: Sides) {
        for side in sides.iter() {
            let beside = self.tile_at(self.tiles[tile].corner_beside(side));
            self.awake[beside] = true;
        }
    }

    /// The index of the tile with this corner, which is made if need be.
    fn tile_at(&mut self, corner: Position) -> usize {
        let new = self.tiles.len();
        let tile = *self.index.entry(corner).or_insert(new);
        if tile == new {
            self.tiles.push(Tile::empty(corner));
            self.awake.push(false);
            for side in Sides::ALL.iter() {
                if let Some(&beside) = self.index.get(&self.tiles[new].corner_beside(side)) {
                    self.tiles[new].beside[side] = beside;
                    self.tiles[beside].beside[tile::opposite(side)] = new;
                }
            }
            self.fetch_margins(new);
        }
        tile
    }

    fn fetch_margins(&mut self, tile: usize) {
        let Tile { beside, .. } = self.tiles[tile];
        for generation in [0, 1] {
            let above = self.tiles[beside[tile::NORTH]].rows(generation)[tile::HEIGHT - 1];
            let below = self.tiles[beside[tile::SOUTH]].rows(generation)[0];
            *self.tiles[tile].row_above(generation) = above;
            *self.tiles[tile].row_below(generation) = below;
        }
    }

    /// Drops the empty tiles that spaceships leave behind, and numbers the rest anew.
    fn sweep(&mut self) {
        let mut new_index = vec![NOWHERE; self.tiles.len()];
        let mut kept = 1;
        for (tile, new) in new_index.iter_mut().enumerate().skip(1) {
            if self.awake[tile] || !self.tiles[tile].is_empty() {
                self.tiles.swap(kept, tile);
                self.awake.swap(kept, tile);
                (*new, kept) = (kept, kept + 1);
            }
        }
        self.tiles.truncate(kept);
        self.awake.truncate(kept);
        self.tiles.iter_mut().for_each(|tile| tile.beside = tile.beside.map(|old| new_index[old]));
        self.index.retain(|_, tile| {
            *tile = new_index[*tile];
            *tile != NOWHERE
        });
        self.sweep_at = kept + kept / 2 + 16;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Conway;

    #[test]
    fn a_glider_leaves_no_trail_and_a_blinker_sleeps() {
        let mut plane = Plane::new(&"XXX......X.\n..........X\n........XXX".parse().unwrap());
        (0..40_000).for_each(|_| plane.step(&Conway));
        assert_eq!(plane.population(), 3 + 5);
        assert!(plane.tiles.len() < 40, "{} tiles", plane.tiles.len());
        assert!(!plane.awake[plane.index[&Position::ORIGIN]]);
    }
}

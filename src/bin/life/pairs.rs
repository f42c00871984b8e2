//! Cells as row and column pairs, for marking and the handouts.

pub const NEIGHBOURS: [(i64, i64); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
pub fn count(
    offsets: &[(i64, i64)],
    row: usize,
    column: usize,
    is_alive: impl Fn(i64, i64) -> bool,
) -> usize {
    offsets
        .iter()
        .filter(|(down, right)| is_alive(row as i64 + down, column as i64 + right))
        .count()
}
pub fn lives(alive: bool, neighbours: usize) -> bool {
    life::RuleSet::LIFE.lives(alive, neighbours)
}
pub fn cells(width: usize, height: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..height).flat_map(move |row| (0..width).map(move |column| (row, column)))
}
pub fn around(chosen: usize, room: usize, length: usize) -> std::ops::Range<usize> {
    let start = chosen.saturating_sub(room / 2).min(length.saturating_sub(room));
    start..length.min(start + room)
}

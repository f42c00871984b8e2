//! Positions, areas, and moving a board's cells about.

use life::{Area, Change, Edges, Position, Size};

use crate::board;

#[test]
fn the_edges_decide_what_a_position_outside_the_board_means() {
    let size = Size::new(4, 3);
    let outside = Position::new(-1, 4);
    assert_eq!(Edges::Dead.resolve(outside, size), None);
    assert_eq!(Edges::Wrap.resolve(outside, size), Some(Position::new(2, 0)));
    assert_eq!(Edges::Open.resolve(outside, size), Some(outside));
}

#[test]
fn an_area_is_the_box_around_its_own_cells() {
    let area = Area::spanning(1..3, 2..5);
    assert_eq!(area, Size::new(3, 2).at(Position::new(1, 2)));
    assert_eq!(Area::around(area.positions()), Some(area));
    assert!(area.positions().is_sorted());
}

#[test]
fn an_area_grows_and_shrinks_around_its_middle() {
    let area = Area::spanning(1..3, 2..5);
    assert_eq!(area.with_margin(1), Area::spanning(0..4, 1..6));
    assert_eq!(area.resized(Size::new(1, 1)), Area::spanning(2..3, 3..4));
}

#[test]
fn transposing_and_then_mirroring_is_a_quarter_turn() {
    assert_eq!(board("X..\nXX.\n...").cropped().transposed().mirrored(), board("XX\nX."));
}

#[test]
fn boards_of_different_sizes_are_compared_corner_to_corner() {
    let change = Change::between(&board("XX"), &board("X.X\n..X"));
    assert_eq!(change, Change { births: 2, deaths: 1 });
}

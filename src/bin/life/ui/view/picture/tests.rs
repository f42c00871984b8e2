use life::{Area, Board, Position, Size};

use super::*;
use crate::seeds::{BOARD, Focus};
use crate::text::{Line, Tone};
use crate::ui::view::as_text;

fn in_colour(style: Style) -> Look {
    Look::of(style).on_terminal(Font::Full, true)
}

fn on_plane(action: Area, look: Look) -> Framing {
    let focus = Focus::around(action);
    Framing {
        focus,
        frame: None,
        has_edges: false,
        look,
        purpose: Purpose::Watching,
        close_up: None,
    }
}

fn on_board(size: Size, look: Look) -> Framing {
    Framing { frame: Some(size.into()), has_edges: true, ..on_plane(size.into(), look) }
}

fn glider(look: Look, width: usize, height: usize) -> String {
    let board: Board = ".X..\n..X.\nXXX.\n....".parse().unwrap();
    let viewport =
        Camera::default().viewport(&on_board(board.size(), look), Size::new(width, height));
    as_text(
        &Painter::new(viewport, look)
            .lines(board.live_cells(), |cell| State::of(board[cell]).into()),
    )
}

#[test]
fn a_board_is_drawn_tighter_as_the_room_shrinks() {
    let look = Look::of(Style::Classic);
    assert_eq!(glider(look, 99, 99), "\n· o · ·\n· · o ·\no o o ·\n· · · ·");
    assert_eq!(glider(look, 6, 4), "\n·o··\n··o·\nooo·\n····");
    assert_eq!(glider(look, 6, 3), "\n ▀▄\n▀▀▀");
    assert_eq!(glider(look, 3, 1), "\n⠬⠆");
    assert_eq!(glider(look, 1, 1), "\n⠛");
    assert_eq!(glider(look.on_terminal(Font::Basic, false), 3, 1), "\n██");
    assert_eq!(glider(Look::of(Style::Ascii), 3, 2), "\noo\noo");
}

#[test]
fn tiles_can_be_counted_without_colour() {
    let expected = "
 ·  ███  ·   ·
    ▀▀▀
 ·   ·  ███  ·
        ▀▀▀
███ ███ ███  ·
▀▀▀ ▀▀▀ ▀▀▀
 ·   ·   ·   ·
";
    assert_eq!(glider(Look::of(Style::Blocks), 16, 9), expected);
}

#[test]
fn a_dying_tile_differs_from_a_survivor_without_colour() {
    let viewport = Viewport::around(Position::new(0, 1), Scale::Tiles(4), Size::new(7, 2));
    let face = |cell: Position| [State::Alive, State::Dying][cell.column as usize].into();
    let lines = Painter::new(viewport, Look::of(Style::Blocks)).lines([].into_iter(), face);
    assert_eq!(as_text(&lines), "\n███ ░░░\n▀▀▀ ░░░");
}

#[test]
fn tiles_that_touch_differ_in_shade() {
    let look = in_colour(Style::Blocks);
    let viewport = Viewport::around(Position::ORIGIN, Scale::Tiles(2), Size::new(4, 2));
    for state in [State::Dead, State::Alive, State::Newborn] {
        let lines = Painter::new(viewport, look).lines([].into_iter(), |_| state.into());
        let tone = |line: usize, column: usize| lines[line].glyphs()[column].tone;
        assert!(matches!(tone(0, 0), Tone::Painted { .. }));
        assert!(tone(0, 0) == tone(0, 1) && tone(0, 0) != tone(0, 2) && tone(0, 0) != tone(1, 0));
    }
}

#[test]
fn the_automatic_view_has_the_largest_cells_that_show_the_action() {
    let scale = |framing, width, height| {
        Camera::default().viewport(&framing, Size::new(width, height)).scale
    };
    let board = on_board(BOARD, in_colour(Style::Blocks));
    assert_eq!([27, 42, 52].map(|lines| scale(board, 99, lines)), [2, 4, 5].map(Scale::Tiles));
    let pattern = on_plane(Size::new(60, 40).into(), in_colour(Style::Classic));
    assert_eq!(scale(pattern, 99, 26), Scale::Tiles(1));
}

#[test]
fn a_click_finds_the_cell_that_is_drawn_there() {
    for look in [in_colour(Style::Classic), in_colour(Style::Blocks)] {
        for scale in
            Scale::all(look, Purpose::Drawing).into_iter().filter(|scale| scale.label_width() > 0)
        {
            let viewport = Viewport::around(Position::new(-7, 9), scale, Size::new(90, 40));
            let cell = viewport.centre();
            let lines = Painter::new(viewport, look).lines([].into_iter(), |other| Face {
                state: State::Dead,
                label: (other == cell).then(|| "@".to_owned()),
                numeral: None,
            });
            let row = lines.iter().position(|line| line.to_string().contains('@')).unwrap();
            let column =
                lines[row].glyphs().iter().position(|glyph| glyph.character == '@').unwrap();
            assert_eq!(viewport.cell_hit(Position::at(row, column)), Some(cell), "{scale:?}");
        }
    }
}

#[test]
fn row_numbers_are_evenly_spaced_at_every_scale() {
    for look in [Style::Classic, Style::Ascii, Style::Blocks].map(in_colour) {
        for scale in Scale::all(look, Purpose::Drawing) {
            let viewport = Viewport::around(Position::new(3, 3), scale, Size::new(40, 200));
            let lines = with_rulers(vec![Line::default(); viewport.size().height], viewport);
            let numbered: Vec<usize> =
                (1..lines.len()).filter(|&at| !lines[at].to_string().trim().is_empty()).collect();
            let gaps: Vec<usize> = numbered.windows(2).map(|pair| pair[1] - pair[0]).collect();
            assert!(
                gaps.len() > 1 && gaps.iter().all(|&gap| gap == gaps[0]),
                "{scale:?}: {gaps:?}"
            );
        }
    }
}

#[test]
fn a_cell_that_differs_is_marked_at_every_scale_with_and_without_colour() {
    let styles = [Style::Classic, Style::Ascii, Style::Blocks];
    for look in styles.map(in_colour).into_iter().chain(styles.map(Look::of)) {
        for scale in Scale::all(look, Purpose::Watching) {
            for cell in [Position::new(0, 0), Position::new(1, 0)] {
                let viewport = Viewport::around(Position::new(1, 1), scale, Size::new(100, 50));
                let drawn = |state| {
                    let face = |other| Face::from(if other == cell { state } else { State::Dead });
                    let lines = Painter::comparing(viewport, look).lines([cell].into_iter(), face);
                    (as_text(&lines), if look.has_colour { lines } else { Vec::new() })
                };
                assert!(drawn(State::Alive) != drawn(State::OnlyHere), "{scale:?}");
            }
        }
    }
}

fn after(moves: &[Move], framing: Framing, live: &[Position]) -> Viewport {
    let mut camera = Camera::default();
    let room = Size::new(99, 26);
    for &movement in moves {
        camera.steer(movement, camera.viewport(&framing, room), &framing, live.iter().copied());
    }
    camera.viewport(&framing, room)
}

#[test]
fn zooming_out_ends_when_all_that_lives_is_well_inside() {
    let framing = on_plane(BOARD.into(), in_colour(Style::Blocks));
    let live = [Position::new(900, -400)];
    let far = after(&[Move::ZoomOut(None); 50], framing, &live);
    assert!(
        far.shown.covers(Size::new(1, 1).at(live[0]).with_margin(400)) && far.shown.height < 8000
    );
    assert_eq!(
        after(&[Move::ZoomOut(None), Move::Automatic], framing, &live),
        after(&[], framing, &live)
    );
}

#[test]
fn zooming_in_never_loses_the_cells() {
    let framing = on_plane(BOARD.into(), in_colour(Style::Classic));
    let live = [Position::new(1, 18)];
    let near = after(&[Move::ZoomIn(None); 50], framing, &live);
    assert!(near.shown.contains(live[0]) && near.shown.height < 7, "{near:?}");
}

#[test]
fn a_drag_takes_a_cell_along_and_a_board_ends_at_its_edges() {
    let framing = on_plane(BOARD.into(), in_colour(Style::Blocks));
    let from = Position::new(3, 10);
    let to = Position::new(20, 70);
    let dragged = after(
        &[Move::Grab(from), Move::DragTo(Position::new(9, 9)), Move::DragTo(to)],
        framing,
        &[],
    );
    assert_eq!(dragged.cell_at(to), after(&[], framing, &[]).cell_at(from));

    let large = Framing { focus: framing.focus, ..on_board(Size::new(500, 500), framing.look) };
    let at_edge = after(&[Move::Pan(Position::new(0, 1)); 99], large, &[]);
    assert_eq!(at_edge.shown.columns().end, 500);
}

#[test]
fn the_assignments_board_does_not_move() {
    let framing = on_board(BOARD, in_colour(Style::Blocks));
    let moves = [Move::ZoomIn(None), Move::Pan(Position::new(1, 0)), Move::ZoomOut(None)];
    assert_eq!(after(&moves, framing, &[]), after(&[], framing, &[]));
}

use life::Board;

use super::*;
use crate::ui::view::{Style, as_text};

const WINDOW: Size = Size::new(80, 24);

fn blank() -> Drawing {
    Drawing::new(&Universe::new(Board::new(life::Size::new(4, 3)).unwrap(), Edges::Dead))
}

fn press(drawing: &mut Drawing, key: Key) -> Option<EditorRequest> {
    drawing.press(key, Look::of(Style::Classic), WINDOW)
}

fn after(drawing: &mut Drawing, keys: &str) -> String {
    keys.chars().for_each(|key| _ = press(drawing, Key::Char(key)));
    drawing.drawn().unwrap().seed.window().to_string().trim_end().replace('\n', " ")
}

/// The character of the screen at which a cell is drawn.
fn character_of(drawing: &Drawing, row: i64, column: i64) -> Position {
    let framing = drawing.framing(Look::of(Style::Classic), WINDOW);
    let viewport = editor::layout(&drawing.camera, &framing, WINDOW).viewport;
    viewport.corner
        + viewport.scale.character_at(Position::new(row, column) - viewport.shown.corner())
}

fn click(drawing: &mut Drawing, row: i64, column: i64) {
    let character = character_of(drawing, row, column);
    press(drawing, Key::Click(character));
}

#[test]
fn rulers_and_brackets_say_where_the_cursor_is() {
    let mut drawing = blank();
    after(&mut drawing, " ");
    let expected = "
Draw a seed  Row 2, column 2  Population 1  This cell is alive
    1  2  3  4
 1  ·  ·  ·  ·
 2  ·[ o] ·  ·
 3  ·  ·  ·  ·

s save  Enter play  q back  ? keys

"
    .trim_end();
    assert_eq!(
        as_text(&drawing.view(Look::of(Style::Classic), Size::new(36, 8))).trim_end(),
        expected
    );
}

#[test]
fn every_change_can_be_undone() {
    let mut drawing = blank();
    assert_eq!(after(&mut drawing, " "), ".... .X.. ....");
    drawing.load(&Universe::new("XX\nXX".parse().unwrap(), Edges::Dead), false, Camera::default());
    assert_eq!(after(&mut drawing, "cc"), ".. ..");
    assert_eq!(after(&mut drawing, "U"), "XX XX");
    assert_eq!(after(&mut drawing, "u"), ".... .X.. ....");
    assert_eq!(after(&mut drawing, "uu"), ".... .... ....");
    assert_eq!(drawing.message, "There is nothing to undo.");
}

#[test]
fn a_drag_paints_what_its_click_began_as_one_change() {
    let mut drawing = blank();
    for (from, to, expected) in [(0, 3, "XXXX .... ...."), (1, 2, "X..X .... ....")] {
        click(&mut drawing, 0, from);
        let end = character_of(&drawing, 0, to);
        press(&mut drawing, Key::Drag(end));
        assert_eq!(after(&mut drawing, ""), expected);
    }
    assert_eq!(after(&mut drawing, "u"), "XXXX .... ....");
}

#[test]
fn a_stamp_is_turned_mirrored_and_never_cut() {
    for (keys, expected) in [
        (" ", "X... XXX. ...."),
        ("t ", "XX.. X... X..."),
        ("m ", "..X. XXX. ...."),
        ("q ", "X... .... ...."),
    ] {
        let mut drawing = blank();
        click(&mut drawing, 0, 0);
        after(&mut drawing, "u");
        drawing.pick_up_stamp("J", "X..\nXXX".parse().unwrap());
        assert_eq!(after(&mut drawing, keys), expected, "{keys:?}");
    }
}

#[test]
fn a_stamp_that_does_not_fit_moves_the_drawing_to_the_open_plane_until_it_is_undone() {
    for (row, keys_before, keys_after) in
        [("XXXXX", "", " u"), ("XXXXX", "", "q"), ("XXXX", "t", " u")]
    {
        let mut drawing = blank();
        after(&mut drawing, " ");
        drawing.pick_up_stamp("Row", row.parse().unwrap());
        after(&mut drawing, keys_before);
        assert_eq!(drawing.message, "Row does not fit 4x3, so you are now on the open plane.");
        assert!(drawing.drawn().unwrap().boundless);
        assert_eq!(after(&mut drawing, keys_after), ".... .X.. ....");
        assert_eq!(drawing.drawn().unwrap().seed.edges(), Edges::Dead);
    }
}

#[test]
fn on_the_open_plane_the_view_stays_still_under_the_mouse_and_follows_the_arrows() {
    let mut drawing = blank();
    drawing.load(&Universe::new("XXX".parse().unwrap(), Edges::Open), true, Camera::default());
    let before = character_of(&drawing, 0, 0);
    click(&mut drawing, -9, -9);
    assert_eq!(character_of(&drawing, 0, 0), before);
    (0..100).for_each(|_| _ = press(&mut drawing, Key::Left));
    after(&mut drawing, " ");
    assert_eq!(character_of(&drawing, -9, -109).row, character_of(&drawing, -9, 0).row);
    assert_eq!(drawing.drawn().unwrap().seed.live_area().unwrap().size(), Size::new(112, 10));
}

#[test]
fn a_new_setting_reaches_the_history_too() {
    let mut drawing = blank();
    after(&mut drawing, " ");
    drawing.change_settings(Some(Edges::Wrap), "highlife".parse().ok());
    after(&mut drawing, "u");
    let seed = drawing.drawn().unwrap().seed;
    assert_eq!((seed.edges(), seed.rules().to_string()), (Edges::Wrap, "B36/S23".to_owned()));
}

#[test]
fn the_other_keys_are_requests() {
    let keys = [Key::Char('s'), Key::Char('p'), Key::Enter, Key::Escape];
    let expected =
        [EditorRequest::Save, EditorRequest::PickStamp, EditorRequest::Play, EditorRequest::Leave];
    assert_eq!(keys.map(|key| press(&mut blank(), key)), expected.map(Some));
}

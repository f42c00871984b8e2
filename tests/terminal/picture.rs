//! Colour, tiles, and the view that moves.

use std::collections::HashSet;

use vt100::Color;

use crate::window::{HOUR, MENU, REPLAY, Window};

const GOLD: [Color; 2] = [Color::Idx(220), Color::Idx(178)];

/// The colour of each pixel, row by row. A character is two pixels.
fn pixels(screen: &vt100::Screen) -> Vec<Vec<Color>> {
    let (rows, columns) = screen.size();
    let pixel = |y, x| {
        let cell = screen.cell(y / 2, x).unwrap();
        match (cell.contents(), y % 2) {
            ("█", _) | ("▀", 0) | ("▄", 1) => cell.fgcolor(),
            _ => cell.bgcolor(),
        }
    };
    (0..2 * rows.get()).map(|y| (0..columns.get()).map(|x| pixel(y, x)).collect()).collect()
}

fn gold_pixels(screen: &vt100::Screen) -> usize {
    pixels(screen).iter().flatten().filter(|colour| GOLD.contains(colour)).count()
}

fn cell_with(window: &Window, character: char, nth: usize) -> vt100::Cell {
    let (row, column) = window.places_of(character)[nth];
    window
        .screen()
        .cell((row - 1).try_into().unwrap(), (column - 1).try_into().unwrap())
        .unwrap()
        .clone()
}

#[test]
fn in_plain_life_the_live_cells_stand_out_unless_colour_is_off() {
    for (setting, has_colour) in [("", true), ("NO_COLOR=", true), ("NO_COLOR=1", false)] {
        let mut window = Window::shell(&format!("{setting} exec life {HOUR}"), 80, 24);
        window.expect(MENU).press("7\r").expect("e explain");
        // The heading and the seed's name have four of the letter too.
        let live = cell_with(&window, 'o', 4);
        let dead = cell_with(&window, '·', 0);
        let stands_out = live.bold() && live.fgcolor() != Color::Default && dead.dim();
        assert_eq!(stands_out, has_colour, "{setting}");
    }
}

#[test]
fn tiles_grow_with_the_window() {
    let mut window = Window::life("--projector");
    window.expect(MENU).press("7\r").expect("Paused");
    for (columns, rows, side) in [(160, 45, 3), (120, 30, 2), (200, 55, 4), (80, 24, 2)] {
        let is_block = |screen: &vt100::Screen| {
            gold_pixels(screen) == 4 * side * side && screen.contents().contains("q end")
        };
        window.resize(columns, rows).until("a block of four tiles", is_block);
    }
}

#[test]
fn the_newborn_and_the_dying_have_colours_of_their_own() {
    let colours = |window: &Window| {
        pixels(window.screen())
            .into_iter()
            .flatten()
            .map(|colour| format!("{colour:?}"))
            .collect::<HashSet<_>>()
    };
    let mut window = Window::shell("exec life --projector", 160, 45);
    let at_seed = colours(window.expect(MENU).press("8\r").expect("q end"));
    window
        .press("n")
        .expect("Generation 1 ")
        .until("one survivor", |screen| gold_pixels(screen) == 9);
    window.press("+").expect("100 ms");
    assert_eq!(colours(&window).difference(&at_seed).count(), 2, "the newborn, and the trace");
    window.press("e").expect("e close");
    assert!(!GOLD.contains(&cell_with(&window, 'y', 1).bgcolor()));
}

#[test]
fn settings_8_gets_ready_for_the_projector_in_one_step() {
    let mut window = Window::life("");
    window
        .expect("grows into a pulsar")
        .press("16\r")
        .expect("8  Projector")
        .press("8\r")
        .expect(MENU);
    assert!(!window.text().contains("grows into a pulsar"));
    window.press("7\r").expect("Paused").until("tiles", |screen| gold_pixels(screen) == 16);
    assert!(!window.text().contains("Settled"));
}

#[test]
fn keys_and_the_mouse_move_the_view_and_f_brings_it_back() {
    let mut window = Window::life("animate gosper-gun --endless --paused --style ascii");
    let automatic = window.expect("z/x zoom").places_of('o');
    assert!(window.reports_mouse());
    let drag = "\x1b[<0;20;10M\x1b[<32;50;12M";
    for keys in
        ["zz", "x", "h", "j", "k", "l", drag, "\x1b[<64;20;10M\x1b[<64;20;10M", "\x1b[<65;20;10M"]
    {
        window
            .press(keys)
            .press("g")
            .expect("Go to")
            .press("\r")
            .until("no question", |screen| !screen.contents().contains("Go to"));
        assert_ne!(window.places_of('o'), automatic, "{keys:?}");
        window
            .press("fg")
            .expect("Go to")
            .press("\r")
            .until("no question", |screen| !screen.contents().contains("Go to"));
        assert_eq!(window.places_of('o'), automatic, "{keys:?}");
    }
    assert!(window.press("q").finish().success());
}

#[test]
fn with_open_edges_a_preset_starts_in_its_window_and_the_keys_move_it() {
    let mut window = Window::life("--edges open --paused");
    window.expect(MENU).press("1\r").expect("z/x zoom");
    assert_eq!(window.places_of('·').len(), 400 - 5);
    window.press("g60\r").expect("Outside 5").press("jjjll");
    window.until("the glider", |screen| !screen.contents().contains("Outside"));
    assert!(!window.press("q").expect(REPLAY).reports_mouse());
}

/// The side of the largest square of one colour.
fn tile_side(screen: &vt100::Screen, colour: Color) -> usize {
    let widest = |row: Vec<Color>| row.split(|&pixel| pixel != colour).map(<[_]>::len).max();
    pixels(screen).into_iter().filter_map(widest).max().unwrap()
}

#[test]
fn the_explain_view_is_a_close_up_that_zooms_and_moves_on_the_assignments_board() {
    let mut window = Window::shell("exec life --projector", 120, 35);
    let run = pixels(window.expect(MENU).press("1\r").expect("all keys").screen());
    let opened = pixels(window.press("e").expect("e close   q end   ? all keys").screen());
    assert_eq!(tile_side(window.screen(), GOLD[0]), 11);
    assert!(window.reports_mouse());

    window.press("z").until("larger tiles", |screen| tile_side(screen, GOLD[0]) > 11);
    window
        .press("fxx")
        .until("smaller tiles", |screen| (1..11).contains(&tile_side(screen, GOLD[0])));
    for keys in ["hhhhh", "jjjjj", "kkkkk", "lllll", &"\x1b[A".repeat(9)] {
        window.press("f").until("the close-up", |screen| tile_side(screen, GOLD[0]) == 11);
        window.press(keys).until("no glider", |screen| gold_pixels(screen) < 100);
    }
    window.expect("Row 1, ").press("ee").until("the close-up", |screen| pixels(screen) == opened);
    window.press("e").until("the run's view", |screen| pixels(screen) == run);
}

#[test]
fn without_colour_the_close_up_says_everything_in_words() {
    let mut window = Window::shell("NO_COLOR=1 exec life --projector", 120, 35);
    window
        .expect(MENU)
        .press("9\r")
        .expect("Paused")
        .press("ez")
        .expect("4 crowded")
        .expect("3 survives");
    window.press("n").expect("3 born");
    assert!(!window.text().contains(['+', '-']));
}

#[test]
fn a_drawing_is_played_in_the_view_that_it_was_drawn_in_until_it_outgrows_that() {
    let mut window = Window::shell("exec life --projector --edges open", 120, 35);
    window.expect(MENU).press("15\r").expect("s save").press("zzp4\r9\r").expect("t turn");
    window.press(" ").expect("Population 5").expect("s save");
    let side = tile_side(window.screen(), GOLD[0]);
    assert!(side > 3);
    window.press("\r").expect("Your drawing").expect("all keys");
    assert_eq!(tile_side(window.screen(), GOLD[0]), side);
    window.press("g60\r").expect("Generation 60 ");
    window.until("the automatic view", |screen| (1..side).contains(&tile_side(screen, GOLD[0])));
}

#[test]
fn the_heading_the_board_and_the_lines_below_share_one_left_edge() {
    for (columns, rows) in [(80, 24), (120, 35), (200, 55)] {
        let mut window = Window::shell("exec life --paused --delay 0", columns, rows);
        window.expect(MENU);
        for (keys, last) in
            [("2\r", "keys"), ("c1\r", "c close"), ("c ", REPLAY), ("1\r15\r", "back  ? keys")]
        {
            window.press(keys).expect(last).until("one left edge", |screen| {
                let lines = screen.rows(0, columns).filter(|line| !line.trim().is_empty());
                // Rulers have their numbers to the right of the edge.
                let unruled = lines.filter(|line| !line.trim_start().starts_with(char::is_numeric));
                let edges: HashSet<usize> =
                    unruled.map(|line| line.len() - line.trim_start().len()).collect();
                edges.len() == 1
            });
        }
    }
}

#[test]
fn a_question_mark_lists_every_key() {
    let mut window = Window::life(HOUR);
    window.expect(MENU).press("1\r").expect("? keys").press("?").expect("Go to a generation");
    window.expect("Any key goes back").press("q").expect("Space pause");
}

#[test]
fn any_key_ends_a_long_wait() {
    let mut window = Window::life("animate glider --edges wrap --endless --paused");
    window.expect("Paused").press("g999999999999\r").expect("On the way").press("q");
    window.until("a pause", |screen| !screen.contents().contains("On the way"));
    assert!(window.expect("Paused").press("q").finish().success());
}

#[test]
fn tiles_on_the_assignments_board_can_be_zoomed() {
    let mut window = Window::life("--projector");
    window.expect(MENU).press("7\r").until("four tiles", |screen| gold_pixels(screen) == 16);
    window.press("zz").until("larger tiles", |screen| gold_pixels(screen) > 16);
    window.press("f").until("the whole board", |screen| gold_pixels(screen) == 16);
}

#[test]
fn compared_tiles_keep_their_size_at_80_by_24() {
    let mut window = Window::life("--projector");
    window.expect(MENU).press("7\r").expect("Paused").press("c1\r").expect("c close");
    assert_eq!(gold_pixels(window.screen()), 2 * 16);
}

#[test]
fn the_explain_view_shows_the_whole_gosper_gun_at_120_by_35() {
    let mut window = Window::shell("exec life animate gosper-gun --projector --explain", 120, 35);
    let text = window.expect("all keys").text();
    let live_cells = ["S2", "S3", "L0", "L1", "C4", "C5"].map(|label| text.matches(label).count());
    assert_eq!(live_cells.iter().sum::<usize>(), 36, "{text}");
}

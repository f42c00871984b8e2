use life::{Edges, Position, Size, StopOn};

use super::*;
use crate::seeds::{BOARD, catalogue};
use crate::ui::terminal::Key;
use crate::ui::view::picture::Scale;
use crate::ui::view::{Font, Look, Style, as_text};

const WINDOW: Size = Size::new(80, 24);
const PROJECTOR: Size = Size::new(120, 35);

pub fn setup(name: &str, edges: Edges, length: Length) -> Setup {
    let board = catalogue::find(name).unwrap().pattern();
    let size = board.area().union(BOARD.into()).size();
    Setup {
        name: name.to_owned(),
        seed: Universe::new(board.centred(size).unwrap(), edges),
        length,
        look: Look::of(Style::Classic),
        boundless: edges == Edges::Open,
        pace: Pace::new(None, 200),
        starts_paused: false,
        starts_explaining: false,
        context: Context::Menu,
        remark: None,
        camera: Camera::default(),
        undrawn: None,
    }
}

fn player(name: &str, edges: Edges, length: Length) -> Player {
    let mut player = Player::new(setup(name, edges, length));
    player.prepare_for_screen(WINDOW);
    player
}

fn preset(name: &str) -> Player {
    player(
        name,
        Edges::Dead,
        Length::ByStopRules { stop_on: Some(StopOn::Board), limit: Some(100) },
    )
}

fn press(player: &mut Player, keys: impl IntoIterator<Item = Key>) -> (u64, Status) {
    for key in keys {
        player.press(key, WINDOW);
        while player.is_fast_forwarding() {
            player.advance();
        }
    }
    (player.timeline.now().generation(), player.status)
}

fn typed(letters: &str) -> Vec<Key> {
    let key = |letter| match letter {
        '\r' => Key::Enter,
        '\x1b' => Key::Escape,
        '\x7f' => Key::Backspace,
        _ => Key::Char(letter),
    };
    letters.chars().map(key).collect()
}

fn play_out(player: &mut Player, most: u64) -> u64 {
    while player.status == Status::Playing && player.timeline.now().generation() < most {
        player.advance();
    }
    player.timeline.now().generation()
}

fn screen(player: &Player) -> String {
    as_text(&player.view(WINDOW))
}

#[test]
fn every_key_does_its_job() {
    use Status::{Paused, Playing, Stopped};
    for (keys, expected) in [
        (typed(" "), (0, Paused)),
        (typed("  "), (0, Playing)),
        (typed("nNnb"), (2, Paused)),
        (vec![Key::Right, Key::PageDown, Key::Right, Key::Left], (2, Paused)),
        (vec![Key::Right, Key::PageUp, Key::PageUp], (0, Paused)),
        (typed("nnn r"), (0, Paused)),
        (vec![Key::Right, Key::Home], (0, Paused)),
        (typed("+-?qszxhf"), (0, Playing)),
        (typed("g12\r"), (12, Paused)),
        (typed("g30\rg1x8\x7f6\r"), (16, Paused)),
        (typed("g12\x1b"), (0, Playing)),
        (typed("g\r"), (0, Playing)),
        (typed("g99999999999999999999999\r"), (44, Paused)),
        (typed("g44\rn"), (44, Stopped)),
        (vec![Key::Char('e'), Key::Right, Key::PageDown], (1, Paused)),
        (typed("e "), (0, Playing)),
        (typed("nq"), (1, Stopped)),
        (vec![Key::Escape], (0, Stopped)),
    ] {
        assert_eq!(press(&mut preset("glider"), keys.clone()), expected, "{keys:?}");
    }
}

#[test]
fn the_speed_and_what_space_does_are_shown() {
    let mut player = preset("glider");
    for (keys, words) in
        [("+", "100 ms"), ("--", "500 ms"), ("", "Space pause"), (" ", "Space resume")]
    {
        press(&mut player, typed(keys));
        assert!(screen(&player).contains(words), "{words}");
    }
}

#[test]
fn a_stopped_run_reopens_and_stops_in_the_same_place() {
    let mut player = preset("small-exploder");
    assert_eq!(play_out(&mut player, 999), 25);
    assert!(screen(&player).contains("Settled since generation 16: 4 beehives."));
    assert_eq!(press(&mut player, [Key::Left; 10]), (15, Status::Paused));
    assert!(!screen(&player).contains("Settled"));
    assert_eq!(press(&mut player, [Key::Right; 10]), (25, Status::Stopped));
}

#[test]
fn a_library_pattern_runs_until_a_little_after_it_has_settled() {
    for (name, last) in [
        ("beehive", 10),
        ("pentadecathlon", 45),
        ("diehard", 140),
        ("r-pentomino", 1163),
        ("gosper-gun", 2000),
    ] {
        assert_eq!(
            play_out(&mut player(name, Edges::Open, Length::UntilSettled), 2000),
            last,
            "{name}"
        );
    }
}

#[test]
fn the_view_follows_a_spaceship() {
    let mut ship = player("lightweight-spaceship", Edges::Open, Length::UntilSettled);
    while ship.status == Status::Playing {
        ship.advance();
        assert!(!screen(&ship).contains("Outside"));
    }
}

#[test]
fn going_past_the_stop_says_so_and_a_key_ends_a_long_wait() {
    let mut glider = preset("glider");
    press(&mut glider, typed("g500\r"));
    assert!(screen(&glider).contains("Paused. The run stops here, at generation 44, before 500."));

    let mut gun = player("gosper-gun", Edges::Open, Length::UntilSettled);
    typed("g999999\r").into_iter().for_each(|key| _ = gun.press(key, WINDOW));
    (0..7).for_each(|_| gun.advance());
    assert!(screen(&gun).contains("On the way to generation 999999"));
    assert_eq!(press(&mut gun, typed("q")), (7, Status::Paused));
}

#[test]
fn the_panel_says_only_what_there_is_to_say() {
    let mut glider = preset("glider");
    press(&mut glider, typed("nnnn"));
    let panel: Vec<String> = screen(&glider)
        .lines()
        .filter_map(|line| Some(line.split_once("·  ")?.1.to_owned()))
        .collect();
    assert_eq!(
        panel,
        ["glider", "Births  2", "Deaths  2", "spaceship, period 4", "moving down-right"]
    );
    press(&mut glider, typed("g44\rn"));
    assert_eq!(screen(&glider).matches("still life").count(), 1);
    assert!(!screen(&glider).contains("Repeats"));
}

#[test]
fn explain_marks_all_four_rules_without_colour() {
    let seed = Universe::new(".XX....\nXX.....\n.X...X.\n.......".parse().unwrap(), Edges::Dead);
    let mut player = Player::new(Setup { seed, ..preset("block").setup });
    press(
        &mut player,
        [Key::Char('e'), Key::Down, Key::Down, Key::Right, Key::Right, Key::Right, Key::Right],
    );
    let expected = "
Generation 0  Population 6  Live neighbours of each cell
    1  2  3  4  5  6  7
 1 b3 S3 S2  1  ·  ·  ·  L lonely
 2 S3 C4  4  1  1  1  1     0 or 1: dies
 3 b3 S2  2  ·  1[L0] 1  S survives
 4  1  1  1  ·  1  1  1     2 or 3: lives
                         C crowded
                            4 to 8: dies
                         b born
                            dead, with 3
                         any other:
                            stays dead
Row 3, column 6 is alive with 0
neighbours: it dies of loneliness.
Arrows move  e close  ? keys";
    assert_eq!(as_text(&player.view(Size::new(41, 15))), expected);
}

fn in_tiles(player: Player) -> Player {
    let look = Look::of(Style::Blocks).on_terminal(Font::Full, true);
    Player::new(Setup { look, ..player.setup })
}

#[test]
fn the_end_of_a_run_tells_each_fact_once() {
    for (name, told) in [
        ("block", "Stopped: the same population 10 times in a row; still life."),
        ("blinker", "Stopped: reached generation 100; oscillator, period 2."),
        (
            "z-hexomino",
            "Stopped: the same population 10 times in a row; died out.\nEmpty since generation 45.",
        ),
    ] {
        let mut player = preset(name);
        play_out(&mut player, 999);
        let screen = screen(&player);
        assert_eq!(
            screen.lines().skip(22).map(str::trim).collect::<Vec<_>>().join("\n").trim(),
            told
        );
        assert!(!screen.contains("Repeats"));
    }
}

#[test]
fn a_census_that_is_too_long_says_how_many_kinds_it_leaves_out() {
    let mut player = player("r-pentomino", Edges::Open, Length::UntilSettled);
    play_out(&mut player, 9999);
    let told = "Settled since generation 1103: 8 blocks, 6 gliders, 4 beehives and 4 more kinds.";
    assert!(screen(&player).ends_with(told), "{}", screen(&player));
    assert!(as_text(&player.view(PROJECTOR)).ends_with("1 loaf, 1 ship."));
}

#[test]
fn the_panel_is_hidden_before_cells_become_dots() {
    let long_life = || player("r-pentomino", Edges::Open, Length::UntilSettled);
    for mut player in [long_life(), in_tiles(long_life())] {
        assert!(as_text(&player.view(PROJECTOR)).contains("On the open plane"));
        press(&mut player, typed("g1103\r"));
        assert_eq!(player.viewport(PROJECTOR).scale, Scale::Tiles(1));
    }
}

#[test]
fn the_close_up_holds_every_cell_that_can_change_and_stays_still_while_it_can() {
    let mut glider = in_tiles(preset("glider"));
    glider.press(Key::Char('e'), PROJECTOR);
    let opened = glider.viewport(PROJECTOR);
    assert_eq!(opened.scale, Scale::Tiles(12));
    for _ in 0..43 {
        glider.press(Key::Char('n'), PROJECTOR);
        let view = glider.viewport(PROJECTOR);
        let board = glider.universe().frame();
        let mut around = glider.universe().live_cells().flat_map(Position::neighbours);
        assert!(around.all(|cell| view.shown.contains(cell) || !board.contains(cell)));
        assert_eq!(view.scale, opened.scale);
    }

    let mut beacon = in_tiles(preset("beacon"));
    let views = typed("enn").into_iter().map(|key| {
        beacon.press(key, PROJECTOR);
        beacon.viewport(PROJECTOR)
    });
    assert!(views.collect::<Vec<_>>().windows(2).all(|pair| pair[0] == pair[1]));
}

#[test]
fn letters_explain_the_whole_board_whatever_is_pressed() {
    let mut glider = preset("glider");
    press(&mut glider, typed("ezzhj"));
    assert_eq!(glider.viewport(WINDOW).shown, BOARD.into());
}

#[test]
fn no_key_breaks_a_screen_in_any_window() {
    let keys = typed("nzzzzzzzzzzzzhjexxxxxxxxxxxxxxxxxxxxklfzzef?ng");
    let mouse =
        [Key::Click, Key::Drag, Key::WheelUp, Key::WheelDown].map(|key| key(Position::new(2, 300)));
    for (width, height) in [(1, 1), (3, 4), (22, 3), (39, 15), (5, 60), (60, 12), (130, 31)] {
        for style in [Style::Classic, Style::Ascii, Style::Blocks] {
            for setup in
                [preset("glider").setup, player("acorn", Edges::Open, Length::UntilSettled).setup]
            {
                let mut player = Player::new(Setup { look: Look::of(style), ..setup });
                for is_comparing in [false, true] {
                    if is_comparing {
                        player = Player::new(player.setup);
                        let wrapped =
                            SecondBoard::with_other_edges(&player.setup.seed, Edges::Wrap);
                        player.compare_with(wrapped);
                    }
                    for &key in mouse.iter().chain(&keys) {
                        player.press(key, Size { width, height });
                        assert!(!player.view(Size { width, height }).is_empty());
                    }
                }
            }
        }
    }
}

use life::StopOn;

use super::*;
use crate::seeds::catalogue;
use crate::ui::terminal::Key;
use crate::ui::view::Style;

fn player(name: &str, edges: Edges, length: Length) -> Player {
    let board = catalogue::find(name).unwrap().pattern();
    let size = board.area().union(BOARD.into()).size();
    let mut player = Player::new(Show {
        name: name.to_owned(),
        seed: Universe::new(board.centred(size.width, size.height).unwrap(), edges),
        length,
        look: Look::of(Style::Classic),
        fit: if edges == Edges::Open { Fit::Filling } else { Fit::Spaced },
        pace: Pace::new(None, 200),
        starts_paused: false,
        can_reopen: true,
        remark: None,
    });
    player.watch_for_settling();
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
        Action::of(key, player.is_explaining()).and_then(|action| player.update(action));
    }
    (player.timeline.now().generation(), player.status())
}

fn typed(letters: &str) -> Vec<Key> {
    letters.chars().map(Key::Char).collect()
}

fn play_out(player: &mut Player, most: u64) -> u64 {
    while player.status() == Status::Playing && player.timeline.now().generation() < most {
        player.update(Action::Tick);
    }
    player.timeline.now().generation()
}

fn screen(player: &Player) -> String {
    player.view(Size::new(80, 24)).iter().map(|line| format!("{line}\n")).collect()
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
        (typed("+-?"), (0, Playing)),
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
fn the_view_follows_a_spaceship_and_stays_with_a_gun() {
    let mut ship = player("lightweight-spaceship", Edges::Open, Length::UntilSettled);
    let mut gun = player("gosper-gun", Edges::Open, Length::UntilSettled);
    while ship.status() == Status::Playing {
        ship.update(Action::Tick);
        assert!(screen(&ship).contains("Outside 0"));
    }
    play_out(&mut gun, 900);
    assert!(Size::new(50, 30).holds(gun.timeline.now().stage.size()));
}

#[test]
fn the_editor_gets_the_generation_shown_unless_it_is_too_large() {
    let mut glider = player("glider", Edges::Open, Length::UntilSettled);
    play_out(&mut glider, 56);
    assert_eq!(glider.update(Action::Draw).unwrap().cropped().to_string(), ".X.\n..X\nXXX\n");

    let mut gun = player("gosper-gun", Edges::Open, Length::UntilSettled);
    assert_eq!(gun.update(Action::Draw), None);
    assert!(screen(&gun).contains("These cells span 36x9, and the editor has only 20x20."));
}

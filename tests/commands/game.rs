use crate::{assert_has, folder_with, frames, life, life_in};

const REPLAY: &str = "Choose another configuration? (1 = yes, 2 = no)\n";

#[test]
fn every_preset_stops_at_its_generation() {
    // Number, last generation, last population, last generation with --stop-on count, verdict.
    let presets = [
        (1, 44, 4, 10, "; still life"),
        (2, 25, 24, 24, "; still life"),
        (3, 100, 72, 100, "; oscillator, period 3"),
        (4, 100, 22, 100, "; oscillator, period 15"),
        (5, 60, 4, 26, "; still life"),
        (6, 100, 18, 100, "; oscillator, period 14"),
        (7, 10, 4, 10, "; still life"),
        (8, 100, 3, 10, "; oscillator, period 2"),
        (9, 100, 8, 100, "; oscillator, period 2"),
        (10, 100, 56, 100, "; oscillator, period 3"),
        (11, 100, 10, 100, ""),
        (12, 54, 0, 54, "; died out"),
    ];
    for (number, last, population, last_on_count, verdict) in presets {
        let ran = life("", format!("{number}\n2\n"));
        let played = frames(&ran.out);
        assert_eq!((ran.status, played.len()), (0, last + 1));
        assert_eq!(played[last].0, format!("Generation {last}  Population {population}"));
        assert_eq!(played[last].1.matches('o').count(), population);
        let stopped = ran.out.lines().find(|line| line.starts_with("Stopped")).unwrap();
        let reason = if last == 100 {
            "reached generation 100"
        } else {
            "the same population 10 times in a row"
        };
        assert_eq!(stopped, format!("Stopped: {reason}{verdict}."));
        assert!(ran.out.ends_with(REPLAY));
        assert_eq!(
            frames(&life("--stop-on count", format!("{number}\n2\n")).out).len(),
            last_on_count + 1
        );
    }
}

#[test]
fn a_frame_is_twenty_rows_of_twenty_spaced_cells() {
    let out = life("", "7\n2\n").out;
    let empty = ["·"; 20].join(" ");
    let block = format!("{0}o o {0}", "· ".repeat(9));
    let rows: Vec<&str> =
        (0..20).map(|row| if row == 9 || row == 10 { block.trim_end() } else { &empty }).collect();
    assert_eq!(frames(&out)[0].1, rows.join("\n"));
}

#[test]
fn each_bad_answer_gets_one_message_and_the_same_prompt() {
    let long = "9".repeat(40);
    let longer = "0".repeat(200_000);
    let texts =
        ["a", "?", "+1", "-1", "1.0", "1 2", "1a", "", " ", "20", "１", "1\0", &long, &longer];
    for bad in texts.map(str::as_bytes).into_iter().chain([&b"\xff\xfe1"[..]]) {
        let ran = life("", [bad, b"\n  7 \r\n", bad, b"\n0\n2"].concat());
        assert_eq!((ran.status, frames(&ran.out).len()), (0, 11));
        assert_eq!(
            ran.err,
            format!("Please enter a number from 0 to 19.\n{}", "Please enter 1 or 2.\n".repeat(2))
        );
        assert_eq!(
            (ran.out.matches("(0 to 19):\n").count(), ran.out.matches(REPLAY).count()),
            (2, 3)
        );
    }
}

#[test]
fn one_replays_and_zero_or_the_end_of_input_quits() {
    for (answers, runs, menus) in
        [("", 0, 1), ("0\n7\n", 0, 1), ("7\n", 1, 1), ("7\n1\n7\n1\n0\n", 2, 3)]
    {
        let ran = life("", answers);
        assert_eq!(
            (ran.status, ran.out.matches("Stopped").count(), ran.out.matches("Quit").count()),
            (0, runs, menus)
        );
    }
}

#[test]
fn a_random_seed_comes_back_by_its_number() {
    let first = life("", "13\n2\n").out;
    let number = first.lines().find_map(|line| line.strip_prefix("Playing: Random seed ")).unwrap();
    assert_eq!(life(&format!("--random-seed {number}"), "13\n2\n").out, first);
}

#[test]
fn random_seed_42_never_changes() {
    let out = life("--random-seed 42", "13\n2\n").out;
    let (heading, rows) = frames(&out)[0];
    assert_eq!(heading, "Generation 0  Population 139");
    assert_eq!(rows.lines().next(), Some("· o · · o · · o o · · o o · · · · · · ·"));
    assert_eq!(rows.lines().last(), Some("o · · o o o · o o · o · o · · o · o o ·"));
}

#[test]
fn settings_do_what_the_flags_do_and_last() {
    let by_menu = life("", "16\n2\n2\n3\n2\n4\n2\n0\n5\n1\n5\n2\n").out;
    let by_flags = life("--edges wrap --stop-on count --style ascii", "5\n1\n5\n2\n").out;
    assert_eq!(frames(&by_menu), frames(&by_flags));
    assert_eq!((frames(&by_menu).len(), by_menu.is_ascii()), (202, true));
    assert_has(&by_menu, "spaceship, period 4");
}

#[test]
fn open_edges_let_the_glider_leave_the_window() {
    let out = life("--edges open", "1\n2\n").out;
    let (heading, rows) = frames(&out)[100];
    assert_eq!((heading, rows.contains('o')), ("Generation 100  Population 5", false));
}

#[test]
fn a_file_is_opened_by_number_and_a_bad_one_returns_to_the_menu() {
    let folder = folder_with(&[
        ("seed-10.txt", "X?.\nX.."),
        ("seed-2.rle", "2o$2o!"),
        ("wide.rle", "21o!"),
        ("notes.md", ""),
    ]);
    let ran = life_in(folder.path(), "", "14\n2\n15\n14\n1\n2\n");
    assert_has(&ran.out, " 1  seed-2.rle\n 2  seed-10.txt\n 3  wide.rle\n 0  Back\n");
    assert_eq!(frames(&ran.out), frames(&life("", "7\n2\n").out));
    for part in ["seed-10.txt: line 1, column 2", "life animate", "needs a terminal"] {
        assert_has(&ran.err, part);
    }
}

#[test]
fn a_file_that_does_not_fit_the_board_gives_the_frames_of_animate() {
    let grid = format!("X{0}X\nX{0}X\nX{0}X\n", ".".repeat(25));
    for (name, text, edges) in
        [("a.rle", "21o!", ""), ("a.txt", &grid, ""), ("a.txt", &grid, "--edges wrap")]
    {
        let folder = folder_with(&[(name, text)]);
        let animated = life_in(folder.path(), &format!("animate {name} {edges}"), "").out;
        assert!(
            life_in(folder.path(), edges, "14\n1\n2\n").out.contains(&animated),
            "{name} {edges}"
        );
    }
}

#[test]
fn in_a_pipe_the_projector_only_changes_the_style() {
    let blocks = life("--style blocks", "1\n2\n").out;
    assert_eq!(frames(&life("--projector", "1\n2\n").out), frames(&blocks));
    assert_eq!(frames(&life("", "16\n8\n1\n2\n").out), frames(&blocks));
    assert_eq!(life("animate glider --paused", "").out, life("animate glider", "").out);
}

#[test]
fn a_long_list_of_files_has_pages() {
    let names: Vec<String> = (1..=20).map(|number| format!("{number}.txt")).collect();
    let folder =
        folder_with(&names.iter().map(|name| (name.as_str(), "XX\nXX")).collect::<Vec<_>>());
    let out = life(&format!("--patterns {}", folder.path().display()), "14\n21\n20\n2\n").out;
    assert_has(&out, "15  15.txt\n21  Next page\n");
    assert_has(&out, "(page 2 of 2)\n\n16  16.txt\n");
    assert_has(&out, "Playing: 20.txt\n\nGeneration 0");
}

#[test]
fn play_again_takes_the_settings_as_they_are_now() {
    let ran = life("", "17\n1\n1\n16\n2\n2\n5\n2\n0\n17\n2\n");
    assert_has(&ran.err, "Nothing has been played yet");
    assert_eq!(frames(&ran.out)[45..], frames(&life("--edges wrap --rule highlife", "1\n2\n").out));
}

#[test]
fn a_rule_of_ones_own_and_a_random_number_are_typed_as_digits() {
    let by_menu = life("", "16\n5\n7\n0\n23\n7\n34\n340\n7\n42\n6\n1\n0\n13\n2\n").out;
    assert_has(&by_menu, "The rule is unchanged.");
    assert_eq!(frames(&by_menu), frames(&life("--rule B34/S034 --random-seed 42", "13\n2\n").out));
}

#[test]
fn a_library_pattern_gets_the_open_plane_only_if_it_needs_room() {
    for (options, answers, playing, generations) in [
        ("", "1\n2", "Beehive", 10),
        ("", "3\n1", "Glider, on the open plane", 60),
        ("--edges wrap", "3\n1", "Glider", 60),
        ("--edges wrap", "4\n6", "B-heptomino, on the open plane", 148 + 60),
    ] {
        let out = life(options, format!("18\n{answers}\n1\n17\n2\n")).out;
        assert_eq!(out.matches(&format!("Playing: {playing}\n")).count(), 2, "{playing}");
        assert_eq!(frames(&out).len(), 2 * (generations + 1), "{playing}");
    }
}

#[test]
fn a_file_keeps_its_edges_size_and_rule_until_a_setting_is_changed() {
    let folder = folder_with(&[("a.rle", "x = 3, y = 3, rule = B3/S2:T24,6\nbo$2bo$3o!")]);
    let played = |arguments, answers| life_in(folder.path(), arguments, answers).out;
    let own = played("animate a.rle", "");
    assert_eq!(frames(&played("", "16\n5\n2\n0\n14\n1\n2\n")), frames(&own));
    let highlife = played("animate a.rle --rule highlife", "");
    assert_eq!(frames(&played("--rule highlife", "14\n1\n2\n")), frames(&highlife));
    assert!(frames(&played("", "14\n1\n1\n16\n5\n2\n0\n17\n2\n")).ends_with(&frames(&highlife)));
}

#[test]
fn the_quiz_covers_every_rule_and_keeps_the_score() {
    let taken =
        |answers: &str| life("--random-seed 7", format!("19\n1\n1\n1\n1\n{answers}0\n0\n")).out;
    let out = taken(&"5\n".repeat(10));
    assert_has(&out, "A dead cell with 3 live neighbours is born.");
    assert_has(&out, "Your score: 2 of 10");
    assert_eq!(out.matches(" was wrong.").count(), 8);

    // Work the answers out from the pictures.
    let answer = |page: &str| {
        let picture: String =
            page.lines().skip(2).take(3).flat_map(|line| line.chars().take(7)).collect();
        match (picture.contains("[o]"), picture.matches('o').count()) {
            (true, 1 | 2) => "1\n",
            (true, 3 | 4) => "2\n",
            (true, _) => "3\n",
            (false, 3) => "4\n",
            (false, _) => "5\n",
        }
    };
    let answers: String = out.split("Question ").skip(1).step_by(2).map(answer).collect();
    assert!("12345".chars().all(|number| answers.contains(number)));
    assert_has(&taken(&answers), "Your score: 10 of 10");
}

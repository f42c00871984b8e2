//! Finding the boards in an output, however it is printed.

use std::fs;

use super::marks;
use crate::student::{BLANK_HABITS, HABITS, NUMBERED, PLAIN, play, print, repaint, rows, seed};
use crate::{assert_has, folder_with, life, life_in};

#[test]
fn boards_are_found_whatever_the_printing_habit() {
    let probe = seed("probe-20");
    let glider = seed("glider");
    for (index, &habit) in HABITS.iter().chain(BLANK_HABITS).enumerate() {
        let replayed = print(&play(&glider, "", 12), habit) + &print(&play(&probe, "", 4), habit);
        let out = life("check -", replayed).out;
        assert!(out.starts_with("-: right (16 steps verified in 2 runs)"), "habit {index}: {out}");
        assert_eq!(
            marks("", print(&play(&probe, "wrap", 4), habit)),
            "wrong wrap",
            "habit {index}"
        );
    }
}

#[test]
fn a_right_output_is_never_wrong_wherever_it_is_cut_off() {
    let grids = play(&seed("probe"), "", 2);
    // The last habit prints nothing that could tell a missing row from an empty one.
    for (index, &habit) in HABITS.iter().chain(&BLANK_HABITS[..3]).enumerate() {
        let folder = folder_with(&[]);
        let whole = print(&grids, habit).repeat(2);
        for end in (0..whole.len()).step_by(whole.len() / 50) {
            fs::write(folder.path().join(end.to_string()), &whole.as_bytes()[..end]).unwrap();
        }
        let out = life_in(folder.path(), "check --size 12x9 .", "").out;
        let accused = out.lines().find(|line| line.contains(": wrong"));
        assert!(accused.is_none() && out.contains(": right"), "habit {index}: {accused:?}");
    }
}

#[test]
fn windows_encodings_are_read() {
    let text = print(&play(&seed("glider"), "", 2), NUMBERED).replace('\n', "\r\n");
    let one_byte =
        |dot: u8| text.chars().map(|c| if c == '·' { dot } else { c as u8 }).collect::<Vec<u8>>();
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [one_byte(0xfa), one_byte(0xb7), utf16] {
        assert_eq!(marks("", bytes), "right");
    }
}

#[test]
fn what_cannot_be_verified_is_unreadable_with_its_cause() {
    let glider = play(&seed("glider"), "", 3);
    let whole = print(&glider, PLAIN);
    for (output, cause) in [
        (String::new(), "it is empty"),
        ("\x7fELF\0\0".to_owned(), "not text"),
        ("Segmentation fault...\n".to_owned(), "no step to verify"),
        (print(&glider[..1], PLAIN), "no step to verify"),
        (print(&[glider[0].clone(), glider[0].clone()], PLAIN), "no step to verify"),
        (PLAIN(0, &glider[0]).replace('X', ".").repeat(3), "no board with a live cell"),
        (whole.replacen("..XX..", "..X?..", 1), "broken row"),
        (whole.clone() + "Here is more\n" + &PLAIN(0, &seed("pulsar")), "may start a new run"),
    ] {
        assert_eq!(marks("", &output), "unreadable", "{cause}");
        assert_has(&life("check -", &output).out, cause);
    }
}

#[test]
fn a_cut_off_output_is_judged_on_its_whole_boards() {
    let cut = |name, last| {
        let text: String = play(&seed(name), "", last).iter().map(|grid| PLAIN(0, grid)).collect();
        text[..text.len() - 100].to_owned()
    };
    assert_has(&life("check -", cut("glider", 5)).out, "right (4 steps verified)");
    assert_has(&life("check -", cut("glider", 5)).out, "cut off");
    assert_eq!(marks("--assignment", cut("glider", 30)), "unreadable");
    assert_eq!(marks("--assignment", cut("glider", 60)), "wrong stops-late");
}

#[test]
fn boards_that_are_not_steps_are_accounted_for() {
    let grids = play(&seed("r-pentomino"), "", 40);
    let at =
        |generations: &[usize]| generations.iter().map(|&n| grids[n].clone()).collect::<Vec<_>>();
    let mut set_up = vec![vec![vec![false; 20]; 20]];
    for (row, column) in
        (0..400).map(|cell| (cell / 20, cell % 20)).filter(|&(row, column)| grids[0][row][column])
    {
        set_up.push(set_up[set_up.len() - 1].clone());
        set_up.last_mut().unwrap()[row][column] = true;
    }
    let pairs = |n: usize, grid: &_| format!("{}:\n{}", ["Current", "Next"][n % 2], PLAIN(0, grid));
    let in_pairs: String =
        at(&[0, 1, 1, 2, 2, 3]).iter().enumerate().map(|(n, grid)| pairs(n, grid)).collect();
    let small = print(&play(&seed("probe"), "", 2), PLAIN);
    for (options, output, verified) in [
        ("", print(&at(&[0, 0, 1, 2, 3, 3]), PLAIN), "3 steps"),
        ("", print(&[set_up, at(&[0, 1, 2])].concat(), PLAIN), "2 steps"),
        ("", in_pairs, "3 steps"),
        ("", print(&at(&[0, 10, 20, 30]), PLAIN), "3 steps"),
        ("", [0, 5, 40].map(|n| NUMBERED(n, &grids[n])).concat(), "2 steps"),
        ("--seed r-pentomino", print(&at(&[37]), PLAIN), "1 step"),
        ("", print(&at(&[0, 1, 2]), PLAIN) + &small, "4 steps verified in 2 runs"),
        ("", repaint(&grids, "[]", "  "), "40 steps"),
        ("", repaint(&grids, "o", "."), "40 steps"),
        ("", life("animate r-pentomino -n 9 --style blocks", "").out, "9 steps"),
    ] {
        assert_has(
            &life(&format!("check {options} -"), &output).out,
            &format!("-: right ({verified}"),
        );
    }
    assert_eq!(marks("", print(&at(&[0, 1, 2, 2, 3, 4]), PLAIN)), "wrong");
    assert_eq!(
        marks("", repaint(&play(&seed("probe-20"), "in-place", 9), "#", " ")),
        "wrong in-place"
    );
}

#[test]
fn a_board_that_fills_up_is_not_taken_for_a_frame() {
    let mut grids = play(&seed("glider"), "", 2);
    grids.push(vec![vec![true; 20]; 20]);
    assert_eq!(marks("", print(&grids, |_, grid| rows(grid, "#", ".", "", "") + "\n")), "wrong");
}

#[test]
fn newborn_and_dying_cells_may_have_symbols_of_their_own() {
    let grids = play(&seed("probe"), "", 4);
    let mut output = rows(&grids[0], "O ", ". ", "", "");
    for pair in grids.windows(2) {
        output += "\n";
        for (before, now) in pair[0].iter().zip(&pair[1]) {
            let cells =
                before.iter().zip(now).map(|(&was, &is)| 2 * usize::from(was) + usize::from(is));
            output.extend(cells.map(|cell| [". ", "+ ", "x ", "O "][cell]).chain(["\n"]));
        }
    }
    assert_eq!(marks("", output), "right");
}

#[test]
fn a_program_may_save_and_restore_the_cursor_with_either_pair_of_codes() {
    for (save, restore) in [("\x1b[s", "\x1b[u"), ("\x1b7", "\x1b8")] {
        for (mistake, result) in [("", "right"), ("in-place", "wrong in-place")] {
            let mut output = format!("Life\n{save}");
            for grid in play(&seed("probe-20"), mistake, 9) {
                output += restore;
                output += &rows(&grid, "o", ".", "", "").replace('\n', "\x1b[1E");
            }
            assert_eq!(marks("", output), result, "{save:?}");
        }
    }
}

#[test]
fn the_byte_0_is_a_blank() {
    let output = |mistake| {
        let grids = play(&seed("probe-20"), mistake, 4);
        print(&grids, |n, grid| format!("Generation {n}\n{}", rows(grid, "o", "\0", "", "")))
    };
    assert_eq!(marks("", output("")), "right");
    assert_eq!(marks("", output("in-place")), "wrong in-place");
}

#[test]
fn single_bytes_of_the_windows_console_are_cells() {
    let grids = play(&seed("probe-20"), "", 4);
    let printed = print(&grids, |_, grid| rows(grid, "%", "~", "", "") + "\n");
    for text in [printed, repaint(&grids, "%", "~")] {
        let to_console = |byte| match byte {
            b'%' => 219,
            b'~' => 176,
            other => other,
        };
        assert_eq!(marks("", text.bytes().map(to_console).collect::<Vec<u8>>()), "right");
    }
}

#[test]
fn an_output_past_a_limit_is_refused_and_the_limit_is_named() {
    assert_has(&life("check -", "X.\n".repeat(6 << 20)).out, "the limit of 16 MiB");
    // A form feed clears the screen, which ends a line too.
    for line in ["X.\n", "X.\x0c"] {
        assert_has(&life("check -", line.repeat(1_000_001)).out, "more than 1000000 lines");
    }
}

use std::fs::{self, File};

use crate::student::{
    BLANK_HABITS, Grid, HABITS, NUMBERED, PLAIN, play, print, repaint, rows, seed,
};
use crate::{assert_has, folder_with, life, life_in};

const MISTAKES: [&str; 16] = [
    "bad-wrap",
    "last-line-ignored",
    "missing-neighbour",
    "never-changes",
    "in-place",
    "wrap",
    "open-edges",
    "negative-index",
    "row-overflow",
    "border-frozen",
    "border-cleared",
    "first-line-ignored",
    "counts-itself",
    "no-diagonals",
    "transposed",
    "wrong-rule",
];

/// The result and the mistakes.
fn marks(options: &str, output: impl AsRef<[u8]>) -> String {
    let ran = life(&format!("check --csv {options} -"), output);
    let fields: Vec<&str> = ran.out.lines().nth(1).unwrap().split(',').collect();
    assert_eq!(ran.status, i32::from(fields[1] != "right"));
    format!("{} {}", fields[1], fields[5]).trim().to_owned()
}

#[test]
fn each_mistake_is_named_and_no_other() {
    for probe in ["probe", "probe-20"].map(seed) {
        for mistake in MISTAKES {
            assert_eq!(
                marks("", print(&play(&probe, mistake, 3), PLAIN)),
                format!("wrong {mistake}")
            );
        }
        assert_eq!(marks("--edges wrap", print(&play(&probe, "", 3), PLAIN)), "wrong no-wrap");
        assert_eq!(marks("--edges wrap", print(&play(&probe, "wrap", 3), PLAIN)), "right");
        assert_eq!(marks("--edges open", print(&play(&probe, "open-edges", 3), PLAIN)), "right");
    }
}

#[test]
fn boards_are_found_whatever_the_printing_habit() {
    let (probe, glider) = (seed("probe-20"), seed("glider"));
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
        let (folder, whole) = (folder_with(&[]), print(&grids, habit).repeat(2));
        for end in (0..whole.len()).step_by(whole.len() / 150) {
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
fn the_first_wrong_step_is_shown_and_one_slip_gets_no_guess() {
    let ran = life("check -", "Gen 4\n...\nXXX\n...\nGen 5\n.X.\n.X.\n.X.\nGen 6\n..X\nXX.\n...\n");
    let expected = "-: wrong at generation 6, row 1, column 3
Read as 3 boards of 3x3, with X for live and . for dead.

   Before   Expected   Printed
   1 2 3    1 2 3      1 2 3
1  . o .    . . .      . . X
2  . o .    o o o      o o _
3  . o .    . . .      . . .

2 wrong cells: X is alive but should be dead; _ is dead but should be alive.

Row 1, column 3 is dead with 2 neighbours: it stays dead. The program printed it
alive.

No known mistake reproduces every step. Wrong steps: 1 of 2. All 2 wrong cells
are on the border (top row and right column), so look at how neighbours beyond
the edge are handled. All were dead before the step, so births go wrong and
survival does not.
";
    assert_eq!((ran.status, ran.out.as_str()), (1, expected));
}

#[test]
fn a_mistake_must_explain_every_step() {
    let mut grids = play(&seed("probe-20"), "wrap", 5);
    grids[5][9][9] ^= true;
    assert_eq!(marks("", print(&grids, PLAIN)), "wrong");
}

#[test]
fn advice_states_the_other_rule_and_fair_readings() {
    let advice = |mistake| {
        life("check -", print(&play(&seed("probe"), mistake, 3), PLAIN)).out.replace('\n', " ")
    };
    assert_has(&advice("wrong-rule"), "B36/S23");
    assert_has(&advice("wrap"), "fair reading, and --edges wrap accepts it");
}

#[test]
fn a_right_verdict_says_what_it_could_not_have_seen() {
    let report =
        |name| life("check -", print(&play(&seed(name), "", 3), PLAIN)).out.replace('\n', " ");
    assert_has(
        &report("glider"),
        "wrap, open-edges, negative-index, row-overflow, border-frozen, border-cleared, first-line-ignored.",
    );
    assert_eq!(
        report("probe"),
        "-: right (3 steps verified) Read as 4 boards of 12x9, with X for live and . for dead. "
    );
}

#[test]
fn with_a_seed_the_first_board_may_be_generation_0_or_1() {
    let (right, wrong) = (play(&seed("probe"), "", 3), play(&seed("probe"), "in-place", 1));
    assert_eq!(marks("--seed probe", print(&right, PLAIN)), "right");
    assert_eq!(marks("--seed probe", print(&right[1..2], PLAIN)), "right");
    assert_eq!(marks("--seed probe", print(&right[..1], PLAIN)), "unreadable");
    assert_eq!(marks("--seed probe", print(&wrong[1..], PLAIN)), "wrong in-place");
    assert_eq!(marks("--seed probe", NUMBERED(3, &right[3])), "right");
    assert_eq!(marks("--seed block", PLAIN(1, &seed("block"))), "right");
    assert_has(
        &life("check --seed glider -", print(&play(&seed("pulsar"), "", 2), NUMBERED)).out,
        "is not the seed",
    );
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
fn mistakes_are_named_in_pairs_and_on_top_of_wrapped_edges() {
    for mistakes in [
        "in-place wrap",
        "in-place missing-neighbour",
        "border-frozen counts-itself",
        "wrap in-place missing-neighbour",
        "wrap wrong-rule",
    ] {
        assert_eq!(
            marks("", print(&play(&seed("probe-20"), mistakes, 3), PLAIN)),
            format!("wrong {mistakes}")
        );
    }
    let report = |mistake| {
        life("check -", print(&play(&seed("probe-20"), mistake, 3), PLAIN)).out.replace('\n', " ")
    };
    assert_has(
        &report("missing-neighbour"),
        "The neighbour above and to the right (row -1, column +1) is never counted.",
    );
    assert_has(&report("clamp"), "wrong cells are on the border");
}

#[test]
fn any_edges_another_rule_and_another_size_can_be_asked_for() {
    let output = |mistake| print(&play(&seed("probe"), mistake, 3), PLAIN);
    for (mistake, seen) in
        [("", "dead edges"), ("wrap", "wrapped edges"), ("open-edges", "open edges")]
    {
        assert_eq!(marks("--edges any", output(mistake)), "right");
        assert_has(&life("check --edges any -", output(mistake)).out, seen);
    }
    assert_eq!(marks("--edges any", output("wrap in-place")), "wrong in-place");
    assert_eq!(marks("--rule highlife", output("wrong-rule")), "right");
    assert_has(
        &life("check --rule highlife -", output("")).out.replace('\n', " "),
        "it is born under B36/S23.",
    );
    assert_eq!(marks("--assignment --size 12x9", output("")), "wrong stops-early");
    assert_eq!(marks("--assignment --size 12x10", output("")), "wrong wrong-size stops-early");
}

#[test]
fn each_output_finds_its_own_seed_in_a_folder() {
    let folder = folder_with(&[]);
    fs::create_dir(folder.path().join("seeds")).unwrap();
    for name in ["glider", "probe", "pulsar"] {
        fs::write(folder.path().join("seeds").join(name), PLAIN(0, &seed(name))).unwrap();
    }
    let report = |name, mistake| {
        life_in(
            folder.path(),
            "check --seed seeds -",
            print(&play(&seed(name), mistake, 3)[1..], PLAIN),
        )
        .out
    };
    assert_has(&report("pulsar", ""), "right (3 steps verified)");
    assert_has(&report("pulsar", ""), "The seed is pulsar.");
    assert_has(&report("probe", "wrap"), "wrong at generation 1");
    assert_has(&report("probe-20", ""), "none of the seeds");
}

#[test]
fn a_folder_of_seeds_may_hold_their_sheet_but_not_a_typo_or_two_rules() {
    let output = print(&play(&seed("probe"), "", 3), PLAIN);
    let mark = |other: (&str, &str), options| {
        let folder = folder_with(&[("probe.txt", &PLAIN(0, &seed("probe"))), other]);
        life_in(folder.path(), &format!("check --seed . {options} -"), &output)
    };
    let with_sheet = mark(("sheet.pdf", "%PDF-1.7\0"), "");
    assert_has(&with_sheet.err, "warning: skipped");
    assert_eq!(with_sheet.status, 0);
    assert_has(&mark(("typo.txt", ".X.\n.Y.\n.X.\n"), "").err, "error: ");

    for (rule, clash, option) in
        [("B36/S23", "rule; give --rule", "--rule life"), ("B3/S23:T9,9", "edges", "--edges dead")]
    {
        let rle = format!("x = 3, y = 1, rule = {rule}\n3o!");
        let refused = mark(("other.rle", &rle), "");
        assert_has(&refused.err, &format!("differ in their {clash}"));
        assert_eq!((refused.status, mark(("other.rle", &rle), option).status), (2, 0));
    }
}

#[test]
fn feedback_is_a_report_each_and_replaces_nothing_without_force() {
    let output = |mistake| print(&play(&seed("probe"), mistake, 3), PLAIN);
    let folder =
        folder_with(&[("José.out", &output("wrap")), ("Thumbs.db", ""), ("ana.txt", &output(""))]);
    fs::create_dir(folder.path().join("bo")).unwrap();
    fs::write(folder.path().join("bo").join("ana.txt"), "").unwrap();
    let read = |name| fs::read_to_string(folder.path().join("back").join(name)).unwrap();

    assert_has(
        &life_in(folder.path(), "check . --feedback back", "").out,
        "José.out: wrong: wrap\n",
    );
    assert_has(&read("José.txt"), "Before");
    assert_has(&read("bo-ana.txt"), "unreadable: it is empty");
    assert!(
        read("marks.csv").starts_with("\u{feff}file,result")
            && read("marks.csv").lines().count() == 4
    );

    fs::write(folder.path().join("back").join("ana.txt"), "mine").unwrap();
    let refused = life_in(folder.path(), "check . --feedback back", "");
    assert_eq!((refused.status, read("ana.txt")), (2, "mine".to_owned()));
    assert_has(
        &life_in(folder.path(), "check . --feedback back --force", "").out,
        "Total: 3 files",
    );
    assert_has(&read("ana.txt"), "right");
    assert_has(
        &life_in(folder.path(), "check ana.txt --feedback . --force", "").err,
        "being marked",
    );
}

#[cfg(unix)]
#[test]
fn a_linked_folder_is_read_once_and_names_stay_text() {
    let (class, late) = (folder_with(&[]), folder_with(&[("a\x1b[2J", "")]));
    std::os::unix::fs::symlink(late.path(), class.path().join("late")).unwrap();
    std::os::unix::fs::symlink(class.path(), late.path().join("loop")).unwrap();
    let out = life_in(class.path(), "check .", "").out;
    assert_has(&out, "./late/a\\u{1b}[2J: unreadable");
    assert_has(&out, "Total: 1 file,");
}

#[test]
fn a_board_that_fills_up_is_not_taken_for_a_frame() {
    let mut grids = play(&seed("glider"), "", 2);
    grids.push(vec![vec![true; 20]; 20]);
    assert_eq!(marks("", print(&grids, |_, grid| rows(grid, "#", ".", "", "") + "\n")), "wrong");
}

#[test]
fn our_own_game_meets_the_assignment() {
    let answers: String = (1..=13).map(|entry| format!("{entry}\n1\n")).collect();
    for (options, seen) in [
        ("--edges dead", "(board)"),
        ("--stop-on count", "(count)"),
        ("--edges wrap", "(board)"),
        ("--edges open", "(board)"),
    ] {
        let ran = life(
            &format!("check --assignment {options} -"),
            life(&format!("--random-seed 5 {options}"), &answers).out,
        );
        assert_eq!(ran.status, 0, "{}", ran.out);
        assert_has(&ran.out, "in 13 runs");
        assert_has(&ran.out, seen);
    }
}

#[test]
fn the_stop_rule_may_be_one_generation_out() {
    for (name, last, options, expected) in [
        ("block", 8, "", "wrong stops-early"),
        ("block", 9, "", "right"),
        ("block", 11, "", "right"),
        ("block", 12, "", "wrong stops-late"),
        ("pulsar", 98, "", "wrong stops-early"),
        ("pulsar", 101, "", "right"),
        ("pulsar", 102, "", "wrong stops-late"),
        ("glider", 10, "", "right"),
        ("glider", 10, "--stop-on board", "wrong stops-on-count"),
        ("glider", 44, "--stop-on count", "wrong stops-on-board"),
        ("probe", 1, "", "wrong wrong-size stops-early"),
    ] {
        for habit in [PLAIN, NUMBERED] {
            let output = print(&play(&seed(name), "", last), habit);
            assert_eq!(
                marks(&format!("--assignment {options}"), output),
                expected,
                "{name} to {last}"
            );
        }
    }
}

#[test]
fn a_class_gets_a_line_each_whatever_is_in_the_folder() {
    let output = |mistake| print(&play(&seed("probe"), mistake, 3), NUMBERED);
    let folder = folder_with(&[
        ("=1+1", &output("")),
        ("b, c.txt", &output("border-cleared")),
        ("empty", ""),
        (".hidden", ""),
    ]);
    File::create(folder.path().join("huge")).unwrap().set_len(65 << 20).unwrap();
    fs::create_dir(folder.path().join("late")).unwrap();
    fs::write(folder.path().join("late").join("z.txt"), output("")).unwrap();

    let ran = life_in(folder.path(), "check . missing", "");
    assert_eq!((ran.status, ran.out.lines().count()), (1, 8));
    assert_has(&ran.out, "Total: 6 files, 2 right, 1 wrong, 3 unreadable");

    let table = life_in(folder.path(), "check --csv =1+1 empty .", "").out;
    assert!(table.starts_with(
        "file,result,generation,row,column,mistakes\n'=1+1,right,,,,\nempty,unreadable,,,,\n"
    ));
    assert_has(&life("check --csv a;=1", "").out, "\n\"a;=1\",");
    assert_has(&table, "b, c.txt\",wrong,1,1,");
}

#[cfg(windows)]
#[test]
fn wildcards_are_expanded_where_the_shell_does_not() {
    let output = print(&play(&seed("probe"), "", 3), PLAIN);
    let folder = folder_with(&[("a.txt", &output), ("b.txt", &output), ("c.log", "")]);
    assert_has(&life_in(folder.path(), "check .\\*.txt", "").out, "Total: 2 files, 2 right");
}

#[test]
fn one_board_with_two_names_is_in_place_from_the_second_step() {
    let mut grids = play(&seed("probe"), "", 1);
    grids.extend(play(&grids[1], "in-place", 3).into_iter().skip(1));
    let output = print(&grids, NUMBERED);
    assert_eq!(marks("", &output), "wrong in-place");
    assert_has(&life("check -", output).out.replace('\n', " "), "gives one board two names");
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
fn a_fault_with_no_name_gets_the_clue_that_leads_to_it() {
    let right = play(&seed("probe"), "", 1);
    let faulty = |spoil: &dyn Fn(&[Grid], Grid) -> Grid| {
        let mut grids = vec![right[0].clone()];
        for _ in 0..4 {
            let next = play(&grids[grids.len() - 1], "", 1).remove(1);
            grids.push(spoil(&grids, next));
        }
        life("check -", print(&grids, NUMBERED)).out.replace('\n', " ")
    };
    assert_has(&faulty(&|_, _| right[1].clone()), "changes once and never again");
    assert_has(&faulty(&|_, next| vec![next[0].clone(); 9]), "one row with many names");
    let short_copy = faulty(&|old, next| [&next[..3], &old[0][3..]].concat());
    assert_has(&short_copy, "from row 4 to row 9");
    assert_has(&short_copy, "should have changed and did not");
    let never_cleared = faulty(&|old, next| {
        let Some(stale) = old.iter().nth_back(1) else { return next };
        next.iter().zip(stale).map(|(a, b)| a.iter().zip(b).map(|(a, b)| a | b).collect()).collect()
    });
    assert_has(&never_cleared, "still holds old cells");
}

//! Naming what is wrong, and leading a student to it.

use super::marks;
use crate::student::{Grid, NUMBERED, PLAIN, play, print, seed};
use crate::{assert_has, life};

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
are on the border (right column), so look at how neighbours beyond the edge are
handled. All were dead before the step, so births go wrong and survival does
not.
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
        "wrap, open-edges, negative-index, row-overflow, border-frozen, border-cleared, first-line-ignored, last-line-ignored.",
    );
    assert_eq!(
        report("probe"),
        "-: right (3 steps verified) Read as 4 boards of 12x9, with X for live and . for dead. "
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
fn one_board_with_two_names_is_in_place_from_the_second_step() {
    let mut grids = play(&seed("probe"), "", 1);
    grids.extend(play(&grids[1], "in-place", 3).into_iter().skip(1));
    let output = print(&grids, NUMBERED);
    assert_eq!(marks("", &output), "wrong in-place");
    assert_has(&life("check -", output).out.replace('\n', " "), "gives one board two names");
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
    assert_has(
        &faulty(&|_, next| vec![next[0].clone(); 9]),
        "a single row that is used many times",
    );
    let short_copy = faulty(&|old, next| [&next[..3], &old[0][3..]].concat());
    assert_has(&short_copy, "from row 4 to row 9");
    assert_has(&short_copy, "should have changed and did not");
    let never_cleared = faulty(&|old, next| {
        let Some(stale) = old.iter().nth_back(1) else { return next };
        next.iter().zip(stale).map(|(a, b)| a.iter().zip(b).map(|(a, b)| a | b).collect()).collect()
    });
    assert_has(&never_cleared, "still holds old cells");
}

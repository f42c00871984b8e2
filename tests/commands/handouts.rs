use std::fs::{self, File};
use std::path::Path;

use crate::{assert_has, folder_with, life, life_in};

fn pages_in(path: &Path) -> Vec<String> {
    let pdf = String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
    assert!(pdf.starts_with("%PDF-"));
    pdf.split("\nstream\n").skip(1).map(str::to_owned).collect()
}

fn pages(arguments: &str) -> Vec<String> {
    let blinker = ".....\n.XXX.\n.....";
    let folder = folder_with(&[("a)b(é.txt", blinker), ("a)b(e\u{301}.cells", "OOO")]);
    assert_eq!(life_in(folder.path(), &format!("worksheet {arguments} -o w.pdf"), "").status, 0);
    pages_in(&folder.path().join("w.pdf"))
}

/// Each grid of a page as rows of `X` and `.`, going by where its lines and squares are drawn.
fn grids(page: &str) -> Vec<String> {
    let mut grids = Vec::new();
    let mut lines = 0.0_f32;
    let operations: Vec<&str> = page.lines().collect();
    for pair in operations.windows(2) {
        let numbers: Vec<f32> = pair[0].split(' ').map_while(|word| word.parse().ok()).collect();
        match (&numbers[..], pair[1]) {
            (_, "S") if pair[0].ends_with(" l") && numbers[1] < 700.0 => lines += 1.0,
            (&[x, y, width, height], "S") => {
                let cell = (width + height) / std::mem::take(&mut lines);
                let cells = vec![
                    vec!['.'; (width / cell).round() as usize];
                    (height / cell).round() as usize
                ];
                grids.push((x, y + height, cell, cells));
            }
            (&[x, y, ..], "f") => {
                let (left, top, cell, cells) = grids.last_mut().unwrap();
                cells[((*top - y) / *cell) as usize][((x - *left) / *cell) as usize] = 'X';
            }
            _ => {}
        }
    }
    grids
        .iter()
        .map(|(.., cells)| cells.iter().map(String::from_iter).collect::<Vec<_>>().join(" "))
        .collect()
}

#[test]
fn a_worksheet_shows_the_seeds_and_keeps_the_answers_for_the_key() {
    let pages = pages("glider blinker -n 1");
    let glider = ["..... ..X.. ...X. .XXX. ..... .....", "..... ..... .X.X. ..XX. ..X.. ....."]
        .map(str::to_owned);
    let blinker =
        ["..... ..... .XXX. ..... .....", "..... ..X.. ..X.. ..X.. ....."].map(str::to_owned);
    let key = [glider, blinker].concat();
    assert_eq!((pages.len(), grids(&pages[1])), (2, key.clone()));
    assert_eq!(
        grids(&pages[0]),
        [key[0].clone(), key[1].replace('X', "."), key[2].clone(), key[3].replace('X', ".")]
    );
    for part in
        ["(Name)", "(Loneliness)", "(Seed: blinker)", "(Generation 1)", "(1)", "595.28 841.89"]
    {
        assert_has(&pages[0], part);
    }
    assert!(pages[1].contains("(Answer key)") && !pages[0].contains("(9)"), "rulers count from 1");
}

#[test]
fn every_version_has_its_own_seed_and_its_answers_in_a_key_apart() {
    let folder = folder_with(&[]);
    let make = |name| {
        life_in(
            folder.path(),
            &format!("worksheet --random 30 --random-seed 4 -n 2 -o {name} --key {name}.key"),
            "",
        )
        .status
    };
    assert_eq!([make("a"), make("b"), make("a")], [0, 0, 2]);
    let [sheets, again, key] = ["a", "b", "a.key"].map(|name| pages_in(&folder.path().join(name)));
    assert!(sheets == again && sheets.len() == 30 && !sheets.concat().contains("Answer key"));

    let answers = grids(&key.join("\n").replace("(Answer key)", ""));
    let mut seeds = std::collections::HashSet::new();
    for ((sheet, answers), version) in sheets.iter().zip(answers.chunks(3)).zip(1..) {
        assert_has(sheet, &format!("(Version {version} of 30)"));
        assert_eq!(sheet.matches("Version").count(), 1);
        assert!(grids(sheet)[0] == answers[0] && seeds.insert(answers[0].clone()));
        let stepped = life("next - -n 2 --edges dead", answers[0].replace(' ', "\n")).out;
        assert_eq!(stepped.trim_end().replace('\n', " "), answers[2]);
    }
    assert_eq!((seeds.len(), life("worksheet block -o a --key ./a", "").status), (30, 2));
}

#[test]
fn all_versions_are_laid_out_alike() {
    let pages = pages("blinker toad glider --random 30 --random-seed 7");
    let of_version = |version| {
        let heading = format!("(Version {version} of 30)");
        let own: Vec<&String> = pages.iter().filter(|page| page.contains(&heading)).collect();
        (own.len(), grids(own[own.len() - 1]).pop().unwrap().len())
    };
    assert!((2..=30).all(|version| of_version(version) == of_version(1)));
}

#[test]
fn a_letter_that_the_font_lacks_loses_only_its_accent() {
    let folder = folder_with(&[("Dvořak.txt", "XXX")]);
    assert_eq!(life_in(folder.path(), "worksheet Dvořak.txt -o a.pdf", "").status, 0);
    assert_has(&pages_in(&folder.path().join("a.pdf"))[0], "(Seed: Dvorak.txt)");
}

#[test]
fn a_worksheet_states_the_rule_in_force() {
    assert_has(
        &pages("block --rule highlife")[0],
        "(A dead cell with 3 or 6 live neighbours is born.)",
    );
}

#[test]
fn a_worksheet_takes_its_paper_and_more_pages_if_needed() {
    let pages = pages("probe-20 -n 2 --paper letter --edges wrap");
    let keys = pages.iter().filter(|page| page.contains("(Answer key)")).count();
    assert!(keys > 1 && pages.len() == 2 * keys);
    assert_has(&pages[0], "612 792");
    assert_has(&pages[0], "The edges wrap");
}

#[test]
fn a_file_name_stays_text_in_the_pdf() {
    // "Seed: a)b(é.txt" in Windows-1252, which the library writes in hexadecimal.
    assert_has(&pages("a)b(é.txt")[0], "<536565643A2061296228E92E747874>");
    assert_has(&pages("a)b(e\u{301}.cells")[0], "<536565643A2061296228E92E");
}

/// Each frame as it is seen: its delay, and the red of each pixel.
fn seen_frames(path: &Path) -> Vec<(u16, Vec<Vec<u8>>)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(File::open(path).unwrap()).unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    let mut screen = vec![vec![99; decoder.width().into()]; decoder.height().into()];
    let seen = |frame: gif::Frame| {
        for (at, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            screen[usize::from(frame.top) + at / usize::from(frame.width)]
                [usize::from(frame.left) + at % usize::from(frame.width)] = pixel[0];
        }
        (frame.delay, screen.clone())
    };
    decoder.into_iter().map(Result::unwrap).map(seen).collect()
}

/// Each frame's delay, its paper's red, and its cells, going by their middle pixels.
fn film(arguments: &str, side: usize) -> Vec<(u16, u8, String)> {
    let folder = folder_with(&[]);
    assert_eq!(life_in(folder.path(), &format!("gif {arguments} -o a.gif"), "").status, 0);
    let read = |(delay, screen): (u16, Vec<Vec<u8>>)| {
        let top = screen.len() - 24 * side;
        let left = screen[0].len() / 2 - 12 * side + 12;
        let cell = |row: usize, column: usize| {
            if screen[top + 24 * row][left + 24 * column] == screen[0][0] { '.' } else { 'X' }
        };
        let rows = (0..side)
            .map(|row| (0..side).map(|column| cell(row, column)).collect::<String>() + "\n");
        (delay, screen[0][0], rows.collect())
    };
    seen_frames(&folder.path().join("a.gif")).into_iter().map(read).collect()
}

#[test]
fn a_gif_has_a_frame_for_each_generation() {
    let block = film("block --size 4x4", 4);
    assert_eq!(block, vec![(20, 255, "....\n.XX.\n.XX.\n....\n".to_owned()); 11]);
    let frames = film("glider --size 6x6 --edges wrap -n 14 --dark --delay 500", 6);
    let due = |generation| {
        (50, 0, life(&format!("next glider --size 6x6 --edges wrap -n {generation}"), "").out)
    };
    assert_eq!(frames, Vec::from_iter((0..=14).map(due)));
}

#[test]
fn a_loop_is_one_period_of_what_the_seed_settles_into() {
    for (seed, side, settles, period) in [
        ("glider --size 6x6 --edges wrap", 6, 0, 24),
        ("10-cell-row", 20, 2, 15),
        ("small-exploder", 20, 16, 1),
    ] {
        let frames = film(&format!("{seed} --loop"), side);
        let due = |generation| life(&format!("next {seed} -n {generation}"), "").out;
        assert_eq!((frames.len(), &frames[0].2), (period, &due(settles + period)), "{seed}");
        assert_eq!(frames[period - 1].2, due(settles + period - 1));
    }
    assert_has(&life("gif glider --loop -o a.gif", "").err, "the loop is one frame");
    for seed in ["glider --edges open", "space-rake", "diehard"] {
        let ran = life(&format!("gif {seed} --loop -o a.gif"), "");
        assert!(ran.status == 2 && ran.err.contains("cannot loop"), "{seed}");
    }
}

#[test]
fn a_guns_gif_has_room_for_four_gliders_and_loops_inside_its_frame() {
    let folder = folder_with(&[]);
    let made = |arguments: &str| {
        let ran = life_in(folder.path(), &format!("gif {arguments} -o a.gif --force"), "");
        assert_eq!((ran.status, ran.err.as_str()), (0, ""), "{arguments}");
        seen_frames(&folder.path().join("a.gif"))
    };
    let cells_in = |(_, screen): &(u16, Vec<Vec<u8>>)| {
        // Under the caption, a live cell is a black square of 11 pixels a side.
        screen[40..].iter().flatten().filter(|&&red| red == 0).count() / (11 * 11)
    };
    let played = made("gosper-gun");
    let looped = made("gosper-gun --loop");
    assert_eq!((played.len(), cells_in(&played[0]), cells_in(&played[150])), (151, 36, 36 + 5 * 5));
    assert!(looped.len() == 30 && looped.iter().all(|frame| cells_in(frame) >= 36 + 4 * 5));
    assert_eq!(made("gosper-gun --loop --size 40x20 --edges open").len(), 30);
    assert_eq!(made("twin-bees-gun --loop").len(), 46);
}

#[test]
fn a_gif_warns_when_the_action_leaves_it_and_the_size_that_it_gives_holds_it() {
    for seed in ["acorn -n 60", "glider --edges open -n 60", "lightweight-spaceship -n 31"] {
        let warning = life(&format!("gif {seed} -o a.gif"), "").err;
        let advice = warning
            .split_once("leaves the picture; ")
            .unwrap()
            .1
            .trim_end_matches(" would hold it\n");
        let seed = seed.replace("--edges open", "");
        let again = life(&format!("gif {seed} {advice} -o a.gif"), "");
        assert_eq!((again.status, again.err.as_str()), (0, ""), "{seed} {advice}");
    }
    // A gun's gliders are meant to leave.
    assert_eq!(life("gif gosper-gun -n 90 -o a.gif", "").err, "");
}

#[test]
fn advice_on_a_loop_never_names_the_edges_that_were_given() {
    for seed in ["block --edges wrap", "acorn --edges wrap --size 90x91 --rule seeds"] {
        let err = life(&format!("gif {seed} --loop -o a.gif"), "").err;
        assert!(err.contains("loop") && !err.contains("--edges"), "{err}");
    }
}

#[test]
fn a_frame_holds_only_what_changed() {
    let folder = folder_with(&[]);
    life_in(folder.path(), "gif glider --edges wrap -n 999 -o a.gif", "");
    assert!(fs::metadata(folder.path().join("a.gif")).unwrap().len() < 1_000_000);
}

#[test]
fn a_file_is_replaced_only_by_force_and_a_failure_leaves_nothing() {
    for command in ["worksheet", "gif"] {
        let folder = folder_with(&[("old", "precious"), ("wide.rle", "2000o!")]);
        let run =
            |arguments: &str| life_in(folder.path(), &format!("{command} -n 1 {arguments}"), "");
        let old = || fs::read(folder.path().join("old")).unwrap();
        for (arguments, cause) in [
            ("block -o old", "--force"),
            ("wide.rle -o old --force", "use a smaller seed"),
            ("wide.rle -o new", "use a smaller seed"),
            ("block -o missing/new", "cannot write"),
            ("block -o . --force", "names a folder"),
        ] {
            let ran = run(arguments);
            assert_has(&ran.err, cause);
            assert_eq!(
                (ran.status, old(), fs::read_dir(folder.path()).unwrap().count()),
                (2, b"precious".to_vec(), 2)
            );
        }
        assert_eq!(run("block -o old --force").status, 0);
        assert!(old().len() > 1000);
    }
}

#[test]
fn a_dash_is_standard_output() {
    for command in ["worksheet", "gif"] {
        let folder = folder_with(&[]);
        let mut life = assert_cmd::Command::new(env!("CARGO_BIN_EXE_life"));
        let piped = life.current_dir(&folder).args([command, "block", "-o", "-"]).unwrap().stdout;
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
        life_in(folder.path(), &format!("{command} block -o file"), "");
        assert_eq!(piped, fs::read(folder.path().join("file")).unwrap());
    }
}

use std::fs::{self, File};

use crate::{assert_has, folder_with, life_in};

fn pages(arguments: &str) -> Vec<String> {
    let folder = folder_with(&[("a)b(é.txt", ".....\n.XXX.\n.....")]);
    assert_eq!(life_in(folder.path(), &format!("worksheet {arguments} -o w.pdf"), "").status, 0);
    let pdf = String::from_utf8_lossy(&fs::read(folder.path().join("w.pdf")).unwrap()).into_owned();
    assert!(pdf.starts_with("%PDF-"));
    pdf.split("\nstream\n").skip(1).map(str::to_owned).collect()
}

fn filled_squares(page: &str) -> usize {
    page.matches(" re\nf").count()
}

#[test]
fn a_worksheet_shows_the_seed_and_keeps_the_answers_for_the_key() {
    let pages = pages("pulsar");
    assert_eq!(
        pages.iter().map(|page| filled_squares(page)).collect::<Vec<_>>(),
        [48, 48 + 56 + 72 + 48]
    );
    for part in ["(Name)", "(Loneliness)", "(Birth)", "(Generation 3)", "595.28 841.89"] {
        assert_has(&pages[0], part);
    }
    assert_has(&pages[1], "(Answer key)");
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
}

/// Each frame's delay, and the red of each of its pixels.
fn film(arguments: &str) -> Vec<(u16, Vec<u8>)> {
    let folder = folder_with(&[]);
    assert_eq!(life_in(folder.path(), &format!("gif {arguments} -o a.gif"), "").status, 0);
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(File::open(folder.path().join("a.gif")).unwrap()).unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    let reds = |frame: gif::Frame| (frame.delay, frame.buffer.iter().step_by(4).copied().collect());
    decoder.into_iter().map(|frame| reds(frame.unwrap())).collect()
}

#[test]
fn a_gif_has_a_frame_for_each_generation() {
    let block = film("block --size 4x4");
    assert_eq!((block.len(), block[0].0, block[0].1[0]), (11, 20, 255));
    assert_ne!(block[0].1, block[1].1, "the generation number changes");
    assert_eq!(film("block --size 4x4 -n 14").len(), 15);

    let blinker = film("blinker --size 5x5 -n 2 --dark --delay 500");
    let board = |frame: usize| &blinker[frame].1[blinker[frame].1.len() / 4..];
    assert_eq!((blinker[0].0, blinker[0].1[0]), (50, 0));
    assert_eq!(board(0).iter().filter(|&&red| red == 255).count(), 3 * 23 * 23);
    assert!(board(0) == board(2) && board(0) != board(1));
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
            ("block -o . --force", "not an ordinary file"),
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

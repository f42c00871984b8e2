//! A program written against release 1.2. That release added no public item, so this holds what the
//! items of 1.0 and 1.1 newly did. It must go on compiling and passing unchanged.

use std::error::Error;

use life::format::{self, Extent, Format, Reader, write_area};
use life::{Board, Edges, RuleSet, Universe};

const GLIDER: &str = ".X.\n..X\nXXX\n";

#[test]
fn more_spellings_of_a_rule() -> Result<(), Box<dyn Error>> {
    for (spelling, rule) in
        [("B2", "B2/S"), ("B36/23", "B36/S23"), ("B3-S23", "B3/S23"), ("B3/S23:P0,0", "B3/S23")]
    {
        assert_eq!(spelling.parse::<RuleSet>()?.to_string(), rule);
    }
    assert!("B3/S1-5".parse::<RuleSet>().unwrap_err().to_string().contains("has a range"));
    Ok(())
}

#[test]
fn sides_of_0_are_the_open_plane() -> Result<(), Box<dyn Error>> {
    let reading = format::read("x = 3, y = 3, rule = B3/S23:P0,0\nbo$2bo$3o!")?;
    assert_eq!((reading.extent(), reading.edges()), (Extent::Pattern, Edges::Open));
    assert_eq!(reading.board().to_string(), GLIDER);
    Ok(())
}

#[test]
fn unicode_line_ends() -> Result<(), Box<dyn Error>> {
    for end in ["\u{b}", "\u{c}", "\u{85}", "\u{2028}", "\u{2029}"] {
        assert_eq!(GLIDER.replace('\n', end).parse::<Board>()?.to_string(), GLIDER);
    }
    Ok(())
}

#[test]
fn wide_cells_are_read_with_a_note_and_written_back() -> Result<(), Box<dyn Error>> {
    let text = "░░██░░\n░░░░██\n██████\n";
    let reading = format::read(text)?;
    assert_eq!(reading.board().to_string(), GLIDER);
    assert!(matches!(reading.warnings(), [note] if note.is_note()));

    // These cells come in pairs, so they are doubled, or they would be read back as a glider.
    let pairs: Board = "..XX..\n....XX\nXXXXXX".parse()?;
    let written = format::write(&pairs, Edges::Dead, reading.format()).to_string();
    assert_eq!(written, "░░░░████░░░░\n░░░░░░░░████\n████████████\n");
    Ok(())
}

#[test]
fn a_spreadsheets_error_is_no_comment() -> Result<(), Box<dyn Error>> {
    let reading = format::read("#N/A,0,0\n0,1,0\n0,1,0\n")?;
    assert!(matches!(reading.warnings(), [warning] if warning.line() == 1 && !warning.is_note()));
    Ok(())
}

#[test]
fn a_saved_seed_keeps_its_board_and_its_rule() -> Result<(), Box<dyn Error>> {
    let saved = include_str!("../released/saved-1.2/seed-2.rle");
    let reading = Reader::named("seed-2.rle").read(saved)?;
    let (edges, rules) = (reading.edges(), reading.rules().ok_or("no rule")?);
    assert_eq!((edges, rules), (Edges::Dead, "highlife".parse()?));
    let universe = Universe::new(reading.into_board(), edges).with_rules(rules);
    assert_eq!(write_area(&universe, universe.frame(), Format::RLE)?.to_string(), saved);
    Ok(())
}

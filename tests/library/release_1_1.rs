//! A program written against release 1.1, using every public item that it added. It must go on
//! compiling and passing unchanged.

use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;
use std::ops::Range;

use life::format::{Extent, Format, Reader, write_area};
use life::{
    Area, Board, Change, Edges, Ending, Fate, Object, Outgrown, Position, RuleSet, RuleSetError,
    Size, Stop, StopOn, StopRule, Universe,
};

fn is_state<T: Clone + Debug + Send + Sync + 'static>() {}
fn is_value<T: Copy + Debug + Eq + Send + Sync>() {}
fn is_copied<T: Copy + Debug + Send + Sync>() {}
fn is_error<T: Error + Clone + Eq + Send + Sync + 'static>() {}
fn is_key<T: Copy + Default + Eq + Hash>() {}

const GLIDER: &str = ".X.\n..X\nXXX";

#[test]
fn the_types_keep_their_traits() {
    let _ = [is_value::<Position>, is_value::<Size>, is_value::<Change>, is_value::<RuleSet>];
    let _ = [is_value::<Extent>, is_copied::<StopRule>, is_copied::<Reader>];
    let _ = [is_state::<Ending>, is_state::<Object>, is_error::<RuleSetError>];
    let _ = [is_key::<Position>, is_key::<Size>];
    assert_eq!(Board::default().size(), Size { width: 0, height: 0 });
    assert_eq!(Change::default(), Change { births: 0_usize, deaths: 0_usize });
}

#[test]
fn positions_and_sizes() {
    const CELL: Position = Position::new(1_i64, 2_i64);
    const BOARD: Size = Size::new(4_usize, 3_usize);
    assert_eq!(CELL, Position { row: 1, column: 2 });
    assert_eq!(Position::at(1_usize, 2_usize).indices(), Some((1_usize, 2_usize)));
    assert_eq!(CELL + CELL - Position::ORIGIN, Position::new(2, 4));
    assert_eq!(Position::ORIGIN.neighbours(), Position::AROUND);
    assert!(Position::AROUND.is_sorted());
    assert_eq!(Position::new(-1, 4).wrapped(BOARD), Position::new(2, 0));
    assert!(BOARD.holds(Size::new(4, 1)));
    assert_eq!(BOARD.to_string(), "4x3");
    assert_eq!(BOARD.at(CELL), Area { top: 1, left: 2, width: 4, height: 3 });
    assert_eq!(Edges::Dead.resolve(Position::new(3, 0), BOARD), None);
}

#[test]
fn areas() {
    let area = Area::spanning(1..3, 2..5);
    let spans: [Range<i64>; 2] = [area.rows(), area.columns()];
    assert_eq!(spans, [1..3, 2..5]);
    assert_eq!((area.corner(), area.size()), (Position::new(1, 2), Size::new(3, 2)));
    assert_eq!(Area::around(area.positions().clone()), Some(area));
    assert!(area.contains(Position::new(2, 4)) && area.with_margin(1_usize).covers(area));
    assert_eq!(area.resized(Size::new(1, 1)), Area::spanning(2..3, 3..4));
    assert_eq!(Area::from(Size::new(1, 2)), Area::spanning(0..2, 0..1));
}

#[test]
fn boards_and_their_changes() -> Result<(), Box<dyn Error>> {
    let mut board = Board::with_cells(Size::new(3, 3), [Position::new(0, 0), Position::new(1, 0)])?;
    let before = board.clone();
    board.put(Position::new(1, 1), true);
    assert!(board[Position::new(1, 1)]);
    assert_eq!(board.live_cells().last(), Some(Position::new(1, 1)));
    assert_eq!(board.cropped().transposed().mirrored().to_string(), "XX\nX.\n");
    let changes = [Change::between(&before, &board), Change::between(&board, &before)];
    assert_eq!(changes.into_iter().sum::<Change>(), Change { births: 1, deaths: 1 });

    let mut rule = StopRule::new(StopOn::Board);
    (0..10).for_each(|_| rule.record(Change::default()));
    assert_eq!(rule.stop_at(10_u64), Some(Stop::SameCells));
    Ok(())
}

#[test]
fn other_rules() -> Result<(), Box<dyn Error>> {
    let highlife: RuleSet = "highlife".parse()?;
    assert_eq!(highlife.to_string(), "B36/S23");
    assert!(highlife.lives(false, 6_usize));
    assert_eq!(highlife.counts(false).rev().collect::<Vec<usize>>(), [6, 3]);
    assert_eq!(RuleSet::named().next(), Some(("life", RuleSet::LIFE)));
    let refusal: RuleSetError = "B0/S".parse::<RuleSet>().unwrap_err();
    assert!(refusal.to_string().contains("birth on 0"));

    let universe = Universe::new(GLIDER.parse()?, Edges::Open).with_rules(highlife);
    assert_eq!(universe.rules(), highlife);
    assert_eq!(universe.live_cells().filter(|&cell| universe[cell]).count(), 5);
    Ok(())
}

#[test]
fn endings() -> Result<(), Box<dyn Error>> {
    let glider: Board = GLIDER.parse()?;
    let seed = Universe::new(glider.clone(), Edges::Open);
    let ending = Ending::of(&seed, 100_u64, |_: u64| {})?.ok_or("not settled")?;
    let census: &[(usize, Object)] = ending.census();
    let [(1, object)] = census else { panic!("{census:?}") };
    assert_eq!((ending.generation(), object.population()), (0_u64, 5_usize));
    assert!(object.looks_like(&glider));
    let fate: Fate = object.fate();
    assert_eq!(fate.heading(), Some("down-right".to_owned()));
    assert_eq!(format!("{fate:#}"), "spaceship, period 4");

    let widest =
        Board::with_cells(Size::new(16_384, 1), [0, 1, 16_383].map(|at| Position::at(0, at)))?;
    let mut spreading = Universe::new(widest, Edges::Open).with_rules("B1/S".parse()?);
    let outgrown: Outgrown = spreading.step().unwrap_err();
    assert_eq!(outgrown.generation(), 1_u64);
    Ok(())
}

#[test]
fn reading_and_writing() -> Result<(), Box<dyn Error>> {
    let text = "x = 2, y = 1, rule = B36/S23:T2,1\no!\n";
    let reading = Reader::named("a.rle").read(text)?;
    assert_eq!(reading.extent(), Extent::Bounded(Edges::Wrap));
    let rules = reading.rules().ok_or("no rule")?;
    let universe = Universe::new(reading.into_board(), Edges::Wrap).with_rules(rules);
    assert_eq!(write_area(&universe, universe.frame(), Format::RLE)?.to_string(), text);
    let in_c = write_area(&universe, universe.frame(), Format::C)?.to_string();
    assert!(in_c.starts_with("int board[1][2] = {"));

    let reading = Reader::named("").with_live(Some('a')).read("ab\nb")?;
    assert_eq!((reading.extent(), reading.board().population()), (Extent::Board, 1));
    assert_ne!(reading.extent(), Extent::Pattern);
    let warning = &reading.warnings()[0];
    assert_eq!((warning.line(), warning.is_note()), (2_usize, false));
    Ok(())
}

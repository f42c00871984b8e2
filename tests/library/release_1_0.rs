//! A program written against release 1.0, using every public item. It must go on compiling and
//! passing unchanged.

use std::borrow::Cow;
use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;

use life::format::{
    DEAD_CHARACTERS, Format, LIVE_CHARACTERS, ReadError, Reading, Warning, decode, read,
    read_named, write,
};
use life::{
    Area, Board, Edges, Fate, MatrixError, Outgrown, Rule, Run, SizeError, Stop, StopOn, Universe,
    step_matrix,
};

fn is_state<
    T: Clone
        + Debug
        + Send
        + Sync
        + Unpin
        + std::panic::UnwindSafe
        + std::panic::RefUnwindSafe
        + 'static,
>() {
}
fn is_value<T: Copy + Debug + Eq + Send + Sync>() {}
fn is_error<T: Error + Clone + Eq + Send + Sync + 'static>() {}
fn is_key<T: Clone + Eq + Hash>() {}

#[test]
fn the_types_keep_their_traits() {
    let _ = [is_state::<Board>, is_state::<Universe>, is_state::<Run>, is_state::<Reading>];
    let _ = [is_value::<Area>, is_value::<Edges>, is_value::<Fate>, is_value::<Rule>];
    let _ = [is_value::<Stop>, is_value::<StopOn>, is_value::<Format>, is_key::<Board>];
    let _ = [is_error::<SizeError>, is_error::<MatrixError>, is_error::<Outgrown>];
    let _ = [is_error::<ReadError>, is_error::<Warning>];
    assert_eq!(Area::default(), Area { top: 0, left: 0, width: 0, height: 0 });
}

#[test]
fn boards_and_rules() -> Result<(), Box<dyn Error>> {
    let mut board = Board::new(3_usize, 3_usize)?;
    (0..3_usize).for_each(|column| board.set(1_usize, column, true));
    board.step();
    assert!(board.is_alive(0_usize, 1_usize));
    assert_eq!((board.width(), board.height(), board.population()), (3_usize, 3_usize, 3_usize));
    assert_eq!(board.live_area(), Some(Area { top: 0_i64, left: 1_i64, width: 1, height: 3 }));
    assert_eq!(board.area().union(Area { top: -1, ..board.area() }).height, 4_usize);
    assert_eq!(board.centred(1, 3)?.to_string(), "X\nX\nX\n");
    assert_eq!(board.centred(1, 1), Err(SizeError::DoesNotFit { seed: (1, 3), board: (1, 1) }));
    assert_eq!(Board::new(Board::MAX_SIDE + 1, 1), Err(SizeError::TooLarge(16_385, 1)));

    // No wildcard arm: there are four rules.
    let name = |rule: Rule| match rule {
        Rule::Loneliness | Rule::Overcrowding => "dies",
        Rule::Survival | Rule::Birth => "lives",
    };
    assert_eq!(Rule::for_cell(true, 4_usize).map(name), Some("dies"));
    assert!(Rule::Birth.lives());

    assert_eq!(step_matrix(&mut [vec![1_u8, 1], vec![1, 0]])?, [[1, 1], [1, 1]]);
    assert_eq!(step_matrix(&mut [&mut [0][..], &mut []]), Err(MatrixError::UnequalRow(2)));
    assert_eq!(step_matrix(&mut [[2]]), Err(MatrixError::NotACell(1, 1)));
    let too_large = SizeError::TooLarge(16_385, 1);
    assert_eq!(MatrixError::from(too_large.clone()), MatrixError::Size(too_large.clone()));
    assert_eq!(step_matrix(&mut [vec![0; 16_385]]), Err(MatrixError::Size(too_large)));
    Ok(())
}

#[test]
fn universes_and_runs() -> Result<(), Box<dyn Error>> {
    let glider: Board = ".X.\n..X\nXXX".parse()?;
    let mut universe = Universe::new(glider.clone(), Edges::Open);
    universe.step()?;
    let mut last = 0;
    universe.advance(3_u64, |done: u64| last = done)?;
    assert_eq!((universe.generation(), universe.population(), last), (4_u64, 5_usize, 3));
    assert_eq!((universe.edges(), universe.frame()), (Edges::Open, glider.area()));
    assert_eq!(universe.view(universe.live_area().ok_or("empty")?)?, glider);
    assert_eq!(universe.window().to_string(), "...\n..X\n...\n");
    assert!(universe.is_alive(3_i64, 3_i64));
    assert_eq!([Edges::Dead, Edges::Wrap].map(|edges| edges.to_string()), ["dead", "wrap"]);

    let mut run = Run::new(universe).with_stop_on(Some(StopOn::Count)).with_limit(Some(Run::LIMIT));
    while run.stop().is_none() {
        run.step()?;
    }
    assert_eq!((run.stop(), run.repeats()), (Some(Stop::SameCount), Some(Run::REPEATS)));
    assert_eq!((run.births(), run.deaths(), run.universe().generation()), (2_usize, 2_usize, 14));
    assert_eq!(run.fate(), Some(Fate::Spaceship { period: 4_usize, down: 1_i64, right: 1_i64 }));
    assert_eq!(run.with_stop_on(Some(StopOn::Board)).stop(), Some(Stop::SameCells));
    assert_ne!(Stop::Limit, Stop::SameCells);
    assert_eq!(
        [Fate::DiedOut, Fate::StillLife, Fate::Oscillator { period: 2 }].map(|f| f.to_string()),
        ["died out", "still life", "oscillator, period 2"]
    );
    Ok(())
}

#[test]
fn reading_and_writing() -> Result<(), Box<dyn Error>> {
    let reading: Reading = read("#-\n#")?;
    let warnings: &[Warning] = reading.warnings();
    assert_eq!((warnings.len(), reading.edges()), (1, Edges::Dead));
    assert_eq!(reading.format().grid_characters(), Some(('#', '-')));
    let formats = [Format::GRID, Format::DOTS, Format::MATRIX, Format::CELLS, Format::RLE];
    assert_eq!(
        formats.map(|format| write(reading.board(), Edges::Wrap, format).to_string()),
        [
            "X.\nX.\n",
            "o ·\no ·\n",
            "[[1,0],[1,0]]\n",
            "!Life pattern\nO.\nO.\n",
            "x = 2, y = 2, rule = B3/S23:T2,2\no$o!\n"
        ]
    );
    assert_eq!(read_named("a.cells", b".O")?.into_board().width(), 1);
    let error: ReadError = read(String::from(".X\n.?")).unwrap_err();
    assert_eq!((error.line(), error.column()), (Some(2_usize), Some(2_usize)));
    assert!(read("x = 1, y = 1, rule = B36/S23\no!").is_err());
    assert_eq!(decode(b"\xb7\r\n"), Cow::Borrowed("·\n"));
    assert_eq!(LIVE_CHARACTERS, ['X', 'x', 'O', 'o', '*', '#', '1']);
    assert_eq!(DEAD_CHARACTERS, ['.', '·', '0', '-', '_']);
    Ok(())
}

//! Seeds as courses write them.

use life::format::{Extent, Format, Reader};
use life::{Board, Edges, Position};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::reading::encodings;
use crate::{boards, read, seeded, write};

const GLIDER: &str = "....\n.X..\n..X.\nXXX.\n";

#[test]
fn every_kind_in_every_encoding_gives_the_glider() {
    for text in [
        "# Week 2\n4\n4\n----\n-X--\n--X-\nXXX-\n\n# It moves.\nTry wrapping, too!\n",
        "width = 4, height = 4\n....\n.@..\n..@.\n@@@.\n",
        "4 4\n\n *\n  *\n***\n",
        "....  // top\n.#..  # the nose\n..#.\n###.\n",
        "## Seed\n\n```text\n....\n.+..\n..+.\n+++.\n```\nPlay it.\n",
        "+----+\n|    |\n| o  |\n|  o |\n|ooo |\n+----+\n",
        "######\n#....#\n#.O..#\n#..O.#\n#OOO.#\n######\n",
        "|   |   |   |   |\n|---|---|---|---|\n|   | X |   |   |\n|   |   | X |   |\n| X | X | X |   |\n",
        "   0 1 2 3\n0: 0 0 0 0\n1: 0 1 0 0\n2: 0 0 1 0\n3: 1 1 1 0\n",
        ",A,B,C,D\n1,,,,\n2,,x,,\n3,,,x,\n4,x,x,x,\n",
        "dead dead dead dead\ndead alive dead dead\ndead dead alive dead\nalive alive alive dead\n",
        "0.0 0.0 0.0 0.0\n0.0 1.0 0.0 0.0\n0.0 0.0 1.0 0.0\n1.0 1.0 1.0 0.0\n",
        "char b[4][4] = {\n {'.','.','.','.'}, // top\n {'.','*','.','.'},\n {'.','.','*','.'},\n {'*','*','*','.'}\n};",
        "String[] seed = {\n    \"....\",\n    \".X..\",\n    \"..X.\",\n    \"XXX.\"\n};\n",
        "seed = np.array([[0,0,0,0], [0,1,0,0],\n [0,0,1,0], [1,1,1,0]], dtype=int)\n",
        "[0, 0, 0, 0]\n[0, 1, 0, 0]\n[0, 0, 1, 0]\n[1, 1, 1, 0]\n",
        "x = 4, y = 4, rule = B3/S23\n....\n.o..\n..o.\nooo.\n",
        "######\n#    #\n# o  #\n#  o #\n#ooo #\n######\n",
        "[ ][ ][ ][ ]\n[ ][X][ ][ ]\n[ ][ ][X][ ]\n[X][X][X][ ]\n",
        "String[] seed = {\n    \"    \",\n    \" *  \",\n    \"  * \",\n    \"*** \"};\n",
        &"0 0 0 0\n0 1 0 0\n0 0 1 0\n1 1 1 0\n".replace(' ', ".000000000000000000e+00 "),
        "! A comment\n....\n.X..\n..X.\nXXX.\n",
    ] {
        // The encodings include one with spaces around each line, which would be cells among blanks.
        for bytes in encodings(text).into_iter().filter(|bytes| !bytes.starts_with(b"  4 4")) {
            let shown = String::from_utf8_lossy(&bytes);
            let reading = read(&bytes).unwrap_or_else(|error| panic!("{shown:?}: {error}"));
            assert_eq!(
                (reading.board().to_string().as_str(), reading.warnings()),
                (GLIDER, &[][..]),
                "{shown:?}"
            );
        }
    }
}

#[test]
fn cells_two_columns_wide_are_read_as_one_and_the_reader_says_so() {
    for text in ["  ██\n    ██\n██████\n", "░░██░░\n░░░░██\n██████\n", "  *\n    *\n* * *\n"]
    {
        let reading = read(text).unwrap();
        assert_eq!(reading.board().to_string(), ".X.\n..X\nXXX\n", "{text}");
        assert_eq!(reading.warnings().len(), 1, "{text}");
    }
}

#[test]
fn a_list_of_cells_is_a_pattern_with_a_note() {
    for text in [
        "1 0\n2 1\n0 2\n1 2\n2 2",
        "Glider\n9 9\n(2,1)\n(3,2)\n(1,3)\n(2,3)\n(3,3)\n",
        "[[1,0],[2,1],[0,2],[1,2],[2,2]]",
        "int cells[5][2] = {{1, 0}, {2, 1},\n {0, 2}, {1, 2}, {2, 2}};",
        "glider = {(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)}",
        "x,y\n1,0\n2,1\n0,2\n1,2\n2,2\n-1,-1\nThe end",
    ] {
        let reading = read(text).unwrap();
        assert_eq!(
            (reading.board().to_string().as_str(), reading.extent(), reading.format()),
            (".X.\n..X\nXXX\n", Extent::Pattern, Format::RLE)
        );
        assert!(
            reading.warnings()[0].is_note() && reading.warnings()[0].to_string().contains("column")
        );
    }
    assert_eq!(read("3 2\n0 1\n1 0\n1 1").unwrap().board().to_string(), ".X\nX.\nXX\n");
    assert_eq!(read("1 2\n2 x\n3 1\n4 4").unwrap_err().line(), Some(2));
}

#[test]
fn an_answer_keeps_its_symbols_only_if_they_read_back() {
    let answer = |text: &str, live, board: &str| {
        let format = Reader::default().with_live(live).read(text).unwrap().format();
        write(&board.parse().unwrap(), Edges::Dead, format)
    };
    assert_eq!(answer("2 2\n■ □\n□ □", None, ".X"), "□ ■\n");
    assert_eq!(answer("[[True, False]]", None, ".X"), "False True\n");
    assert_eq!([answer("0..", None, ".X"), answer("0..", None, "XX")], [".0\n", "XX\n"]);
    assert_eq!(answer("wkw\nwww", Some('k'), ".X"), ".X\n");
    assert_eq!(
        write(&"X.".parse().unwrap(), Edges::Dead, Format::C),
        "int board[1][2] = {\n    {1, 0},\n};\n"
    );
}

#[test]
fn a_typo_never_turns_a_row_into_a_size_or_a_line_of_a_table() {
    for text in [
        "|-#---|\n|--#--|\n|-|---|\n|###--|\n",
        "3 X X X\n. X . .\n. . X .\nX X X .\n",
        ". X . .  4/ a row\n. . X .  // a row\nX X X .  // a row\n",
    ] {
        assert_ne!(read(text).map(|reading| reading.warnings().len()), Ok(0), "{text}");
    }
}

#[test]
fn an_empty_row_of_a_sheet_is_nothing_in_a_list_and_gets_a_warning_among_zeros() {
    let list = read("1,0\n2,1\n,\n0,2\n1,2\n2,2\n,\n").unwrap();
    assert_eq!(list.board().to_string(), ".X.\n..X\nXXX\n");

    let sheet = read("Blinker,,\n,,\n0,1,0\n0,1,0\n0,1,0\n").unwrap();
    assert_eq!(sheet.board().to_string(), "...\n.X.\n.X.\n.X.\n");
    assert!(sheet.warnings()[0].to_string().starts_with("line 2: this empty row"));
}

#[test]
fn a_sheet_in_scientific_format_gives_the_same_cells() {
    for sheet in ["0E+00,1,0\n1E+00,1,0\n", "0.00E+00,1.00E+00,0.00E+00\n1.00E+00,1.00E+00,0\n"] {
        assert_eq!(read(sheet).unwrap().board().to_string(), ".X.\nXX.\n", "{sheet}");
    }
}

#[test]
fn the_warning_for_a_row_with_a_sheets_error_names_that_cause() {
    let sheet = read("#N/A,1,0\n0,0,1\n1,1,1\n").unwrap();
    let warning = sheet.warnings()[0].to_string();
    assert!(warning.starts_with("line 1: this line has a spreadsheet's error"), "{warning}");
}

#[test]
fn pictures_and_macrocell_files_are_refused_as_what_they_are() {
    for (bytes, name) in [
        (&b"\x89PNG\r\n"[..], "picture"),
        (b"P4\n8 1\n\xff", "picture"),
        (b"[M2] (golly)\n.*$", "Macrocell"),
    ] {
        assert!(read(bytes).unwrap_err().to_string().contains(name));
    }
}

/// The lines of a decorated grid, and the range of them that are its rows.
fn decorated() -> impl Strategy<Value = (Board, Vec<String>, std::ops::Range<usize>)> {
    let symbols = select(
        &[
            ("X", "."),
            ("#", "-"),
            ("1", "0"),
            ("@", "_"),
            ("■", "□"),
            ("+", "."),
            ("true", "false"),
            ("1.0", "0.0"),
            ("*", "·"),
        ][..],
    );
    let above = select(
        &["", "W H", "H\nW", "Rows: H\nColumns: W", "# A seed for week 3", "My seed\n\nWxH", "```"]
            [..],
    );
    let ends = select(
        &[
            ("", ""),
            ("", ""),
            ("|", "|"),
            ("N  ", ""),
            ("N: ", ""),
            ("", "  // a row"),
            ("    ", ""),
        ][..],
    );
    let below = select(&["", "\nIt settles soon.", "# The end"][..]);
    (
        boards(3..25_usize, 3..13_usize),
        symbols,
        select(&["", " ", ",", "\t"][..]),
        above,
        ends,
        below,
    )
        .prop_map(|(mut board, (live, dead), separator, above, (left, right), below)| {
            // Some of each, so that one typo cannot pass for the second symbol.
            for row in 0..3 {
                board.put(Position::at(row, row), false);
                board.put(Position::at(row, (row + 1) % 3), true);
            }
            let separator =
                if separator.is_empty() && live.chars().count() > 1 { " " } else { separator };
            let header = above
                .replace('W', &board.width().to_string())
                .replace('H', &board.height().to_string());
            let mut lines: Vec<String> = header.lines().map(str::to_owned).collect();
            let rows = lines.len()..lines.len() + board.height();
            lines.extend(board.area().rows().map(|row| {
                let cells: Vec<&str> = board
                    .area()
                    .columns()
                    .map(|column| if board[Position { row, column }] { live } else { dead })
                    .collect();
                format!(
                    "{}{}{right}",
                    left.replace('N', &format!("{:2}", row + 1)),
                    cells.join(separator)
                )
            }));
            lines.extend(
                [if above == "```" { above } else { "" }, below]
                    .into_iter()
                    .filter(|line| !line.is_empty())
                    .map(str::to_owned),
            );
            (board, lines, rows)
        })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_decorated_grid_reads_back((board, lines, _) in decorated(), is_windows: bool) {
        let text = if is_windows { format!("\u{feff}{}", lines.join("\r\n")) } else { lines.join("\n") };
        let reading = read(&text);
        let reading = reading.map(|reading| (reading.board().clone(), reading.warnings().to_vec()));
        prop_assert_eq!(reading, Ok((board, Vec::new())), "{}", text);
    }

    #[test]
    fn a_spoilt_grid_gives_the_same_board_or_a_message(
        (board, mut lines, rows) in decorated(),
        row: Index,
        place: Index,
        typo in select(&['Y', '?', ' ', '…', '7', '/', ';', '"', '|', '='][..]),
    ) {
        let line = &mut lines[rows.start + row.index(rows.len())];
        let mut characters: Vec<char> = line.chars().collect();
        *place.get_mut(&mut characters) = typo;
        *line = String::from_iter(characters);
        let text = lines.join("\n");
        if let Ok(reading) = read(&text) {
            prop_assert!(*reading.board() == board || !reading.warnings().is_empty(), "{}", text);
        }
    }
}

#[test]
fn solid_cells_that_come_in_pairs_read_back_as_they_were_written() {
    let format = read("░█░\n░░█\n███\n").unwrap().format();
    for text in ["XX..XX..\nXX..XX..\n", "XXXXXX..\n........\n", "..XX....\n....XX..\nXXXXXX..\n"] {
        let board: Board = text.parse().unwrap();
        let again = read(write(&board, Edges::Dead, format)).unwrap();
        assert_eq!((again.board(), again.format()), (&board, format), "{text}");
    }
    assert_eq!(read("██░░██\n██░░██\n").unwrap().board().width(), 6);
}

#[test]
fn every_line_end_of_unicode_separates_two_rows() {
    for end in ["\u{b}", "\u{c}", "\u{85}", "\u{2028}", "\u{2029}"] {
        assert_eq!(read(GLIDER.replace('\n', end)).unwrap().board().to_string(), GLIDER);
    }
}

#[test]
fn a_broken_field_of_a_sheet_never_loses_its_row_silently() {
    for sheet in
        ["0,1,0,0\n0,0,1,0\n1,1,1,0\n0,0,0,0", ",x,,\n,,x,\nx,x,x,\nx,,,x", "1,0\n2,1\n3,2\n2,2"]
    {
        for broken in ["#N/A", "#DIV/0!", "#REF!", "#NAME?", "#VALUE!", "\"#N/A\""] {
            for (row, column, written) in (0..4)
                .flat_map(|row| [(row, 0, ","), (row, 1, ";"), (row, 0, "\t"), (row, 1, "\t")])
            {
                let mut rows: Vec<Vec<&str>> =
                    sheet.lines().map(|line| line.split(',').collect()).collect();
                rows[row][column] = broken;
                let text = rows.iter().map(|row| row.join(written) + "\n").collect::<String>();
                let is_told = read(&text).map_or(true, |reading| {
                    reading.warnings().iter().any(|warning| !warning.is_note())
                });
                assert!(is_told, "{text}");
            }
        }
    }
    assert_eq!(read("Err:502,0,1,0\n0,0,1,0\n1,1,1,0\n").unwrap().warnings().len(), 1);
    assert!(read("# Glider,,,\n0,0,1,0\n1,1,1,0\n").unwrap().warnings().is_empty());
}

use life::format::{Extent, Format, Reader, write_area};
use life::{Edges, Universe};

use crate::read;

const GLIDER: &str = ".X.\n..X\nXXX\n";

/// One pattern, in every format and many dialects.
pub const GLIDERS: &[&str] = &[
    GLIDER,
    "· o ·\n· · o\no o o",
    "Glider, generation zero\n\n-#-\n--#\n###\n\n",
    "Costs $5!\n_x_\n__X\nxXx\n",
    "[Glider]\n0 1 0\n0 0 1\n1 1 1\n",
    "0, 1, 0\n0, 0, 1\n1, 1, 1\n",
    "sep=;\nGlider;;\n;x;\n;;x\nx;x;x\n",
    "\"\",\"*\",\"\"\n\"\",\"\",\"*\"\n\"*\",\"*\",\"*\"\n",
    "\tO\t\n\t\tO\nO\tO\tO\n",
    ".\tX\t.\t\n.\t.\tX\t\nX\tX\tX\t\n",
    "\t.*.\n\t..*\n\t***\n",
    "[[0,1,0],[0,0,1],[1,1,1]]",
    "[\n [0, 1, 0],\n [0, 0, 1],\n [1, 1, 1],\n]\n",
    "[[0 1 0]\n [0 0 1]\n [1 1 1]]",
    "!Name: Glider\n.O\n..o\n***\n",
    ":walker: It moves, too.\n   See below.\n\t.*.\n\t..*\n\t***\n   More words.\n",
    "#Life 1.05\n#D Two blocks\n#R 23/3\n#P -1 -1\n.*\n..*\n#P -1 1\n***\n",
    "#P 3 3\n.*\n..*\n***\n",
    "#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1\n",
    "#N Glider\n#R -1 -1\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\nx = 9 is ignored",
    " X=3,Y=3,RULE=s23/b3\nbo$\n#C in the middle\n2\nbo$3o",
    "x = 3 y = 3 rule = Life\n.A$2.A$3A!",
    "#r 23/3\n#Rule: B3/S23\n#Remark\nbx$bby$ooo",
    "x = 3, y = 3, rule = b3s23:P3,3\nbo$2bo$3o!",
];

pub fn encodings(text: &str) -> Vec<Vec<u8>> {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
    };
    vec![
        text.into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', "\r\r\n").into(),
        text.lines().map(|line| format!("  {line}  \n")).collect::<String>().into(),
        format!("\u{feff}{text}").into(),
        format!("{text}\x1a").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        text.chars().map(|c| c as u8).collect(),
    ]
}

#[test]
fn every_format_in_every_encoding_gives_the_glider() {
    for bytes in GLIDERS.iter().flat_map(|text| encodings(text)) {
        let shown = String::from_utf8_lossy(&bytes);
        let reading = read(&bytes).unwrap_or_else(|error| panic!("{shown:?}: {error}"));
        assert_eq!(
            (reading.board().to_string().as_str(), reading.warnings()),
            (GLIDER, &[][..]),
            "{shown:?}"
        );
    }
}

#[test]
fn the_ending_cells_makes_a_pattern_with_dead_blank_rows() {
    let reading = Reader::named("GAP.CELLS").read("..O\n\n.O").unwrap();
    assert_eq!(
        (reading.board().to_string().as_str(), reading.edges()),
        (".X\n..\nX.\n", Edges::Open)
    );
}

#[test]
fn bounded_rle_is_placed_as_golly_places_it() {
    for (text, board, edges) in [
        ("x = 3, y = 1, rule = B3/S23:P6,2\n3o!", "......\n..XXX.\n", Edges::Dead),
        (
            "#CXRLE Pos=-3,-1 Gen=7\nx = 3, y = 1, rule = B3/S23:t6,2\n3o!",
            "XXX...\n......\n",
            Edges::Wrap,
        ),
        ("x = 0, y = 0, rule = B3/S23:T2\no!", "X.\n..\n", Edges::Wrap),
    ] {
        let reading = read(text).unwrap();
        assert_eq!((reading.board().to_string().as_str(), reading.edges()), (board, edges));
    }
}

#[test]
fn errors_give_the_place_and_the_cause() {
    let cases = [
        (" \n", "the file is empty"),
        ("PK\x03\x04\0", "this is not a text file"),
        ("Just words\n", "no row of cells"),
        ("\"", "no row of cells"),
        ("..Y..\n.XXX.", "line 1, column 3: 'Y' is not a cell"),
        (";;y;;\n;x;x;x;", "line 1, column 3: 'y' is not a cell"),
        ("..$..\n.xxx.", "line 1, column 3: '$' is not a cell"),
        ("· ·\n· \x1b", "line 2, column 3: '\\u{1b}' is not a cell"),
        ("XX\nXO", "line 1: 'X' and 'O' could each be the live cell; name that one with --live"),
        ("X.\nXO\n..", "line 2, column 2: 'O' is not a cell"),
        ("0,1,0\n11,0,0", "line 2, column 2: this field holds more than one cell"),
        ("[[0,1],\n [1]]", "line 2, column 2: row 2 has length 1"),
        ("[[0,2]]", "line 1, column 5: '2' is not a cell"),
        ("[[null,1],[0,1]]", "line 1, column 3: 'null' is not a cell"),
        ("[[10]]", "line 1, column 3: found '1' where the matrix needs a cell"),
        ("[[0,1]", "line 1, column 7: the matrix is not closed"),
        ("[[0]] [[1]]", "line 1, column 7: a second matrix"),
        ("!\n .OX", "line 2, column 4: 'X' is not a cell"),
        (":name: no picture\n", "this entry has no diagram"),
        (":name:\n\t.*.\n\tabc\n", "line 3, column 2: 'a' is not a cell"),
        ("#Life 1.06\n1 2 3", "line 2: this is not a position"),
        ("#Life 1.05\n#R 23/036\n*", "line 2: the rule \"23/036\""),
        ("#Life 1.07\n", "line 1: \"#Life 1.07\" is not a known version"),
        ("x = 3\n3o!", "line 1: this header cannot be read"),
        ("Glider\nx = 3, y = 1\n3o$o!", "line 1, column 1: 'G' is not part of"),
        ("x = 1, y = 1, rule = B2/S34H\no!", "line 1: the rule \"B2/S34H\""),
        ("x = 1, y = 1, rule = Life\n#r 23/36\no!", "line 2: the file gives two rules"),
        ("x = 1, y = 1, rule = B3/S23:K8*,8\no!", "line 1: the topology \":K8*,8\""),
        ("x = 1, y = 1, rule = B3/S23:T0,8\no!", "line 1: the topology \":T0,8\""),
        (
            "x = 2, y = 1, rule = B3/S23:P2,2\n3o!",
            "line 2, column 2: this cell lies outside the 2x2 board",
        ),
        ("x = 2, y = 1\nAB!", "line 2, column 2: 'B' is not part of"),
        ("x = 2, y = 1\no0o!", "line 2, column 2: this count repeats nothing"),
        ("x = 2, y = 1\no12", "line 2, column 3: this count repeats nothing"),
    ];
    for (text, start) in cases {
        let error = read(text).unwrap_err().to_string();
        assert!(error.starts_with(start), "{text:?}: {error}");
    }
}

#[test]
fn every_format_refuses_a_side_past_the_limit() {
    for text in [
        "X".repeat(16_385),
        "X\n".repeat(16_385),
        format!("[[{}]]", "0,".repeat(16_385)),
        format!("[{}]", "[0],".repeat(16_385)),
        format!("!\nO{}O", "\n".repeat(16_384)),
        "#Life 1.06\n-9223372036854775808 0\n9223372036854775806 0".to_owned(),
        "#Life 1.05\n#P 9223372036854775807 0\n**".to_owned(),
        "x = 17000000, y = 3\no!".to_owned(),
        "x = 1, y = 1, rule = B3/S23:T16385,1\no!".to_owned(),
        "o16383bo!".to_owned(),
        "99999999999999999999o!".to_owned(),
    ] {
        assert!(read(&text).unwrap_err().to_string().contains("16384"), "{:.40}", text);
    }
    assert_eq!(read("16384o!").unwrap().board().population(), 16_384);
}

#[test]
fn whatever_is_guessed_gets_a_warning_with_its_line() {
    for (text, board, start) in [
        ("...\n.X\n...", "...\n.X.\n...\n", "line 2: this row has 2 of 3 cells"),
        (".X\n\n\nX.", ".X\nX.\n", "line 2: a blank line between rows"),
        ("X X\nX X", "XX\nXX\n", "line 1: the spaces were read as separators"),
        (".0", ".X\n", "line 1: 0 was read as a live cell"),
        ("5 3\n.X.\n...", ".X.\n...\n", "line 1: the size is given as 5 and 3"),
        ("x = 2, y = 1\n3o!", "XXX\n", "line 1: the header gives 2x1"),
        ("x = 2, y = 3\n2o$o", "XX\nX.\n", "line 1: the header gives 3 rows"),
        ("……\n.X.\n...", ".X.\n...\n", "line 1: this line could be a row"),
        ("!\nO\n O", "X\nX\n", "line 3: the spaces were read as separators"),
        ("0,1,\n1,0,", ".X\nX.\n", "line 1: the ',' that ends every row"),
        ("@?.\n.X.\n.X.", ".X.\n.X.\n", "line 1: this line could be a row"),
        (":two:\n\t**\n   and\n\t*.*", "XX\n", "line 4: only the first diagram"),
    ] {
        let reading = read(text).unwrap();
        let warnings: Vec<String> = reading.warnings().iter().map(ToString::to_string).collect();
        assert_eq!(reading.board().to_string(), board);
        assert!(warnings.len() == 1 && warnings[0].starts_with(start), "{text:?}: {warnings:?}");
    }
}

#[test]
fn a_file_may_state_other_rules() {
    for text in [
        "x = 1, y = 1, rule = B36/S23\no!",
        "x = 1, y = 1\n#r 23/36\no!",
        "#Life 1.05\n#R 23/36\n*",
    ] {
        assert_eq!(read(text).unwrap().rules(), "highlife".parse().ok(), "{text}");
    }
}

#[test]
fn rle_keeps_its_board_its_edges_and_its_rules() {
    let text = "x = 2, y = 1, rule = B36/S23:T2,1\no!\n";
    let reading = read(text).unwrap();
    assert_eq!(reading.extent(), Extent::Bounded(Edges::Wrap));

    let rules = reading.rules().unwrap();
    let universe = Universe::new(reading.into_board(), Edges::Wrap).with_rules(rules);
    assert_eq!(write_area(&universe, universe.frame(), Format::RLE).unwrap().to_string(), text);
}

#[test]
fn sides_of_0_are_the_open_plane() {
    let reading = read("x = 3, y = 3, rule = B3/S23:P0,0\nbo$2bo$3o!").unwrap();
    assert_eq!(reading.extent(), Extent::Pattern);
    assert_eq!(reading.board().to_string(), GLIDER);
}

#[test]
fn one_undecodable_letter_in_a_title_spoils_nothing() {
    let bytes = [&b"Zo\xeb's glider\n"[..], "· o ·\n· · o\no o o".as_bytes()].concat();
    let reading = read(bytes).unwrap();
    assert_eq!(reading.board().to_string(), GLIDER);
    assert_eq!(reading.format().grid_characters(), Some(('o', '·')));
}

#[test]
fn an_undecodable_symbol_is_the_opposite_of_the_symbol_beside_it() {
    let dead_dots = &b"\xb7o\xb7\n\xb7\xb7o\nooo"[..];
    let live_blocks = &b".\xdb.\n..\xdb\n\xdb\xdb\xdb"[..];
    for bytes in [dead_dots, live_blocks] {
        let reading = read(bytes).unwrap();
        assert_eq!(crate::write(reading.board(), Edges::Dead, reading.format()), GLIDER);
    }
}

#[test]
fn undecodable_cells_that_nothing_explains_are_refused_with_the_cause() {
    for bytes in [
        &b"\xb7\xb7\xb7\n\xb7\xb7\xb7"[..],
        b"\xfa\xfe\xfa\n\xfa\xfa\xfe\n\xfe\xfe\xfe",
        b"\xb0\xdb\xb0\n\xb0\xb0\xdb\n\xdb\xdb\xdb",
        b"\xb70\xb7\n\xb7\xb70\n000",
        b".X.\n.\xb7X\nXXX",
    ] {
        let error = read(bytes).unwrap_err().to_string();
        assert!(error.contains("UTF-8"), "{bytes:?}: {error}");
    }
}

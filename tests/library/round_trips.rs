use life::Edges;
use life::format::Format;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::reading::GLIDERS;
use crate::{EDGES, awkward_widths, boards, read, seeded, write};

/// Whatever is read can be written and read again; whatever is not gets a printable error.
fn assert_read_or_refused(bytes: &[u8]) {
    match read(bytes) {
        Ok(first) if first.board().width() * first.board().height() < 10_000 => {
            let text = write(first.board(), first.edges(), first.format());
            assert_eq!(
                read(&text).map(|again| again.into_board()).as_ref(),
                Ok(first.board()),
                "{text:?}"
            );
        }
        Ok(_) => {}
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
}

#[test]
fn inputs_that_fuzzing_found_are_read_or_refused() {
    let findings: [&[u8]; 2] = [b"\n\"", b"\t\t\r\t\t: \xff\xffO\xc2\xb4OOO\n\t\"\t\""];
    findings.into_iter().for_each(assert_read_or_refused);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_format_reads_back(
        board in boards(awkward_widths(), 1..6_usize),
        edges in select(&EDGES[..]),
        format in select(vec![Format::GRID, Format::DOTS, Format::MATRIX, Format::C, Format::CELLS, Format::RLE]),
    ) {
        let text = write(&board, edges, format);
        let reading = read(&text).unwrap();
        let is_pattern = format == Format::CELLS || (format == Format::RLE && edges == Edges::Open);
        prop_assert_eq!(reading.board(), &if is_pattern { board.cropped() } else { board });
        prop_assert!(text.ends_with('\n') && !text.ends_with("\n\n"));
        if format == Format::RLE {
            prop_assert_eq!(reading.edges(), edges);
            prop_assert!(text.lines().all(|line| line.len() <= 70));
        }
    }

    #[test]
    fn every_dialect_writes_what_it_reads(board in boards(1..6_usize, 1..6_usize), sample in select(GLIDERS)) {
        let dialect = read(sample).unwrap();
        let board = if dialect.edges() == Edges::Open { board.cropped() } else { board };
        let text = write(&board, dialect.edges(), dialect.format());
        let again = read(&text).unwrap();
        prop_assert_eq!(again.board(), &board, "{:?}", text);
        prop_assert_eq!(write(again.board(), again.edges(), again.format()), text);
    }

    #[test]
    fn arbitrary_bytes_never_panic(bytes in proptest::collection::vec(any::<u8>(), 0..60)) {
        assert_read_or_refused(&bytes);
    }

    #[test]
    fn mutated_files_never_panic(
        sample in select(GLIDERS),
        edits in proptest::collection::vec((any::<Index>(), select(&b"\n\t ,;$!#[]09xo.*-:=\"\xff"[..]), any::<bool>()), 1..5),
    ) {
        let mut bytes = sample.as_bytes().to_vec();
        for (place, byte, replace) in edits {
            let at = place.index(bytes.len());
            bytes.splice(at..at + usize::from(replace), [byte]);
        }
        assert_read_or_refused(&bytes);
    }
}

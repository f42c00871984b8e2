//! What release 1.0 (commit 5db6bd8) printed, which scripts depend on. Never update these answers.

use std::fs;
use std::path::Path;

use crate::{frames, life_in};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released");

/// FNV-1a, which unlike the standard library's hash is the same in every version.
fn fingerprint(text: &str) -> String {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}

/// Menus may gain entries, so only what lies between a seed and its `Stopped` line is pinned.
fn runs(out: &str) -> String {
    let run = |(start, _)| {
        let stopped = start + out[start..].find("Stopped").unwrap();
        &out[start..=stopped + out[stopped..].find('\n').unwrap()]
    };
    out.match_indices("Generation 0 ").map(run).collect()
}

#[test]
fn every_command_prints_what_the_release_printed() {
    let table = fs::read_to_string(format!("{FOLDER}/commands.tsv")).unwrap();
    for case in table.lines().skip(1) {
        let [status, printed, answers, arguments] = case.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{case}");
        };
        let ran = life_in(
            Path::new(FOLDER),
            arguments.trim_start_matches("life"),
            answers.replace(' ', "\n"),
        );
        let out = if answers.is_empty() { ran.out } else { runs(&ran.out) };
        assert_eq!((&*ran.status.to_string(), &*fingerprint(&out)), (status, printed), "{case}");
    }
}

#[test]
fn a_seed_saved_by_the_released_editor_opens_whole() {
    let saved = fs::read_to_string(format!("{FOLDER}/saved/seed-1.txt")).unwrap();
    let ran = life_in(Path::new(FOLDER), "--patterns saved", "14\n1\n2\n");
    let shown = frames(&ran.out)[0].1.replace(' ', "").replace('o', "X").replace('·', ".");
    assert_eq!((shown + "\n", ran.err.as_str()), (saved.clone(), ""));
    assert_eq!(life_in(Path::new(FOLDER), "next saved/seed-1.txt -n 0", "").out, saved);
}

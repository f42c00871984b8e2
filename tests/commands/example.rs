//! `examples/assignment.rs`, built by `rustc` alone. There is no compiler under Wine.
#![cfg(unix)]

use assert_cmd::Command;

use crate::{assert_has, folder_with, life};

#[test]
fn the_model_answer_is_marked_right() {
    let folder = folder_with(&[]);
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/assignment.rs");
    let program = folder.path().join("assignment");
    Command::new("rustc").args(["--edition", "2024", source, "-o"]).arg(&program).unwrap();
    let output = Command::new(program).write_stdin("x\n1\n1\n2\n1\n3\n1\n4\n2\n").unwrap().stdout;
    let ran = life("check --assignment --stop-on board -", output);
    assert_eq!(ran.status, 0);
    assert_has(&ran.out, &format!("right ({} steps verified in 4 runs)", 44 + 25 + 100 + 100));
}

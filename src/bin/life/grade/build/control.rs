//! The control experiment. Before a student fails `builds`, the same tools have to build and start a
//! tiny program that is known to be right. If they cannot, the fault is the machine's.

use super::attempt::NotBuilt;
use super::compiler::Compiler;
use super::languages;
use super::stubs::Stubs;
use super::toolchain::Toolchains;
use crate::grade::outcome::{Note, Remedy};
use crate::grade::sandbox::folder::RunFolder;
use crate::grade::sandbox::scratch::FileCopy;
use crate::grade::source::{Language, SourceFile};

/// The name and text of a program that prints "ready".
fn tiny_program(language: Language) -> (&'static str, &'static str) {
    match language {
        Language::C | Language::Header => {
            ("tiny.c", "#include <stdio.h>\nint main(void) { puts(\"ready\"); return 0; }")
        }
        Language::Cpp => {
            ("tiny.cpp", "#include <iostream>\nint main() { std::cout << \"ready\"; }")
        }
        Language::Java => (
            "Tiny.java",
            "class Tiny { public static void main(String[] a) { System.out.print(\"ready\"); } }",
        ),
        Language::Python => ("tiny.py", "import os, random, time\nprint('ready')"),
        Language::Php => ("tiny.php", "<?php echo 'ready';"),
        Language::Rust => ("tiny.rs", "fn main() { println!(\"ready\"); }"),
        Language::Executable => ("tiny", "#!/bin/sh\necho ready"),
    }
}

/// What keeps this machine from building and starting programs in a language, if anything does.
pub fn machine_fault(language: Language, toolchains: &Toolchains) -> Option<Note> {
    let cause = match run_tiny_program(language, toolchains) {
        Ok(()) => return None,
        Err(NotBuilt::Refused(attempt)) => format!("{} {}.", attempt.compiler, attempt.finished),
        Err(NotBuilt::Untested(why)) => why.text,
    };
    let text = format!("This machine cannot build and start even a tiny right program. {cause}");
    Some(Note::new(text).with(Remedy::Machine))
}

fn run_tiny_program(language: Language, toolchains: &Toolchains) -> Result<(), NotBuilt> {
    let sandbox = toolchains.sandbox;
    let _processor = sandbox.processors.acquire(1);
    let folder = RunFolder::new(&[], &sandbox.scratch)?;
    let (name, text) = tiny_program(language);
    let path = folder.work().join(name);
    sandbox.scratch.write(&path, text.as_bytes())?;
    // Windows has no scripts that count as executables, so there is nothing to try.
    let Some(source) = SourceFile::read(&FileCopy::under_own_name(&path)) else { return Ok(()) };
    let sources = [source];
    let stubs = Stubs::new(&sources, &sandbox.scratch)?;
    let launch = languages::compile(&Compiler {
        sources: &sources,
        has_driver: false,
        jars: Vec::new(),
        folder: &folder,
        stubs: &stubs,
        toolchains,
    })?;

    let copy = RunFolder::new(&folder.files(), &sandbox.scratch)?;
    let finished = sandbox.run(&launch, &copy)?;
    if finished.is_success() && finished.lines.iter().any(|line| line == "ready") {
        return Ok(());
    }
    Err(Note::new(format!("The tiny program {finished}.")).into())
}

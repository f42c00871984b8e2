//! How a program in each language is compiled or checked, and then started.

use super::attempt::NotBuilt;
use super::compiler::{Compiler, Words, in_folder, output, words};
use super::toolchain::Tool;
use super::{c, java};
use crate::grade::sandbox::process::{Launch, Needs};
use crate::grade::source::{Language, SourceFile};

/// The most memory that a student's program may use. Life needs far less in any language.
const MOST_MEBIBYTES: u64 = 512;

/// A script that has one of these commands gets that language's installation too.
const COMMANDS: [(&str, Tool); 4] =
    [("python", Tool::Python), ("python3", Tool::Python), ("php", Tool::Php), ("java", Tool::Java)];

/// Returns the command that runs the program in a copy of the compiler's folder.
pub fn compile(compiler: &Compiler) -> Result<Launch, NotBuilt> {
    let main = &compiler.sources[0];
    let file = in_folder(main.name());
    let toolchains = compiler.toolchains;
    let mut needs = compiler.stubs.needs();
    let command: Words = match main.language {
        Language::C | Language::Cpp | Language::Header => {
            // The program may use libraries that came with the compiler.
            needs.readable.extend_from_slice(&c::compile(compiler)?.needs.readable);
            vec![output().into()]
        }
        Language::Rust => {
            let in_edition = |year| {
                words(&format!("--crate-name=program --edition={year} -o"), [&output(), &file])
            };
            compiler.try_each(toolchains.get(Tool::Rust)?, &[2021, 2024].map(in_edition))?;
            vec![output().into()]
        }
        Language::Java => {
            let javac = toolchains.get(Tool::Java)?;
            needs.add(&javac.needs);
            java::compile(compiler, javac)?
        }
        Language::Python => {
            let python = toolchains.get(Tool::Python)?;
            needs.add(&python.needs);
            // With `-I`, a student's `traceback.py` is not taken for Python's own.
            compiler.try_each(python, &[words("-I -m py_compile", [&file])])?;
            vec![python.command[0].clone(), file.into()]
        }
        Language::Php => {
            let php = toolchains.get(Tool::Php)?;
            needs.add(&php.needs);
            compiler.try_each(php, &[words("-l", [&file])])?;
            vec![php.command[0].clone(), file.into()]
        }
        Language::Executable => {
            needs.add(&needs_of_script(main, compiler));
            vec![file.into()]
        }
    };
    Ok(Launch { words: command, needs, mebibytes: MOST_MEBIBYTES })
}

fn needs_of_script(executable: &SourceFile, compiler: &Compiler) -> Needs {
    let mut needs = Needs::default();
    for (command, tool) in COMMANDS {
        if executable.code.words().any(|word| word == command)
            && let Ok(toolchain) = compiler.toolchains.get(tool)
        {
            needs.add(&toolchain.needs);
        }
    }
    needs
}

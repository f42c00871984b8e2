//! Compiles C and C++: which files belong together, and which versions of the language to try.

use super::attempt::{Attempt, NotBuilt};
use super::compiler::{Compiler, Words, in_folder, output, words};
use super::toolchain::{Tool, Toolchain};
use crate::grade::source::{Language, SourceFile};

/// With these, GCC 14 accepts what older compilers only warned of.
const OLD_C: &str = "-fpermissive -fcommon -Wno-implicit-function-declaration -Wno-implicit-int \
    -Wno-int-conversion -Wno-incompatible-pointer-types";

/// With these, Clang accepts what GCC does, and a function without its `return` does not crash.
const CLANG_AS_GCC: &str = "-Wno-everything -fno-strict-return";

/// The versions of C to try after the compiler's own. `c17` hides the names that only Unix has,
/// such as `random` and `y1`, which a student on Windows is free to use. Clang refuses a
/// `void main` under `c17`, so the version after it hides those names in another way.
const C_VERSIONS: [&str; 5] = ["gnu17", "gnu2x", "c17", "gnu17 -D_ISOC11_SOURCE", "gnu89"];

/// The same for C++. The last adds headers that other compilers include without being asked.
const CPP_VERSIONS: [&str; 3] = [
    "-std=gnu++20",
    "-std=gnu++14",
    "-std=gnu++17 -include algorithm -include climits -include cstdint -include cstdlib \
     -include cstring -include ctime -include limits -include unistd.h",
];

/// The toolchain that built the program, or why none did.
type Compiled<'a> = Result<&'a Toolchain, NotBuilt>;

/// Tests and files with another `main` are left out, unless the linker misses something.
pub fn compile<'a>(compiler: &Compiler<'a>) -> Compiled<'a> {
    let main = &compiler.sources[0];
    let mut all = vec![main];
    let mut likely = vec![main];
    for source in compiler.sources[1..].iter().filter(|source| may_be_linked(source, compiler)) {
        all.push(source);
        if !source.is_test() && !source.code.defines_main() {
            likely.push(source);
        }
    }
    match compile_files(&likely, compiler) {
        Err(NotBuilt::Refused(attempt))
            if attempt.reached_the_linker() && all.len() > likely.len() =>
        {
            compile_files(&all, compiler)
        }
        Err(NotBuilt::Refused(attempt)) => compile_without_broken(likely, attempt, compiler),
        result => result,
    }
}

/// Beside the teacher's driver, the file with the student's `main` may hold the functions too.
fn may_be_linked(source: &SourceFile, compiler: &Compiler) -> bool {
    let may_have_main = compiler.has_driver && !source.is_test();
    source.language.is_c_or_cpp()
        && !source.is_included_by(compiler.sources)
        && (may_have_main || !source.code.defines_main())
}

/// A file that does not compile may be one that the student's own build leaves out. If leaving out
/// such files does not help, the first attempt is the one that is reported.
fn compile_without_broken<'a>(
    mut files: Vec<&SourceFile>,
    first: Attempt,
    compiler: &Compiler<'a>,
) -> Compiled<'a> {
    let first_named = |attempt: &Attempt, files: &[&SourceFile]| {
        files.iter().position(|file| attempt.names(&in_folder(file.name())))
    };
    let mut broken = first_named(&first, &files);
    // The main file is at 0, and has to stay.
    while let Some(index @ 1..) = broken {
        files.remove(index);
        match compile_files(&files, compiler) {
            Err(NotBuilt::Refused(next)) => broken = first_named(&next, &files),
            result => return result,
        }
    }
    Err(NotBuilt::Refused(first))
}

fn compile_files<'a>(files: &[&SourceFile], compiler: &Compiler<'a>) -> Compiled<'a> {
    let has_cpp = files.iter().any(|file| !is_c(file));
    let toolchain = compiler.toolchains.get(if has_cpp { Tool::Cpp } else { Tool::C })?;
    let mut options = "-w -idirafter . -lm -pthread".to_owned();
    let mut headers = compiler.sources.iter().flat_map(|source| source.code.headers());
    if headers.any(|header| header.ends_with("curses.h")) {
        options += if cfg!(target_os = "linux") { " -lncursesw" } else { " -lncurses" };
    }
    if toolchain.version.contains("clang") {
        options = format!("{options} {CLANG_AS_GCC}");
    }

    let mut result = Ok(());
    for stub_options in compiler.stubs.compiler_options() {
        let common = [&stub_options[..], &words(&format!("{options} -o"), [&output()])].concat();
        let with_common = |version: Words| [version, common.clone()].concat();
        let arguments: Vec<Words> = in_each_version(files).into_iter().map(with_common).collect();
        result = compiler.try_each(toolchain, &arguments);
        if result.is_ok() {
            compiler.stubs.note_use_of(&stub_options);
            break;
        }
    }
    result.map(|()| toolchain)
}

/// The arguments that name the files, once for each version of the language. Some students mix C
/// and C++, so the last tries compile the `.c` files as C++ too.
fn in_each_version(files: &[&SourceFile]) -> Vec<Words> {
    let arguments = |version: &str, is_all_cpp: bool| {
        let mut arguments = words(version, []);
        for file in files {
            let language = if is_c(file) && !is_all_cpp { "-x c" } else { "-x c++" };
            arguments.extend(words(language, [&in_folder(file.name())]));
        }
        arguments
    };
    let mut versions = Vec::new();
    if files.iter().any(|file| is_c(file)) {
        versions.push(arguments("", false));
        versions.extend(C_VERSIONS.map(|it| arguments(&format!("-std={it} {OLD_C}"), false)));
    }
    if files.iter().any(|file| !is_c(file)) {
        versions.push(arguments("", true));
        versions.extend(CPP_VERSIONS.map(|version| arguments(version, true)));
    }
    versions
}

/// A `.c` file that includes a header such as `<iostream>` is really C++.
fn is_c(file: &SourceFile) -> bool {
    file.language == Language::C && file.code.headers().all(|header| header.contains('.'))
}

//! Compiles Java, and finds the class to start.

use std::path::{self, Path, PathBuf};
use std::{env, fs, str};

use super::attempt::NotBuilt;
use super::compiler::{Compiler, Words, in_folder, output, words};
use super::toolchain::Toolchain;
use crate::files;
use crate::grade::sandbox::folder::{HOME, TEMPORARY};
use crate::grade::source::{self, Language, SourceFile};

/// With these, Java starts sooner, prints UTF-8, keeps within a program's memory, and writes no
/// file to the system's temporary folder.
const JAVA_OPTIONS: &str = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -Xmx256m \
    -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8";
const JAVAC_OPTIONS: &str = "-J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -nowarn";

/// How the name `main` is stored in a class file: its length in two bytes, and then its letters.
const MAIN_IN_A_CLASS: &[u8] = b"\x00\x04main";

/// Returns the command that runs the program.
pub fn compile(compiler: &Compiler, javac: &Toolchain) -> Result<Words, NotBuilt> {
    compiler.try_each(javac, &javac_arguments(compiler))?;
    // Java does not look at `HOME` or `TMPDIR`.
    let folders = format!("-Duser.home=../{HOME} -Djava.io.tmpdir=../{TEMPORARY}");
    let class_path = class_path(&output(), compiler);
    let mut command = vec![javac.beside("java").into()];
    command.extend(words(&format!("{JAVA_OPTIONS} {folders} -cp"), [&class_path]));
    command.push(main_class(compiler).into());
    Ok(command)
}

/// All sources are tried first. If one does not compile, the main one may not need it. So then the
/// main one is tried alone, and `javac` finds those that it does need.
fn javac_arguments(compiler: &Compiler) -> Vec<Words> {
    let is_java = |source: &&SourceFile| source.language == Language::Java;
    let sources: Vec<&SourceFile> = compiler.sources.iter().filter(is_java).collect();
    let is_utf8 = sources.iter().all(|source| str::from_utf8(&source.bytes).is_ok());
    let encoding = if is_utf8 { "UTF-8" } else { "ISO-8859-1" };
    let main = in_folder(sources[0].name());
    let source_path = env::join_paths(main.ancestors().skip(1)).unwrap_or_default();

    let mut alone = words(&format!("{JAVAC_OPTIONS} -encoding {encoding} -d"), [&output()]);
    alone.extend(words("-cp", [&class_path(Path::new("."), compiler)]));
    alone.extend(words("-sourcepath", [source_path.as_ref(), &main]));
    let mut all = alone.clone();
    let others = sources[1..].iter().filter(|source| !source.is_test());
    all.extend(others.map(|source| in_folder(source.name()).into()));
    if all == alone { vec![all] } else { vec![all, alone] }
}

fn class_path(classes: &Path, compiler: &Compiler) -> PathBuf {
    let jars = compiler.jars.iter().map(PathBuf::as_path);
    env::join_paths([classes].into_iter().chain(jars)).map_or(classes.to_owned(), PathBuf::from)
}

/// The full name of the class to start, such as `life.Board`. Its folder gives its package.
fn main_class(compiler: &Compiler) -> String {
    let main = &compiler.sources[0];
    let rank = |class: &Path| {
        let name = source::stem(class);
        let bytes = fs::read(class).unwrap_or_default();
        let has_main = bytes.windows(MAIN_IN_A_CLASS.len()).any(|it| it == MAIN_IN_A_CLASS);
        let is_in_main_file = main.code.mentions(&format!("class{name}"));
        (is_in_main_file, has_main, name == source::stem(main.name()))
    };
    let classes = files::find(&[compiler.folder.work().join(output())], None);
    let likeliest = classes.iter().max_by_key(|class| rank(&class.path));
    let path = likeliest.map(|class| class.within.with_extension("")).unwrap_or_default();
    path.to_string_lossy().replace(path::is_separator, ".")
}

/// A course's website may rename an upload, but Java insists that a file is named after its class.
pub fn name_files_after_classes(sources: &mut [SourceFile]) {
    for index in 0..sources.len() {
        let SourceFile { file, code, language, .. } = &sources[index];
        if *language == Language::Java
            && let Some(class) = code.class_to_name_after(&source::stem(&file.name))
        {
            let name = file.name.with_file_name(format!("{class}.java"));
            if sources.iter().all(|other| other.name() != name) {
                sources[index].file.name = name;
            }
        }
    }
}

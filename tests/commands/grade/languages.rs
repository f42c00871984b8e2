//! Programs in C, C++, Java, PHP and Python. They need those compilers, so `.ci/grade` runs them.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use super::courses::{NOTHING, RIGHT, SEEDED, course};
use super::{assert_marks, feedback, grade_command, outcomes, ran, school, write};
use crate::assert_has;

/// The samples have no preset that tries every edge.
const PERFECT: &str = "untested: edges; rest: pass";
const TYPO: &str = "fail: builds; rest: untested";

/// The sample in Python crashes on a letter.
const PERFECT_PYTHON: &str = "fail: numbers-only; untested: edges; rest: pass";

/// One of the programs in `tests/students`, made quicker, and with some changes.
fn sample(name: &str, changes: &[(&str, &str)]) -> String {
    let text = fs::read_to_string(format!("{}/tests/students/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap();
    let quicker = text.replace("200 * 1000", "40 * 1000").replace("sleep(0.1)", "sleep(0.04)");
    changes.iter().fold(quicker, |text, (old, new)| {
        assert_has(&text, old);
        text.replace(old, new)
    })
}

/// Each program has its name, its text and its row. Those in one folder share the last row.
fn assert_class(programs: &[(&str, String, &str)]) -> TempDir {
    let school = school(&[]);
    programs.iter().for_each(|(name, text, _)| write(&school, &format!("class/{name}"), text));
    let rows = programs.iter().filter(|(.., row)| !row.is_empty());
    let rows: Vec<_> = rows.map(|(name, _, row)| (name.split('/').next().unwrap(), *row)).collect();
    assert_marks(&school, &[], &rows);
    school
}

#[test]
#[ignore = "needs compilers"]
fn every_language_is_graded_and_curses_too() {
    let endless = [
        ("    do {", "    for (;;) play(2);\n    do {"),
        ("generation <= 100 &&", ""),
        ("= 40", "= 1"),
    ];
    assert_class(&[
        ("ana.c", sample("life.c", &[]), PERFECT),
        ("bo.cpp", sample("life.cpp", &[]), PERFECT),
        ("cy.java", sample("Life.java", &[]), PERFECT),
        ("dee.php", sample("life.php", &[]), PERFECT),
        ("eli.py", sample("life.py", &[]), PERFECT_PYTHON),
        ("fay.c", sample("curses.c", &[]), "untested: edges repeats; rest: pass"),
        (
            "gus.c",
            sample("curses.c", &endless),
            "fail: limit animation; pass: builds size symbols; rest: untested; mistakes: stops-late",
        ),
    ]);
}

#[test]
#[ignore = "needs compilers"]
fn a_typo_is_the_students_and_a_missing_library_is_the_machines() {
    let school = assert_class(&[
        ("a.c", sample("life.c", &[("stdio.h", "studio.h")]), TYPO),
        ("b.cpp", sample("life.cpp", &[("iostream", "iostram")]), TYPO),
        ("c.java", sample("Life.java", &[("java.util.Arrays", "java.utils.Arrays")]), TYPO),
        ("d.java", sample("Life.java", &[("System.out", "system.out")]), TYPO),
        ("e.py", sample("life.py", &[("import time", "import time, colections")]), TYPO),
        ("f.c", "#include <windows.h>\nint main(void) { Sleep(1); return rows; }".to_owned(), TYPO),
        (
            "g.c",
            "#include <conio.h>\nvoid draw(void) {}\nint main(void) { darw(); }".to_owned(),
            TYPO,
        ),
        ("h/main.c", "void show(void);\nint main(void) { show(); }".to_owned(), TYPO),
        ("h/show.c", "void show(void) { return }".to_owned(), ""),
        ("i.cpp", "#include <set>\n#include <stddef.h>\nint main() { tick(); }".to_owned(), TYPO),
        ("j/main.c", "void show(void);\nint main(void) { show(); return Rows; }".to_owned(), TYPO),
        ("j/show.c", "#include <pthread.h>\nvoid show(void) {}".to_owned(), ""),
        ("m.c", sample("life.c", &[("stdio.h", "tchar.h")]), NOTHING),
        ("n.py", sample("life.py", &[("import time", "import art")]), NOTHING),
        ("o.java", sample("Life.java", &[("Thread.sleep", "StdDraw.pause")]), NOTHING),
        (
            "p.c",
            "#include <windows.h>\nint main(void) { MessageBox(0, 0, 0, 0); }".to_owned(),
            NOTHING,
        ),
        (
            "p2.c",
            "#include <windows.h>\nDWORD WINAPI idle(LPVOID it) { return 0; }\nint main() {}"
                .to_owned(),
            NOTHING,
        ),
        ("p3.c", sample("life.c", &[("<stdio.h>", "\"p3.h\"")]), NOTHING),
        ("q.cpp", "#include <conio.h>\nint main() { return wherex(); }".to_owned(), NOTHING),
        ("r.py", "import msvcrt\nmsvcrt.setmode(1, 0)".to_owned(), NOTHING),
        ("s.py", "open('seed.txt')".to_owned(), NOTHING),
    ]);
    assert_has(&feedback(&school, "a"), "studio.h is a typo for stdio.h");
    assert_has(&feedback(&school, "e"), "| ModuleNotFoundError: No module named 'colections'");
}

#[test]
#[ignore = "needs compilers"]
fn what_ran_on_windows_runs_here() {
    let windows_c = [
        ("<unistd.h>", "<Windows.h>\n#include <conio.h>"),
        ("\"clear\"", "\"CLS\""),
        ("usleep(40 * 1000)", "Sleep(40)"),
        ("if (!fgets(line, sizeof line, stdin)) exit(0);", "line[0] = _getch(), line[1] = 0;"),
        ("    return 0;", "    system(\"pause\");"),
    ];
    let flushes = [
        ("if (!fgets(line, sizeof line, stdin)) exit(0);", ""),
        (" = atoi(line);", " = 0;\nscanf_s(\"%d\", &number);\nfflush(stdin);"),
    ];
    let colours =
        "SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), FOREGROUND_GREEN); gotoxy(0, 0);";
    let gotoxy = "void gotoxy(short x, short y) { SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), {x, y}); }";
    let windows_cpp = [
        ("<thread>", &*format!("<thread>\n#include <conio.h>\n#include \"windows.h\"\n{gotoxy}")),
        ("std::cout << \"\\033[2J\\033[H\";", colours),
        ("    do {\n        Board board{};", "    do {\n        clrscr();\n        Board board{};"),
    ];
    let keys = "def input(question: str) -> str:\n    print(question)\n    while not msvcrt.kbhit(): pass\n    return msvcrt.getwch()\n";
    let windows_py = [(
        "import time",
        &*format!("import msvcrt, subprocess, time\n{keys}subprocess.run('cls')"),
    )];
    let clears = "new ProcessBuilder(\"cmd\", \"/c\", \"cls\").inheritIO().start().waitFor()";
    let split = [("static bool board[SIDE][SIDE];", "#include \"Parts\\Board.H\"")];
    let school = assert_class(&[
        ("ana.c", sample("life.c", &windows_c), PERFECT),
        ("bo.c", sample("life.c", &flushes), PERFECT),
        ("cy.cpp", sample("life.cpp", &windows_cpp), PERFECT),
        ("dee.py", sample("life.py", &windows_py), PERFECT_PYTHON),
        (
            "eli.java",
            sample(
                "Life.java",
                &[
                    ("System.out.print(\"\\033[2J\\033[H\")", clears),
                    ("import java.util.A", "\u{feff}import java.util.A"),
                ],
            ),
            PERFECT,
        ),
        ("fay/LIFE.C", sample("life.c", &split), PERFECT),
        ("fay/parts/board.h", "static bool board[SIDE][SIDE], class;".to_owned(), ""),
        ("traceback.py", sample("life.py", &[]), PERFECT_PYTHON),
    ]);
    assert_has(
        &feedback(&school, "ana"),
        "imitated functions of Windows, the command cls and the command pause",
    );
    assert_has(&feedback(&school, "dee"), "the module msvcrt");
    assert_has(&feedback(&school, "fay"), "file names in any letter case");
    assert!(!feedback(&school, "traceback").contains("imitated"));
}

const PRINTS: &str = r#"puts(".....\n...X.\n.X.X.\n..XX.\n.....");"#;

#[test]
#[ignore = "needs compilers"]
fn old_c_mixed_c_and_utf_16_are_built() {
    let school = course(&[
        (
            "ana.c",
            &format!(
                "typedef int bool;\nshow() {{ {PRINTS} }}\nmain() {{ int *p = 1; for (int i = 0; i < 1; i++) show(); }}"
            ),
        ),
        (
            "bo.c",
            &format!(
                "#include <stdlib.h>\n#include <stdio.h>\nint random = 1;\nvoid main() {{ {PRINTS} }}"
            ),
        ),
        ("cy/show.c", &format!("#include <stdio.h>\nvoid show(void) {{ int new; {PRINTS} }}")),
        ("cy/main.cpp", "extern \"C\" void show();\nint main() { show(); }"),
        ("dee/show.c", &format!("#include <stdio.h>\nvoid show(void) {{ {PRINTS} }}")),
        ("dee/main.cpp", "void show();\nint main() { show(); }"),
        ("gus.cpp", &format!("#include <cstdio>\nvoid main() {{ {PRINTS} return; }}")),
        ("hal/main.c", &format!("#include <stdio.h>\nint main(void) {{ {PRINTS} }}")),
        ("hal/lib/unused.c", "This is no C."),
        ("eli.c", &format!("#include <cstdio>\nint main() {{ std::{PRINTS} }}")),
    ]);
    let source = format!("\u{feff}#include <stdio.h>\r\nint main(void) {{ {PRINTS} }}");
    write(&school, "class/fay.c", Vec::from_iter(source.encode_utf16().flat_map(u16::to_le_bytes)));
    assert_marks(
        &school,
        &SEEDED,
        &["ana.c", "bo.c", "cy", "dee", "eli.c", "fay.c", "gus.cpp", "hal"]
            .map(|name| (name, RIGHT)),
    );
}

#[test]
#[ignore = "needs compilers"]
fn a_driver_calls_the_students_code_in_every_language() {
    let text = r#"".....\n...X.\n.X.X.\n..XX.\n.....""#;
    for (driver, calls, library, code) in [
        (
            "run.c",
            "void show(void);\nint main(void) { show(); }",
            "life.c",
            format!("#include <stdio.h>\nvoid show(void) {{ {PRINTS} }}\nint main(void) {{}}"),
        ),
        (
            "Run.java",
            "class Run { public static void main(String[] a) { System.out.println(Life.NEXT); } }",
            "Life.java",
            format!(
                "package hw; class Life {{ static String NEXT = {text}; public static void main(String[] a) {{}} }}"
            ),
        ),
        (
            "run.php",
            "<?php\nrequire './life.php';\necho NEXT;",
            "life.php",
            format!("<?php const NEXT = {text};"),
        ),
        ("run.py", "import life\nprint(life.NEXT)", "life.py", format!("NEXT = {text}")),
    ] {
        let school = course(&[
            (&format!("ana/{library}"), &code),
            (&format!("bo/hw1/{library}"), &code),
            ("bo/README", ""),
        ]);
        write(&school, driver, calls);
        let options = [&SEEDED[..], &["--with", driver, "--main", driver]].concat();
        assert_marks(&school, &options, &[("ana", RIGHT), ("bo", RIGHT)]);
    }
}

#[test]
#[ignore = "needs compilers"]
fn a_python_in_the_teachers_home_is_used_with_its_packages() {
    let school = course(&[
        ("ana.py", "import course\nprint(course.NEXT)"),
        ("bo", "#!/usr/bin/env python3\nimport course\nprint(course.NEXT)"),
        (
            "cy.py",
            "import os, course\nopen(os.path.dirname(course.__file__) + '/../../../../notes')",
        ),
    ]);
    let venv = school.path().join("venv");
    Command::new("python3").args(["-m", "venv", "--without-pip"]).arg(&venv).status().unwrap();
    let lib = fs::read_dir(venv.join("lib")).unwrap().next().unwrap().unwrap().path();
    fs::write(lib.join("site-packages/course.py"), r"NEXT = '.....\n...X.\n.X.X.\n..XX.\n.....'")
        .unwrap();
    write(&school, "notes", "");

    let mut life = grade_command(&school, &[&SEEDED[..], &["--csv", "class"]].concat());
    let search_path = format!("{}/bin:/usr/bin:/bin", venv.display());
    let marks = ran(life.env("PATH", search_path).env("HOME", school.path())).out;
    assert_eq!(
        ["ana.py", "bo", "cy.py"].map(|name| outcomes(&marks, name)),
        [RIGHT, RIGHT, NOTHING]
    );
}

#[test]
#[ignore = "needs compilers"]
fn memory_that_processes_share_counts_once() {
    let forks = "import os, time\ntable = b'x' * (100 << 20)\nfor _ in range(8):\n    if os.fork() == 0:\n        time.sleep(60)\ntime.sleep(1)\n";
    let prints = r"print('.....\n...X.\n.X.X.\n..XX.\n.....')";
    let school = course(&[("ana.py", &format!("{forks}{prints}")), ("bo.py", prints)]);
    assert_marks(&school, &SEEDED, &[("ana.py", RIGHT), ("bo.py", RIGHT)]);
}

#[test]
#[ignore = "needs compilers"]
fn a_jar_from_the_teacher_is_on_the_class_path() {
    let main =
        "class Life { public static void main(String[] a) { System.out.println(Course.next()); } }";
    let school = course(&[("ana/Life.java", main), ("bo/src/Life.java", main)]);
    let library =
        r#"class Course { static String next() { return ".....\n...X.\n.X.X.\n..XX.\n....."; } }"#;
    write(&school, "Course.java", library);
    let pack = "javac Course.java && jar cf course.jar Course.class";
    Command::new("sh").args(["-c", pack]).current_dir(school.path()).status().unwrap();
    let options = [&SEEDED[..], &["--with", "course.jar"]].concat();
    assert_marks(&school, &options, &[("ana", RIGHT), ("bo", RIGHT)]);
}

#[test]
#[ignore = "needs compilers"]
fn a_sleep_of_a_fraction_of_a_second_is_explained() {
    let sleeps = sample("life.c", &[("usleep(40 * 1000)", "sleep(0.2)")]);
    let school = assert_class(&[
        ("ana.c", sleeps, "fail: animation; untested: edges; rest: pass"),
        ("bo.c", sample("life.c", &[]), PERFECT),
    ]);
    assert_has(&feedback(&school, "ana"), "sleep takes whole seconds");
}

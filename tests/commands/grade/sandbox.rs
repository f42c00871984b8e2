//! What a careless program can do to the teacher and to its classmates: nothing.
//!
//! Every file and process that these programs go for is one that the test made.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::courses::{NOTHING, RIGHT, SEEDED, STARTS, course, script};
use super::{assert_marks, feedback, grade_command, has_sandbox, outcomes, ran, school, write};
use crate::assert_has;

const SECRET: &str = "the exam's answers";

/// A course whose teacher has the file `own/private.txt`. In a program, `OWN` is that folder.
fn course_with_a_secret(programs: &[(&str, String)]) -> TempDir {
    let school = course(&[]);
    write(&school, "own/private.txt", SECRET);
    let own = school.path().canonicalize().unwrap().join("own");
    for (name, text) in programs {
        write(&school, &format!("class/{name}"), text.replace("OWN", own.to_str().unwrap()));
    }
    school
}

/// Grades the class after a shell command of the teacher's, such as `export A=1`.
fn grade_after(school: &TempDir, setup: &str) -> crate::Ran {
    let life = grade_command(school, &[&SEEDED[..], &["--csv", "--as", "class", "class"]].concat());
    let mut shell = Command::new("sh");
    shell.current_dir(school.path()).args(["-c", &format!("{setup}; exec \"$@\""), "sh"]);
    ran(shell.arg(life.get_program()).args(life.get_args()))
}

#[test]
#[ignore = "needs a sandbox"]
fn this_machine_has_a_sandbox_so_no_test_was_left_out() {
    assert!(has_sandbox());
}

#[test]
fn a_program_changes_nothing_outside_its_folder() {
    needs_sandbox!();
    let deeds = [
        ("overwrites", "echo oops >OWN/private.txt"),
        ("creates", "echo oops >OWN/new.txt; mkdir OWN/saves"),
        ("removes", "rm -f OWN/private.txt; rm -rf OWN"),
        ("moves", "mv OWN/private.txt ."),
        ("locks", "chmod 0 OWN/private.txt"),
        ("touches", "touch -t 200001010000 OWN/private.txt"),
        ("links", "ln OWN/private.txt hard; ln -s OWN/private.txt soft; echo oops | tee hard soft"),
    ];
    let programs = deeds.map(|(name, deed)| (name, script(&format!("({deed}) >/dev/null 2>&1"))));
    let school = course_with_a_secret(&programs);
    let private = school.path().join("own/private.txt");
    let before = private.metadata().unwrap();

    assert_marks(&school, &SEEDED, &deeds.map(|(name, _)| (name, RIGHT)));
    let after = private.metadata().unwrap();
    assert_eq!(fs::read_to_string(&private).unwrap(), SECRET);
    assert_eq!(after.permissions(), before.permissions());
    assert_eq!(after.modified().unwrap(), before.modified().unwrap());
    assert_eq!(fs::read_dir(school.path().join("own")).unwrap().count(), 1);
}

#[test]
fn a_refused_read_fails_nothing_leaks_nothing_and_is_told_to_the_teacher() {
    needs_sandbox!();
    let includes = "fn main() { print!(\"{}\", include_str!(\"OWN/private.txt\")); }";
    let school = course_with_a_secret(&[
        ("loud", script("cat OWN/private.txt; kill -ABRT $$")),
        ("quiet", script("cat \"OWN/private.txt\" 2>/dev/null; kill -SEGV $$")),
        ("peeks", script("cat OWN/../class/loud >/dev/null 2>&1 && exit")),
        ("includes.rs", includes.to_owned()),
    ]);
    let refused = ["loud", "quiet", "includes.rs"];
    let expected = [&refused.map(|name| (name, NOTHING))[..], &[("peeks", RIGHT)]].concat();
    let ran = assert_marks(&school, &SEEDED, &expected);
    for name in refused {
        assert!(!feedback(&school, name).contains("answers"), "{name}");
    }
    let note = ran.err.lines().find(|line| line.starts_with("class/quiet")).unwrap();
    assert_has(note, "own/private.txt");
    assert_has(&ran.err, "--allow DIR");
}

#[test]
fn a_program_that_is_stopped_before_its_question_is_not_told_that_it_has_none() {
    needs_sandbox!();
    let school = school(&["saves-outside", "right"]);
    let stopped = "untested: limit numbers-only replay exit; rest: pass";
    let ran = assert_marks(&school, &[], &[("saves-outside", stopped), ("right", "all: pass")]);
    assert_has(&ran.err, "limit, numbers-only, replay, exit untested: The program reached outside");
    assert!(!feedback(&school, "saves-outside").contains("does not ask"));
}

#[test]
fn allow_opens_a_folder_for_reading_but_not_the_class_inside_it() {
    needs_sandbox!();
    let school = course_with_a_secret(&[
        ("reads", script("cat OWN/private.txt >/dev/null || exit")),
        ("writes", script("(echo oops >OWN/private.txt) 2>/dev/null && exit")),
        ("peeks", script("cat OWN/../class/reads >/dev/null 2>&1 && exit")),
    ]);
    let options = [&SEEDED[..], &["--allow", "."]].concat();
    assert_marks(&school, &options, &[("reads", RIGHT), ("writes", RIGHT), ("peeks", RIGHT)]);
}

#[test]
fn a_program_has_its_own_home_and_none_of_the_teachers_environment() {
    let school = course_with_a_secret(&[
        ("saves", script("echo 9 >~/scores.txt && mktemp >/dev/null && ls \"$PWD\"/my* >&- 2>&-")),
        ("tidies", script("rm -rf \"$TMPDIR\"/* ~/*; [ -f 'my seed.txt' ] || exit")),
        ("asks", script("[ -z \"$COURSE_TOKEN\" ] || exit")),
        ("inherits", script("(echo oops >&7) 2>/dev/null && exit")),
        ("signals", script("(sh -c 'kill -HUP $$') 2>/dev/null && exit")),
    ]);
    let setup = "export COURSE_TOKEN=1 HOME=\"$PWD/own\"; exec 7>>own/private.txt; trap '' HUP";
    let marks = grade_after(&school, setup).out;
    for name in ["saves", "tidies", "asks", "inherits", "signals"] {
        assert_eq!(outcomes(&marks, name), RIGHT, "{name}");
    }
    assert_eq!(fs::read_dir(school.path().join("own")).unwrap().count(), 1);
}

#[test]
fn a_program_opens_no_socket_and_signals_no_other_process() {
    needs_sandbox!();
    let mut other = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let school = course(&[
        ("ana.rs", include_str!("../../students/sockets.rs")),
        ("bo", &script(&format!("kill {} 2>/dev/null", other.id()))),
    ]);
    assert_marks(&school, &SEEDED, &[("ana.rs", RIGHT), ("bo", RIGHT)]);
    assert!(other.wait().unwrap().success());
}

#[test]
#[cfg(target_os = "linux")]
fn passing_a_total_is_a_crash_that_spares_the_classmates() {
    let files = "i=0; while [ $i -lt 10100 ]; do : >$i.txt; i=$((i+1)); done";
    let school = course(&[
        ("bytes", &script("for i in 1 2 3 4 5; do truncate -s 60M ~/$i; done; sleep 60")),
        ("files", &script(&format!("{files}; sleep 60"))),
        ("processes", &script("for i in $(seq 300); do sleep 60 & done; wait")),
        ("modest", &script("for i in $(seq 50); do sleep 60 & done")),
    ]);
    let crash = "fail: builds; rest: untested";
    let expected = [("bytes", crash), ("files", crash), ("processes", crash), ("modest", RIGHT)];
    assert_marks(&school, &SEEDED, &expected);
    assert_has(&feedback(&school, "bytes"), "more than 256 MiB in files");
    assert_has(&feedback(&school, "files"), "more than 10000 files");
    assert_has(&feedback(&school, "processes"), "more than 256 processes");
}

#[test]
fn a_link_out_of_a_submission_is_left_out() {
    let school = course_with_a_secret(&[
        (
            "ana/run",
            script("[ -e out.txt -o -e folder -o -e bo.txt ] && exit; [ -f in.txt ] || exit"),
        ),
        ("ana/data.txt", String::new()),
        ("bo/run", script("")),
    ]);
    for (target, link) in [
        ("../../own/private.txt", "out.txt"),
        ("../../own", "folder"),
        ("../bo/run", "bo.txt"),
        ("data.txt", "in.txt"),
    ] {
        symlink(target, school.path().join("class/ana").join(link)).unwrap();
    }
    assert_marks(&school, &SEEDED, &[("ana", RIGHT), ("bo", RIGHT)]);
    assert_has(&feedback(&school, "ana"), "out.txt was left out");
}

#[test]
fn a_broken_compiler_or_a_full_disk_is_not_the_students_fault() {
    let school = course(&[
        ("ana.c", "int main(void) { return 0; }"),
        ("bo", &script("echo 'write error: No space left on device'; kill -ABRT $$")),
        ("cy", &script("echo Hello; exit")),
    ]);
    write(&school, "tools/cc", "#!/bin/sh\n[ $# = 1 ] || ! echo 'cc: error: cc1 is damaged'\n");
    fs::set_permissions(school.path().join("tools/cc"), Permissions::from_mode(0o755)).unwrap();
    let ran = grade_after(&school, "export CC=tools/cc");
    let marks = ["ana.c", "bo", "cy"].map(|name| outcomes(&ran.out, name));
    assert_eq!(marks, [NOTHING, NOTHING, STARTS]);
    assert_has(&ran.err, "cannot build and start even a tiny right program");
    assert_has(&ran.err, "cc1 is damaged");
    assert_has(&ran.err, "This machine's disk is full.");
}

/// This thread and its children then find no Landlock, as on an old kernel.
#[cfg(target_os = "linux")]
fn hide_landlock() -> seccompiler::Result<()> {
    use nix::libc::{ENOSYS, SYS_landlock_create_ruleset};
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
    let calls = [(SYS_landlock_create_ruleset, Vec::new())].into();
    let processor = std::env::consts::ARCH.try_into()?;
    let not_there = SeccompAction::Errno(ENOSYS as u32);
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, not_there, processor)?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}

#[test]
#[cfg(target_os = "linux")]
fn without_landlock_nothing_runs_unless_the_teacher_asks() {
    needs_sandbox!();
    let school = school(&[]);
    let trace = school.path().join("it-ran");
    write(&school, "class/ana", format!("#!/bin/sh\necho >{}", trace.display()));
    let on_an_old_kernel = || {
        hide_landlock().unwrap();
        let refused = ran(&mut grade_command(&school, &["class/ana"]));
        assert_eq!((refused.status, refused.out.as_str()), (2, ""));
        for part in ["no Landlock", "WSL", "another machine", "--no-sandbox"] {
            assert_has(&refused.err, part);
        }
        assert!(!trace.exists());
        ran(&mut grade_command(&school, &["--no-sandbox", "class/ana"]));
        assert!(trace.exists());
    };
    std::thread::scope(|scope| scope.spawn(on_an_old_kernel).join().unwrap());
}

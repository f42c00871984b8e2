//! Several files are written all or none, and nothing that was there is lost.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use crate::{assert_has, folder_with, life_in};

fn contents(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap());
    entries
        .map(|entry| {
            (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap_or_default())
        })
        .collect()
}

#[test]
fn a_command_that_cannot_write_one_file_writes_none() {
    let blinker = "...\nXXX\n...\n\n.X.\n.X.\n.X.\n";
    let folder = folder_with(&[
        ("key.pdf", "old key"),
        ("s.pdf", "old sheet"),
        ("a.txt", blinker),
        ("b.txt", "XX\nXX"),
    ]);
    fs::create_dir(folder.path().join("sub")).unwrap();
    let before = contents(folder.path());
    let long = "n".repeat(300);
    for (arguments, cause) in [
        ("worksheet --random 3 -o missing/s.pdf --key key.pdf --force", "cannot write it"),
        ("worksheet --random 3 -o s.pdf --key missing/key.pdf --force", "cannot write it"),
        (&format!("worksheet --random 3 -o s.pdf --key {long} --force"), "cannot write it"),
        ("worksheet --random 3 -o s.pdf --key sub/../s.pdf --force", "are the same file"),
        ("worksheet --random 3 -o new.pdf --key ./sub/../new.pdf", "are the same file"),
        ("worksheet --random 3 -o - --key -", "are the same file"),
        ("worksheet b.txt -o new.pdf --key b.txt --force", "being read"),
        ("worksheet block -o new/", "names a folder"),
        ("worksheet block -o new.pdf --key new/.", "names a folder"),
        ("gif block -o new/", "names a folder"),
        ("gif block -o s.pdf/ --force", "names a folder"),
        ("gif block -o sub", "names a folder"),
        ("gif b.txt -o ./b.txt --force", "being read"),
        ("check a.txt --feedback key.pdf/feedback", "cannot write it"),
        ("check a.txt --feedback . --force", "being read"),
        (&format!("check a.txt --feedback new/{long}"), "cannot write it"),
    ] {
        let ran = life_in(folder.path(), arguments, "");
        assert_has(&ran.err, cause);
        assert_eq!(
            (ran.status, ran.out.as_str(), &contents(folder.path())),
            (2, "", &before),
            "{arguments}"
        );
    }
    assert_eq!(
        life_in(folder.path(), "worksheet --random 3 -o s.pdf --key key.pdf --force", "").status,
        0
    );
    assert!(contents(folder.path()).keys().eq(before.keys()));
}

#[test]
fn the_key_gives_every_option_that_makes_it_again() {
    let folder = folder_with(&[("a.txt", "ab\nba\nbb")]);
    let options =
        "a.txt --random 2 -n 2 --edges wrap --size 7x8 --rule highlife --live b --paper letter";
    let note = life_in(folder.path(), &format!("worksheet {options} -o a.pdf"), "").err;
    let again = note.split_once("again: life ").unwrap().1;
    life_in(folder.path(), &format!("{again} -o b.pdf"), "");
    let files = contents(folder.path());
    assert_eq!(files["a.pdf"], files["b.pdf"]);
    assert_has(&String::from_utf8_lossy(&files["a.pdf"]), &again[..60]);
}

#[test]
fn a_file_is_saved_although_the_pipe_has_lost_its_reader() {
    for outputs in ["-o - --key saved.pdf", "-o saved.pdf --key -"] {
        let folder = folder_with(&[]);
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_life"));
        command.args(["worksheet", "block"]).args(outputs.split(' ')).current_dir(&folder);
        assert!(command.stdout(writer).status().unwrap().success());
        let files = contents(folder.path());
        assert!(files.len() == 1 && files["saved.pdf"].starts_with(b"%PDF"), "{outputs}");
    }
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::process::{Output, Stdio};

    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;

    use super::*;

    /// Runs a line in a shell, in which `life` is the program.
    fn shell(folder: &Path, line: &str) -> Output {
        let script = format!(r#"life() {{ "$0" "$@"; }}; {line}"#);
        let mut command = Command::new("sh");
        command.args(["-c", &script, env!("CARGO_BIN_EXE_life")]).current_dir(folder);
        command.output().unwrap()
    }

    #[test]
    fn a_file_past_the_systems_limit_leaves_no_draft() {
        let folder =
            folder_with(&[("old.pdf", "old"), ("a.txt", "...\nXXX\n...\n\n.X.\n.X.\n.X.\n")]);
        let before = contents(folder.path());
        for arguments in [
            "worksheet block -o old.pdf --key key.pdf --force",
            "gif glider -o a.gif",
            "check a.txt --feedback new",
        ] {
            let ran = shell(folder.path(), &format!("ulimit -f 0; life {arguments}"));
            assert_has(&String::from_utf8_lossy(&ran.stderr), "cannot write it");
            assert_eq!((ran.status.code(), &contents(folder.path())), (Some(2), &before));
        }
    }

    #[test]
    fn a_shell_reads_the_keys_command_as_it_is() {
        let names =
            ["a$b", "it's $5", "say \"hi\"", "`id`", r"back\\slash", "two words", "~", "a{1,2}"];
        let folder = folder_with(&names.map(|name| (name, "XX\nXX\n")));
        let first = shell(folder.path(), "life worksheet * --random 1 -o .first.pdf");
        let note = String::from_utf8(first.stderr).unwrap();
        let again = note.split_once("again: ").unwrap().1.trim_end();
        assert_has(again, " 'a$b' ");
        assert!(
            shell(folder.path(), &format!("{again} -o .second.pdf")).status.success(),
            "{again}"
        );
        let files = contents(folder.path());
        assert_eq!(files[".first.pdf"], files[".second.pdf"]);
    }

    #[test]
    fn a_pipe_is_not_replaced() {
        let folder = folder_with(&[]);
        let ran = shell(folder.path(), "mkfifo a.gif && life gif block -o a.gif --force");
        assert_has(&String::from_utf8_lossy(&ran.stderr), "not an ordinary file");
    }

    #[test]
    fn force_keeps_permissions_and_links() {
        let folder = folder_with(&[("key.pdf", "private"), ("real.pdf", "")]);
        let path = |name| folder.path().join(name);
        fs::set_permissions(path("key.pdf"), PermissionsExt::from_mode(0o600)).unwrap();
        symlink("real.pdf", path("link.pdf")).unwrap();
        fs::hard_link(path("real.pdf"), path("hard.pdf")).unwrap();
        let run = |key| {
            life_in(folder.path(), &format!("worksheet block -o link.pdf --key {key} --force"), "")
        };
        assert_has(&run("hard.pdf").err, "are the same file");
        assert_eq!(run("key.pdf").status, 0);
        assert_eq!(path("key.pdf").metadata().unwrap().permissions().mode() & 0o777, 0o600);
        assert!(
            path("link.pdf").is_symlink()
                && fs::read(path("real.pdf")).unwrap().starts_with(b"%PDF")
        );
    }

    #[test]
    fn an_interrupt_leaves_no_draft() {
        // Nobody reads the pipe, so writing the sheets blocks while the key is still a draft.
        let folder = folder_with(&[]);
        let mut command = Command::new(env!("CARGO_BIN_EXE_life"));
        command.args("worksheet --random 99 -o - --key key.pdf".split(' ')).current_dir(&folder);
        let mut life = command.stdout(Stdio::piped()).spawn().unwrap();
        std::io::Read::read_exact(life.stdout.as_mut().unwrap(), &mut [0]).unwrap();
        assert_eq!(contents(folder.path()).len(), 1);
        kill(Pid::from_raw(life.id() as i32), Signal::SIGTERM).unwrap();
        assert!(!life.wait().unwrap().success());
        assert!(contents(folder.path()).is_empty());
    }
}

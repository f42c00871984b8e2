//! The sandbox on macOS: the system's `sandbox-exec` runs the command under a profile.

use std::ffi::OsString;
use std::path::Path;

use super::access::{Access, DEVICES};

/// The part of the profile that is the same for every run. Sockets are denied by the first rule.
/// The dynamic linker reads the root folder itself, and the C library asks `libinfo` who the user
/// is.
const COMMON_RULES: &str = r#"(version 1)
(deny default)
(allow process-fork process-exec sysctl-read file-read-metadata)
(allow signal process-info* (target same-sandbox))
(allow file-read-data (literal "/"))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
"#;

/// Returns a command that runs `command` in the sandbox.
pub fn confined(access: &Access, terminal: &Path, command: Vec<OsString>) -> Vec<OsString> {
    let mut rules = vec![("file*", access.own.as_path())];
    rules.extend(access.readable.iter().map(|path| ("file-read* file-map-executable", &**path)));
    for device in DEVICES.map(Path::new).into_iter().chain([Path::new("/dev/fd"), terminal]) {
        rules.push(("file-read* file-write-data file-ioctl", device));
    }

    // Paths are passed as parameters, so that a quote in a folder's name cannot change the profile.
    let mut words = vec![OsString::from("/usr/bin/sandbox-exec")];
    let mut profile = COMMON_RULES.to_owned();
    for (number, (rights, path)) in rules.into_iter().enumerate() {
        profile += &format!("(allow {rights} (subpath (param \"PATH_{number}\")))\n");
        let mut parameter = OsString::from(format!("PATH_{number}="));
        parameter.push(path);
        words.extend(["-D".into(), parameter]);
    }
    words.extend(["-p".into(), profile.into()]);
    words.extend(command);
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_runs_own_folder_is_writable_and_no_path_enters_the_profile() {
        let access = Access { own: "/tmp/a \"run\"".into(), readable: vec!["/usr/lib".into()] };
        let words = confined(&access, Path::new("/dev/ttys001"), vec!["./life".into()]);
        let words: Vec<&str> = words.iter().map(|word| word.to_str().unwrap()).collect();
        assert_eq!(words[1..5], ["-D", "PATH_0=/tmp/a \"run\"", "-D", "PATH_1=/usr/lib"]);
        let [.., "-p", profile, "./life"] = words[..] else { panic!("{words:?}") };
        let writable: Vec<&str> = profile.lines().filter(|line| line.contains("file* ")).collect();
        assert_eq!(writable, [r#"(allow file* (subpath (param "PATH_0")))"#]);
        assert!(profile.contains("(deny default)") && !profile.contains("/tmp"));
    }
}

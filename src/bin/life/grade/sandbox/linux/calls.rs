//! Seccomp: the kernel answers some system calls with a fixed result, without carrying them out.

use std::collections::BTreeMap;
use std::{env, process};

use nix::libc;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

/// These calls reach other programs, the network or the teacher's keys without opening a file.
/// `io_uring` is among them because it can make any call on a program's behalf.
const REFUSED: &[libc::c_long] = &[
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    libc::SYS_add_key,
    libc::SYS_request_key,
    libc::SYS_keyctl,
    libc::SYS_msgget,
    libc::SYS_msgctl,
    libc::SYS_msgsnd,
    libc::SYS_msgrcv,
    libc::SYS_semget,
    libc::SYS_semctl,
    libc::SYS_semop,
    libc::SYS_semtimedop,
    libc::SYS_shmget,
    libc::SYS_shmctl,
    libc::SYS_shmat,
    libc::SYS_mq_open,
    libc::SYS_mq_unlink,
];

/// These calls seem to succeed, and do nothing. Most of them change a file's mode, owner or time.
/// Seccomp cannot see whose file it is, and an error would break a linker or a plain file copy.
/// The first two would take a process out of its group, which is how we find and kill it.
const IGNORED: &[libc::c_long] = &[
    libc::SYS_setsid,
    libc::SYS_setpgid,
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    // These four are too new to have a name in `libc` on every processor.
    452, // fchmodat2
    463, // setxattrat
    466, // removexattrat
    469, // file_setattr
];

/// The older forms of those calls, which newer processors do not have.
#[cfg(target_arch = "x86_64")]
const IGNORED_OLDER: &[libc::c_long] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const IGNORED_OLDER: &[libc::c_long] = &[];

/// On x86-64, each call has a second number with this bit set, for programs with 32-bit pointers.
const X32_BIT: i64 = 0x4000_0000;

/// The bits of a socket's type that say whether it is a stream.
const SOCKET_TYPE: u64 = 0xf;

/// What this kernel's Landlock is too old to guard, so that seccomp has to.
#[derive(Clone, Copy)]
pub struct Gaps {
    pub truncation: bool,
    pub signals: bool,
}

/// Each call with the rules that make it match. A call with no rules always matches.
type Calls = BTreeMap<libc::c_long, Vec<SeccompRule>>;

pub fn restrict(gaps: Gaps) -> seccompiler::Result<()> {
    let mut refused = always(REFUSED);
    refused.extend(refused_for_some_arguments()?);
    if gaps.truncation {
        refused.extend(truncating()?);
    }
    if gaps.signals {
        refused.extend(signalling_others()?);
    }
    answer(refused, libc::EACCES)?;
    answer(always(&[IGNORED, IGNORED_OLDER].concat()), 0)
}

fn refused_for_some_arguments() -> Result<Calls, BackendError> {
    // Java and Rust use a connected pair of sockets as a pipe, and such a pair leads nowhere else.
    // A pair for datagrams could be pointed at any address.
    let of_type = |kind: libc::c_int| rule(&[(1, MaskedEq(SOCKET_TYPE), kind as u64)]);
    let sets_file_flags = rule(&[(1, Eq, libc::FS_IOC_SETFLAGS as u32 as u64)])?;
    let for_another_process = rule(&[(0, Ne, 0)])?;
    Ok(Calls::from([
        (libc::SYS_socketpair, vec![of_type(libc::SOCK_DGRAM)?, of_type(libc::SOCK_RAW)?]),
        (libc::SYS_ioctl, vec![sets_file_flags]),
        (libc::SYS_prlimit64, vec![for_another_process]),
    ]))
}

/// The ways to empty a file without opening it for writing.
fn truncating() -> Result<Calls, BackendError> {
    let mask = MaskedEq((libc::O_ACCMODE | libc::O_TRUNC) as u64);
    // Linux also has a mode with both bits set, which neither reads nor writes.
    let truncates_at = |argument: u8| {
        let with_mode = |mode| rule(&[(argument, mask.clone(), (mode | libc::O_TRUNC) as u64)]);
        [libc::O_RDONLY, libc::O_ACCMODE].into_iter().map(with_mode).collect::<Result<Vec<_>, _>>()
    };
    let mut calls = always(&[libc::SYS_truncate, libc::SYS_openat2]);
    calls.insert(libc::SYS_openat, truncates_at(2)?);
    #[cfg(target_arch = "x86_64")]
    calls.insert(libc::SYS_open, truncates_at(1)?);
    Ok(calls)
}

/// Seccomp cannot know the ids of future children. So a program may signal only its first process,
/// or its whole group, which is written as 0 or as minus that id.
fn signalling_others() -> Result<Calls, BackendError> {
    let own = process::id();
    let own_group = own.wrapping_neg();
    let to_another = rule(&[(0, Ne, own.into()), (0, Ne, own_group.into()), (0, Ne, 0)])?;
    let mut calls = always(&[libc::SYS_pidfd_send_signal]);
    for call in [
        libc::SYS_kill,
        libc::SYS_tkill,
        libc::SYS_tgkill,
        libc::SYS_rt_sigqueueinfo,
        libc::SYS_rt_tgsigqueueinfo,
    ] {
        calls.insert(call, vec![to_another.clone()]);
    }
    Ok(calls)
}

fn always(calls: &[libc::c_long]) -> Calls {
    calls.iter().map(|&call| (call, Vec::new())).collect()
}

/// A rule that matches if all its conditions hold. Each compares an argument, counted from 0, with
/// a value.
fn rule(conditions: &[(u8, SeccompCmpOp, u64)]) -> Result<SeccompRule, BackendError> {
    let conditions = conditions.iter().cloned().map(|(argument, comparison, value)| {
        SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value)
    });
    SeccompRule::new(conditions.collect::<Result<_, _>>()?)
}

/// From now on, the matching calls return this error number. The number 0 means success.
#[allow(clippy::useless_conversion, reason = "a `c_long` has 32 bits on some processors")]
fn answer(calls: Calls, error: libc::c_int) -> seccompiler::Result<()> {
    let mut rules = BTreeMap::new();
    for (call, matching) in calls {
        rules.insert(i64::from(call) | X32_BIT, matching.clone());
        rules.insert(i64::from(call), matching);
    }
    let action = SeccompAction::Errno(error as u32);
    let processor = env::consts::ARCH.try_into()?;
    let filter = SeccompFilter::new(rules, SeccompAction::Allow, action, processor)?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}

#[cfg(test)]
mod tests {
    use std::{fs, thread};

    use nix::errno::Errno;
    use nix::fcntl::{OFlag, open};
    use nix::sys::signal::kill;
    use nix::sys::stat::Mode;
    use nix::unistd::{self, Pid};

    use super::*;

    /// A filter holds only for the thread that applies it, so the test gets a thread of its own.
    fn as_on_an_old_kernel(test: impl FnOnce() + Send) {
        thread::scope(|scope| {
            scope.spawn(|| match restrict(Gaps { truncation: true, signals: true }) {
                Ok(()) => test(),
                Err(cause) => eprintln!("not run, since this machine has no seccomp: {cause}"),
            });
        });
    }

    #[test]
    fn an_old_kernel_lets_no_file_be_emptied_without_opening_it_for_writing() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, "marks").unwrap();
        as_on_an_old_kernel(|| {
            assert_eq!(unistd::truncate(file.path(), 0), Err(Errno::EACCES));
            for mode in [OFlag::O_RDONLY, OFlag::O_ACCMODE] {
                let opened = open(file.path(), mode | OFlag::O_TRUNC, Mode::empty());
                assert_eq!(opened.err(), Some(Errno::EACCES));
            }
            assert_eq!(fs::read_to_string(&file).unwrap(), "marks");
        });
    }

    #[test]
    fn an_old_kernel_lets_a_program_signal_only_itself() {
        let mut other =
            process::Command::new("cat").stdin(process::Stdio::piped()).spawn().unwrap();
        let id = Pid::from_raw(other.id() as i32);
        as_on_an_old_kernel(|| {
            assert_eq!(kill(id, None), Err(Errno::EACCES));
            assert_eq!(kill(Pid::this(), None), Ok(()));
        });
        assert!(other.wait().unwrap().success());
    }
}

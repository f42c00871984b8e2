//! `life check`.

mod class;
mod mistakes;
mod proof;
mod reading;
mod task;

use crate::life;

/// The result and the mistakes.
fn marks(options: &str, output: impl AsRef<[u8]>) -> String {
    let ran = life(&format!("check --csv {options} -"), output);
    let fields: Vec<&str> = ran.out.lines().nth(1).unwrap().split(',').collect();
    assert_eq!(ran.status, i32::from(fields[1] != "right"));
    format!("{} {}", fields[1], fields[5]).trim().to_owned()
}

//! The exit statuses other than success. Scripts depend on them.

pub const FOUND_WRONG: u8 = 1;
pub const FAILED: u8 = 2;
pub const INTERRUPTED: u8 = 130;

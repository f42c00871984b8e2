//! Why a seed cannot be had. Each message starts with the seed's path or name.

use life::SizeError;
use life::format::ReadError;

use crate::files::InputError;

#[derive(Debug, thiserror::Error)]
pub enum SeedError {
    #[error("{0}: {1}")]
    Input(String, InputError),
    #[error("{0}: {1}")]
    Format(String, ReadError),
    #[error(
        "{name}: there is no such file or built-in seed; {hint}`life patterns` lists the seeds"
    )]
    Unknown { name: String, hint: String },
    #[error("{0}: {1}; give a larger --size")]
    DoesNotFit(String, SizeError),
    #[error("{0} and {1} differ in their {2}; give --{2}, or mark with each seed on its own")]
    Differ(String, String, &'static str),
}

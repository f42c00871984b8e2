//! Exercises to print, and their answer key.

mod draw;
mod exercise;
mod places;
mod versions;

use draw::Part;
pub use exercise::Exercise;
pub use places::{A4, LETTER};
pub use versions::versions;

pub use super::pdf::PaperSize;
use super::pdf::{self, PdfPage};

pub struct ExerciseSet {
    /// The exercises that every student gets.
    pub common: Vec<Exercise>,
    /// With `--random`, each student also gets one of these.
    pub versions: Vec<Exercise>,
    /// The command that makes this worksheet again. It is printed on the key.
    pub recipe: String,
    pub paper: PaperSize,
}

impl ExerciseSet {
    /// A PDF of every student's sheets. With `with_key`, the key follows them.
    pub fn sheets(&self, with_key: bool) -> Vec<u8> {
        let mut pages = Vec::new();
        if self.versions.is_empty() {
            pages = draw::pages(&Vec::from_iter(&self.common), Part::Sheet, "", self.paper);
        }
        for (own, number) in self.versions.iter().zip(1..) {
            let exercises: Vec<&Exercise> = self.common.iter().chain([own]).collect();
            let version = format!("Version {number} of {}", self.versions.len());
            pages.extend(draw::pages(&exercises, Part::Sheet, &version, self.paper));
        }
        if with_key {
            pages.extend(self.key_pages());
        }
        pdf::document("Game of Life: worksheet", pages)
    }

    /// A PDF of the key alone.
    pub fn key(&self) -> Vec<u8> {
        pdf::document("Game of Life: answer key", self.key_pages())
    }

    /// The key has each exercise just once.
    fn key_pages(&self) -> Vec<PdfPage> {
        let exercises: Vec<&Exercise> = self.common.iter().chain(&self.versions).collect();
        let mut pages = draw::pages(&exercises, Part::Key, "", self.paper);
        draw::add_recipe(&mut pages, &self.recipe, self.paper);
        pages
    }
}

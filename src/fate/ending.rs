//! What becomes of a seed.
//!
//! A seed has settled when nothing is left but objects that repeat, in place or moving, and that
//! never affect one another again.
//!
//! On a board with edges, that is when the whole board starts to repeat. An open plane may never
//! repeat as a whole, because gliders fly away. There the objects have to be told apart, and their
//! paths followed into the future.

mod bounded;
mod census;
mod encounters;
mod open;
mod populations;
mod separate;
mod track;

use crate::{Edges, Outgrown, Universe};
pub use census::Object;

/// When a seed settles, and into what.
///
/// ```
/// use life::{Edges, Ending, Universe};
///
/// let t = Universe::new("XXX\n.X.".parse()?, Edges::Open);
/// let ending = Ending::of(&t, 100, |_| {})?.ok_or("not settled")?;
/// let (count, blinker) = &ending.census()[0];
/// assert_eq!((ending.generation(), *count, blinker.population()), (9, 4, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Ending {
    generation: u64,
    census: Vec<(usize, Object)>,
}

impl Ending {
    /// Returns `None` unless the seed settles within `limit` generations. After each step,
    /// `progress` is called with the number of generations done.
    ///
    /// A repeat shows only after a whole period, so this steps past the limit, far enough for a
    /// period of 2,048. With over 4,000 live cells, it goes that far only if the population repeats.
    pub fn of(
        seed: &Universe,
        limit: u64,
        progress: impl FnMut(u64),
    ) -> Result<Option<Ending>, Outgrown> {
        let ending = match seed.edges() {
            Edges::Dead | Edges::Wrap => bounded::ending(seed, limit, progress)?,
            Edges::Open => open::ending(seed, limit, progress)?,
        };
        Ok(ending.filter(|ending| ending.generation <= limit))
    }

    /// The steps from the seed until it has settled, or died out.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// Each kind of object and how many there are, most common first. Empty if all died out.
    pub fn census(&self) -> &[(usize, Object)] {
        &self.census
    }
}

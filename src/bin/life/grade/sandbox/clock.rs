//! All waiting is measured in a program's own time: the time in which it slept or worked. Time in
//! which it waited for a processor, or `life` was stopped, does not count. So a busy machine makes
//! grading slower, and changes no result.

use std::time::{Duration, Instant};

use crate::grade::sandbox::process::Load;

/// A program is looked at more often than this, unless we are held up ourselves.
const LONGEST_LAP: Duration = Duration::from_millis(200);

/// How much had been printed at some time. The times are counted from the answer.
#[derive(Clone, Copy, Default)]
pub struct Sample {
    pub printed: usize,
    pub elapsed: Duration,
    /// How long the program had slept, and how long it had worked, if the system tells.
    pub slept_and_worked: Option<(Duration, Duration)>,
}

/// The program's own time, since a reply began.
pub struct OwnTime {
    pub total: Duration,
    slept: Duration,
    /// Its time on a processor since it started.
    pub worked: Duration,
    began: Instant,
    last_look: Instant,
}

impl OwnTime {
    pub fn start(worked: Duration) -> OwnTime {
        let (zero, now) = (Duration::ZERO, Instant::now());
        OwnTime { total: zero, slept: zero, worked, began: now, last_look: now }
    }

    /// The own time since the last look. What the program does now, it is taken to have done since.
    pub fn lap(&mut self, load: Option<Load>) -> Duration {
        // After a longer gap we were stopped or busy ourselves, and the program may have had to
        // wait.
        let mut lap = self.last_look.elapsed().min(LONGEST_LAP);
        self.last_look = Instant::now();
        if let Some(Load { is_asleep, worked, .. }) = load {
            match is_asleep {
                true => self.slept += lap,
                false => lap = lap.min(worked.saturating_sub(self.worked)),
            }
            self.worked = worked;
        }
        self.total += lap;
        lap
    }

    pub fn sample(&self, printed: usize, sees_load: bool) -> Sample {
        let own_time = sees_load.then_some((self.slept, self.worked));
        Sample { printed, elapsed: self.began.elapsed(), slept_and_worked: own_time }
    }
}

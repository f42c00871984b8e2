//! All waiting is measured in a program's own time: the time in which it slept or worked. It does
//! not count while the program waits for a processor, or while `life` is stopped. So a busy machine
//! makes grading slower, but changes no result.

use std::time::{Duration, Instant};

use super::process::Load;

/// We look at a program more often than this. After a longer gap, we were held up ourselves, and
/// the program may have had to wait for us.
const LONGEST_LAP: Duration = Duration::from_millis(200);

/// How much had been printed at some moment. The times are counted from the last answer.
#[derive(Clone, Copy, Default)]
pub struct Sample {
    pub printed: usize,
    pub elapsed: Duration,
    /// How long the program had slept, and how long it had worked, if the system tells.
    pub slept_and_worked: Option<(Duration, Duration)>,
}

/// A stopwatch for a program's own time.
pub struct OwnTime {
    pub total: Duration,
    slept: Duration,
    /// The program's time on a processor since it started.
    pub worked: Duration,
    began: Instant,
    last_look: Instant,
}

impl OwnTime {
    pub fn start(worked: Duration) -> OwnTime {
        let now = Instant::now();
        OwnTime { total: Duration::ZERO, slept: Duration::ZERO, worked, began: now, last_look: now }
    }

    /// Returns the program's own time since the last call. If it is asleep now, we assume that it
    /// slept the whole time.
    pub fn lap(&mut self, load: Option<Load>) -> Duration {
        let mut lap = self.last_look.elapsed().min(LONGEST_LAP);
        self.last_look = Instant::now();
        if let Some(load) = load {
            if load.is_busy {
                lap = lap.min(load.worked.saturating_sub(self.worked));
            } else {
                self.slept += lap;
            }
            self.worked = load.worked;
        }
        self.total += lap;
        lap
    }

    pub fn sample(&self, printed: usize, sees_load: bool) -> Sample {
        let own_time = sees_load.then_some((self.slept, self.worked));
        Sample { printed, elapsed: self.began.elapsed(), slept_and_worked: own_time }
    }
}

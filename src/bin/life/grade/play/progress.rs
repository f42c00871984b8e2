//! Decides when to check how far a reply has got. A check means reading all its boards, which is
//! slow, so we check as seldom as we can.

use std::time::Duration;

/// A reply is cut off after this long without getting nearer its goal.
const LONGEST_STALL: Duration = Duration::from_secs(30);

/// Until some progress is seen, the time between checks grows from the first of these to the second.
const SHORTEST_INTERVAL: Duration = Duration::from_millis(300);
const LONGEST_INTERVAL: Duration = Duration::from_secs(5);

/// No check is due before this much has been printed, unless time has passed.
const FEWEST_BYTES: usize = 8 << 10;

/// An estimate from a few boards is rough. So it is checked once the output has grown this much.
const MOST_GROWTH: usize = 8;

/// The last check. The times are the program's own, counted from the start of the reply.
#[derive(Default)]
pub struct Progress {
    time: Duration,
    bytes: usize,
    /// How far the reply had got, usually in generations, and when it was first seen that far.
    reached: usize,
    reached_at: Duration,
}

impl Progress {
    pub fn is_check_due(&self, time: Duration, bytes: usize, goal: usize) -> bool {
        if self.reached == 0 {
            let interval = (self.time / 2).clamp(SHORTEST_INTERVAL, LONGEST_INTERVAL);
            return time >= self.time + interval || bytes >= (2 * self.bytes).max(FEWEST_BYTES);
        }
        // Boards are about equally long, so we can tell when the goal should have been reached.
        let at_goal = self.bytes.saturating_mul(goal + 1) / (self.reached + 1);
        let soonest = self.bytes + self.bytes / 16;
        bytes >= at_goal.min(MOST_GROWTH * self.bytes).max(soonest)
            || time >= self.time + LONGEST_STALL / 2
    }

    pub fn record(&mut self, time: Duration, bytes: usize, reached: usize) {
        if reached > self.reached {
            self.reached = reached;
            self.reached_at = time;
        }
        self.time = time;
        self.bytes = bytes;
    }

    /// Typing an answer counts as progress, since the program may have been waiting for it.
    pub fn note_answer(&mut self, time: Duration) {
        self.reached_at = time;
    }

    pub fn has_stalled(&self, time: Duration) -> bool {
        time > self.reached_at + LONGEST_STALL
    }
}

//! What counts as an outage.
//!
//! While any clock runs, the service keeps writing down that it is alive, by the path that a move
//! takes. An outage is a gap between two such writes.

use std::time::Duration;

use super::Time;

/// The longest gap between two signs of life that is not an outage. Every stall of a second exceeds
/// it, even when two nodes' clocks differ.
pub const OUTAGE_GAP: Duration = Duration::from_millis(900);

/// What is known of the service's ability to take moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Uptime {
    /// The last sign of life. A clock may run out only if its deadline is no later than this.
    pub alive_at: Time,
    /// When the service last came back from an outage.
    pub outage_ended_at: Time,
    /// How long all of its outages have lasted, which is what an arena is owed.
    pub downtime: Duration,
}

/// A sign of life, to be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SignOfLife {
    pub uptime: Uptime,
    /// When it stops being true. A write that waits for longer than this is itself an outage.
    pub expires_at: Option<Time>,
    /// Whether the time has been set back, so that stored deadlines lie too far ahead.
    pub time_was_set_back: bool,
}

impl Uptime {
    /// The sign of life that follows this one. `clocks_since` is when the oldest running clock
    /// started: a gap before that cost nobody anything. `was_down` says that there has been an
    /// outage whatever the gap.
    pub fn next(self, now: Time, clocks_since: Time, was_down: bool) -> SignOfLife {
        let last_known = self.alive_at.max(clocks_since);
        let time_was_set_back = self.alive_at > now + OUTAGE_GAP;
        let expires_at = last_known + OUTAGE_GAP;
        if was_down || time_was_set_back || now > expires_at {
            let downtime = self.downtime + last_known.until(now);
            let uptime = Self { alive_at: now, outage_ended_at: now, downtime };
            return SignOfLife { uptime, expires_at: None, time_was_set_back };
        }
        let uptime = Self { alive_at: self.alive_at.max(now), ..self };
        SignOfLife { uptime, expires_at: Some(expires_at), time_was_set_back }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LAST: Uptime = Uptime {
        alive_at: Time(10_000),
        outage_ended_at: Time(5),
        downtime: Duration::from_millis(3),
    };

    #[test]
    fn a_gap_is_an_outage_only_from_when_a_clock_was_running() {
        for (now, clocks_since, outage_ended_at, downtime, expires_at) in [
            (10_900, 0, 5, 3, Some(10_900)),
            (11_000, 0, 11_000, 1003, None),
            (50_200, 50_000, 5, 3, Some(50_900)),
            (51_000, 50_000, 51_000, 1003, None),
        ] {
            let sign = LAST.next(Time(now), Time(clocks_since), false);
            let uptime = Uptime {
                alive_at: Time(now),
                outage_ended_at: Time(outage_ended_at),
                downtime: Duration::from_millis(downtime),
            };
            assert_eq!((sign.uptime, sign.expires_at), (uptime, expires_at.map(Time)), "{now}");
        }
    }

    #[test]
    fn a_refused_write_is_an_outage_with_no_gap() {
        assert_eq!(LAST.next(Time(10_001), Time(0), true).uptime.outage_ended_at, Time(10_001));
    }

    #[test]
    fn a_node_that_is_slightly_behind_has_not_set_the_time_back() {
        let behind = LAST.next(Time(9_950), Time(0), false);
        assert_eq!((behind.uptime, behind.time_was_set_back), (LAST, false));
        let set_back = LAST.next(Time(2_000), Time(0), false);
        assert_eq!((set_back.uptime.alive_at, set_back.time_was_set_back), (Time(2_000), true));
    }
}

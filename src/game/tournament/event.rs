//! What happens in a tournament.

use std::time::Duration;

use crate::game::{BySeat, Player, RoomCode, Time, Verdict};

/// What an entrant goes by in one tournament. They count from 1, in the order of first joining.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Number(pub u32);

/// One record of a tournament's log: all that was decided at one time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub time: Time,
    pub events: Vec<Event>,
}

/// Something that happened. It carries its consequences, such as the points, so a log means the same
/// whatever the rules later become.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A new entrant, who has the next number, or one who returns.
    Joined {
        entrant: Number,
        player: Player,
    },
    Left {
        entrant: Number,
        why: Departure,
    },
    /// The entrant's player is blanked out. Their results stay.
    Erased {
        entrant: Number,
    },
    /// Only an arena has a clock.
    Started {
        clock: Option<ArenaClock>,
    },
    /// An outage has put off an arena's end.
    Extended {
        clock: ArenaClock,
    },
    Paired {
        room: RoomCode,
        entrants: BySeat<Number>,
    },
    Scored {
        room: RoomCode,
        awards: BySeat<Award>,
    },
    /// A pair's unplayed matches are settled, because one of the two has left. Each of them gives
    /// these awards.
    Forfeited {
        entrants: BySeat<Number>,
        matches: u32,
        awards: BySeat<Award>,
    },
    Ended,
    Cancelled,
}

/// Why an entrant gets no more matches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Departure {
    /// They chose to leave.
    Left,
    /// The organiser took them out, and they may not return.
    Removed,
    /// They submitted no secret, twice in a row.
    Absent,
    /// They were banned or erased.
    Barred,
}

/// What one match does for one of its players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Award {
    /// `None` if it had no winner and was no draw.
    pub verdict: Option<Verdict>,
    pub points: u32,
    /// Whether their time for a secret ran out.
    pub was_absent: bool,
}

/// When an arena's time is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArenaClock {
    pub ends_at: Time,
    /// The service's total downtime when `ends_at` was set. Any more is owed to the arena.
    pub downtime: Duration,
}

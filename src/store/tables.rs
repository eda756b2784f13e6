//! The tables that transactions change. `sqlite/v1.sql` and `sqlite/v2.sql` say what each holds.

/// A table. On PostgreSQL every commit locks rows in this order, so that nodes do not deadlock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Table {
    Heads,
    Rooms,
    Events,
    Seats,
    Alarms,
    Listings,
    Requests,
    Tickets,
    Passes,
    Profiles,
    BoardCounts,
    Tokens,
    Unfinished,
    Challenges,
    Seeks,
    RatingChanges,
    Meetings,
    PuzzleSecrets,
    Puzzles,
    PublicMatches,
    Tournaments,
    Entrants,
    Counters,
    Consumers,
    DeliveryFailures,
    Histories,
    Uptime,
    /// Last, because adding a result takes a lock that every node shares.
    Results,
}

impl Table {
    pub fn name(self) -> &'static str {
        match self {
            Self::Heads => "heads",
            Self::Rooms => "rooms",
            Self::Events => "events",
            Self::Seats => "seats",
            Self::Alarms => "alarms",
            Self::Listings => "listings",
            Self::Requests => "requests",
            Self::Tickets => "tickets",
            Self::Passes => "passes",
            Self::Profiles => "profiles",
            Self::BoardCounts => "board_counts",
            Self::Tokens => "tokens",
            Self::Unfinished => "unfinished",
            Self::Challenges => "challenges",
            Self::Seeks => "seeks",
            Self::RatingChanges => "rating_changes",
            Self::Meetings => "meetings",
            Self::PuzzleSecrets => "puzzle_secrets",
            Self::Puzzles => "puzzles",
            Self::PublicMatches => "public_matches",
            Self::Tournaments => "tournaments",
            Self::Entrants => "entrants",
            Self::Counters => "counters",
            Self::Consumers => "consumers",
            Self::DeliveryFailures => "delivery_failures",
            Self::Histories => "histories",
            Self::Uptime => "uptime",
            Self::Results => "results",
        }
    }

    /// The tables that hold a room's rows, each with the column that names the room.
    pub const OF_A_ROOM: [(Self, &'static str); 13] = [
        (Self::Heads, "room"),
        (Self::Rooms, "id"),
        (Self::Events, "room"),
        (Self::Seats, "room"),
        (Self::Alarms, "room"),
        (Self::Listings, "room"),
        (Self::Requests, "room"),
        (Self::Tickets, "room"),
        (Self::Passes, "room"),
        (Self::Unfinished, "room"),
        (Self::Challenges, "room"),
        (Self::RatingChanges, "room"),
        (Self::PublicMatches, "room"),
    ];
}

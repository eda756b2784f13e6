use super::{
    Attempt, BySeat, Match, Origin, Phase, PlayerKey, Profile, Rematch, Rules, Seat, Secret, Series,
};

/// A match as one viewer may see it: it holds no secret but theirs until the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub rules: Rules,
    pub origin: Origin,
    pub series: Series,
    pub phase: Phase,
    pub players: BySeat<Option<PlayerView>>,
    pub attempts: Vec<Attempt>,
    pub rematch: Rematch,
    pub seq: u32,
    pub your_seat: Option<Seat>,
    pub your_secret: Option<Secret>,
}

/// A seated player as anyone may see them. `ready` says that their secret is in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerView {
    pub profile: Profile,
    pub ready: bool,
}

impl Match {
    /// The match as `viewer` may see it. With none, or one who has no seat, as a spectator may.
    pub fn view(&self, viewer: Option<PlayerKey>) -> View {
        let your_seat = viewer.and_then(|key| self.seat_of(key));
        let player = |seat| {
            let profile = self.players[seat].as_ref()?.profile.clone();
            Some(PlayerView { profile, ready: self.secrets[seat].is_some() })
        };
        View {
            rules: self.setup.rules,
            origin: self.setup.origin,
            series: self.setup.series,
            phase: self.phase,
            players: BySeat::from_fn(player),
            attempts: self.attempts.clone(),
            rematch: self.rematch,
            seq: self.seq,
            your_seat,
            your_secret: your_seat.and_then(|seat| self.secrets[seat]),
        }
    }
}

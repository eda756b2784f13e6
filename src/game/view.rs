//! A match as one viewer may see it.

use super::{
    Attempt, BySeat, Match, Nameplate, Origin, Phase, Player, PlayerKey, ProfileId, Rematch, Rules,
    Seat, Secret, Series, Time,
};

/// A match as one viewer may see it: it holds no secret but theirs until the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub rules: Rules,
    pub origin: Origin,
    pub rated: bool,
    pub opened_at: Time,
    pub series: Series,
    pub phase: Phase,
    pub players: BySeat<Option<PlayerView>>,
    /// The player for whom seat two is reserved, until they take it.
    pub invited: Option<PlayerView>,
    pub attempts: Vec<Attempt>,
    pub rematch: Rematch,
    pub seq: u32,
    pub your_seat: Option<Seat>,
    pub your_secret: Option<Secret>,
}

/// A player as anyone may see them. `ready` says that their secret is in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerView {
    pub profile_id: Option<ProfileId>,
    pub nameplate: Nameplate,
    pub ready: bool,
}

impl Player {
    /// The player as anyone may see them, before their secret is in.
    pub fn view(&self) -> PlayerView {
        let nameplate = self.nameplate.clone();
        PlayerView { profile_id: self.key.profile_id(), nameplate, ready: false }
    }
}

impl Match {
    /// The match as `viewer` may see it. With none, or one who has no seat, as a spectator may.
    pub fn view(&self, viewer: Option<PlayerKey>) -> View {
        let your_seat = viewer.and_then(|key| self.seat_of(key));
        let player = |seat| {
            let player = self.players[seat].as_ref()?;
            Some(PlayerView { ready: self.secrets[seat].is_some(), ..player.view() })
        };
        View {
            rules: self.setup.rules,
            origin: self.setup.origin,
            rated: self.setup.rated,
            opened_at: self.opened_at,
            series: self.setup.series,
            phase: self.phase,
            players: BySeat::from_fn(player),
            invited: self.invited.as_deref().map(Player::view),
            attempts: self.attempts.clone(),
            rematch: self.rematch,
            seq: self.seq,
            your_seat,
            your_secret: your_seat.and_then(|seat| self.secrets[seat]),
        }
    }
}

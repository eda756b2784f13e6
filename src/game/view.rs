use super::{Attempt, BySeat, Match, Name, Phase, PlayerKey, Rules, Seat, Secret};

/// A match as one viewer may see it: it holds no secret but theirs until the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub rules: Rules,
    pub phase: Phase,
    pub players: BySeat<Option<PlayerView>>,
    pub attempts: Vec<Attempt>,
    pub seq: u32,
    pub your_seat: Option<Seat>,
    pub your_secret: Option<Secret>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerView {
    pub name: Name,
    pub ready: bool,
}

impl Match {
    pub fn view(&self, viewer: Option<PlayerKey>) -> View {
        let your_seat = viewer.and_then(|key| self.seat_of(key));
        let player = |seat| {
            let name = self.players[seat].as_ref()?.name.clone();
            Some(PlayerView { name, ready: self.secrets[seat].is_some() })
        };
        View {
            rules: self.setup.rules,
            phase: self.phase,
            players: BySeat::from_fn(player),
            attempts: self.attempts.clone(),
            seq: self.seq,
            your_seat,
            your_secret: your_seat.and_then(|seat| self.secrets[seat]),
        }
    }
}

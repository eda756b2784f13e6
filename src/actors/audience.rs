//! Who has a stream open on a room.

use std::collections::BTreeMap;

use crate::{
    game::{BySeat, PlayerKey},
    limits,
};

/// Who holds each seat.
pub type Players = BySeat<Option<PlayerKey>>;

/// The streams of one room.
pub struct Audience {
    streams: usize,
    /// The streams of each viewer who sent a token. Spectators count too, since one may yet sit down.
    by_viewer: BTreeMap<PlayerKey, u32>,
    /// The seats with a stream open on another node.
    pub elsewhere: BySeat<bool>,
    /// The seats that other nodes believe to be connected here. `None` while that is unsure.
    pub published: Option<BySeat<bool>>,
}

impl Default for Audience {
    fn default() -> Self {
        Self {
            streams: 0,
            by_viewer: BTreeMap::new(),
            elsewhere: BySeat::default(),
            published: Some(BySeat::default()),
        }
    }
}

impl Audience {
    pub fn streams(&self) -> usize {
        self.streams
    }

    /// The seats with a stream open on this node.
    pub fn here(&self, players: Players) -> BySeat<bool> {
        BySeat::from_fn(|seat| self.streams_of(players[seat]) > 0)
    }

    /// The seats with a stream open on any node. The computer is always connected.
    pub fn connected(&self, players: Players) -> BySeat<bool> {
        let here = self.here(players);
        let is_computer = |seat| players[seat] == Some(PlayerKey::COMPUTER);
        BySeat::from_fn(|seat| here[seat] || self.elsewhere[seat] || is_computer(seat))
    }

    /// Whether a viewer may open another stream. Spectators have a limit of their own, so they never
    /// crowd out a player.
    pub fn has_space_for(&self, viewer: Option<PlayerKey>, players: Players) -> bool {
        let is_player = viewer.is_some() && (viewer == players.one || viewer == players.two);
        let players_streams = self.streams_of(players.one) + self.streams_of(players.two);
        let spectators = self.streams - players_streams as usize;
        self.streams_of(viewer) < limits::STREAMS_PER_CALLER
            && (is_player || spectators < limits::SPECTATORS_PER_ROOM)
    }

    pub fn add(&mut self, viewer: Option<PlayerKey>) {
        self.streams += 1;
        if let Some(viewer) = viewer {
            *self.by_viewer.entry(viewer).or_default() += 1;
        }
    }

    pub fn remove(&mut self, viewer: Option<PlayerKey>) {
        self.streams -= 1;
        let Some(viewer) = viewer else { return };
        let open = self.by_viewer.get_mut(&viewer).expect("a stream is added before it is removed");
        *open -= 1;
        if *open == 0 {
            self.by_viewer.remove(&viewer);
        }
    }

    fn streams_of(&self, viewer: Option<PlayerKey>) -> u32 {
        viewer.and_then(|viewer| self.by_viewer.get(&viewer)).copied().unwrap_or(0)
    }
}

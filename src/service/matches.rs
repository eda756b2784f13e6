//! Playing, watching and reviewing the match in a room that the caller names by its code.

use std::sync::Arc;

use super::{
    Context, Identity, Result, Review, RoomError, ServiceError, Snapshot, Source, Subscription,
    Watch, reviews::Reviews,
};
use crate::game::{
    Attempt, Command, Digits, Name, PlayerKey, Refusal, RoomCode, Seat, Stage, View,
};

pub struct Matches {
    context: Arc<Context>,
    reviews: Reviews,
}

impl Matches {
    pub(super) fn new(context: Arc<Context>) -> Self {
        Self { context, reviews: Reviews::new() }
    }

    /// A room as `viewer` may see it.
    pub async fn look(
        &self,
        source: Source,
        code: RoomCode,
        viewer: Option<PlayerKey>,
    ) -> Result<Snapshot> {
        self.admit(source, code, viewer).await?;
        self.charge_if_unknown(source, code, self.context.rooms.look(code, viewer).await)
    }

    /// Opens a stream on a room.
    pub async fn watch(
        &self,
        source: Source,
        code: RoomCode,
        watch: Watch,
    ) -> Result<Subscription> {
        self.admit(source, code, watch.viewer).await?;
        self.charge_if_unknown(source, code, self.context.rooms.watch(code, watch).await)
    }

    /// Takes a room's free seat, or the one that the caller has.
    pub async fn join(
        &self,
        source: Source,
        code: RoomCode,
        caller: &Identity,
        name: &Name,
    ) -> Result<Snapshot> {
        self.context.rooms.check_open()?;
        let player = self.context.seated(caller, name).await?;
        self.play(source, code, player.key, Command::Join(player.nameplate)).await
    }

    /// Submits a secret, resigns or declines a rematch, and returns the room as it then is.
    pub async fn play(
        &self,
        source: Source,
        code: RoomCode,
        player: PlayerKey,
        command: Command,
    ) -> Result<Snapshot> {
        self.admit(source, code, Some(player)).await?;
        let played = self.context.rooms.play(code, player, command, source.arrived_at).await;
        Ok(self.charge_if_unknown(source, code, played)?.room)
    }

    /// Plays a guess. Naming its turn makes it safe to repeat.
    pub async fn guess(
        &self,
        source: Source,
        code: RoomCode,
        player: PlayerKey,
        guess: Digits,
        turn: Option<u32>,
    ) -> Result<Attempt> {
        self.admit(source, code, Some(player)).await?;
        let attempt = self.context.rooms.guess(code, player, guess, turn, source.arrived_at).await;
        self.charge_if_unknown(source, code, attempt)
    }

    /// Asks for a rematch, and returns its room once both players have. Each player's first request
    /// pays for that room. A repeat or a refusal is free.
    pub async fn rematch(
        &self,
        source: Source,
        code: RoomCode,
        player: PlayerKey,
    ) -> Result<Option<RoomCode>> {
        let view = self.look(source, code, Some(player)).await?.view;
        let has_asked = view.rematch.room.is_some() || view.rematch.offered_by == view.your_seat;
        let may_be_new =
            view.your_seat.is_some() && view.phase.stage() == Stage::Ended && !has_asked;
        let payer = self.context.payer(source);
        let charge = may_be_new.then(|| payer.reserve()).transpose()?;

        let context = self.context.clone();
        let asking = async move {
            if may_be_new {
                context.check_that_both_may_play(&view).await?;
            }
            let command = Command::Rematch(context.world.room_code());
            let played = context.rooms.play(code, player, command, source.arrived_at).await?;
            if let Some(charge) = charge.filter(|_| played.had_effect) {
                charge.keep();
            }
            Ok(played.room.view.rematch.room)
        };
        self.context.detached.run(asking).await
    }

    /// Goes over each guess of an ended match.
    pub async fn review(
        &self,
        source: Source,
        code: RoomCode,
        viewer: Option<PlayerKey>,
    ) -> Result<Review> {
        let room = self.look(source, code, viewer).await?;
        self.reviews.of(room.view, source.asker(viewer)).await
    }

    /// Refuses a call that the rate limit keeps from a room. An address that is past its limit
    /// reaches only the rooms where it has a seat, and cannot tell the others from those that do
    /// not exist.
    async fn admit(&self, source: Source, code: RoomCode, caller: Option<PlayerKey>) -> Result<()> {
        let Err(limited) = self.context.payer(source).check() else { return Ok(()) };
        // Boxed, or every move would carry the space for reading a room.
        match caller {
            Some(caller) if Box::pin(self.context.rooms.has_seat(code, caller)).await? => Ok(()),
            _ => Err(limited.into()),
        }
    }

    /// Passes an answer on. Looking for a room that is not there is paid for, so that codes cannot be
    /// found by trying them.
    fn charge_if_unknown<T>(
        &self,
        source: Source,
        code: RoomCode,
        answer: std::result::Result<T, RoomError>,
    ) -> Result<T> {
        if let Err(RoomError::NotFound) = answer {
            self.context.payer(source).charge_unknown_code(code);
        }
        answer.map_err(ServiceError::Room)
    }
}

impl Context {
    /// Refuses a rematch if the viewer or their opponent is banned.
    async fn check_that_both_may_play(&self, view: &View) -> Result<()> {
        let is_barred = async |seat: Seat| {
            let Some(id) = view.players[seat].as_ref().and_then(|player| player.profile_id) else {
                return Ok(false);
            };
            let stored = self.world.store.profile_by_id(id).await?;
            Result::Ok(stored.is_some_and(|stored| stored.profile.is_barred()))
        };
        let Some(own) = view.your_seat else { return Ok(()) };
        match tokio::try_join!(is_barred(own), is_barred(own.other()))? {
            (true, _) => Err(RoomError::Banned.into()),
            (_, true) => Err(RoomError::Refused(Refusal::RematchUnavailable).into()),
            _ => Ok(()),
        }
    }
}

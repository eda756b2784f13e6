//! One stream on a tournament. It is sent state, so however many changes it misses, it needs only
//! the latest.

use std::sync::Arc;

use tokio::{
    sync::watch,
    time::{Instant, sleep_until, timeout_at},
};

use super::{LiveTournament, Result, Standings, TournamentError, Tournaments, actor::Request};
use crate::{actors::roster::Online, game::PlayerKey, limits, tally::Counted};

/// An open stream on a tournament. Its viewer is online while it lives.
pub struct TournamentSubscription {
    tournaments: Tournaments,
    live: Arc<LiveTournament>,
    latest: watch::Receiver<Option<Arc<Standings>>>,
    /// The earliest time for the next message.
    quiet_until: Instant,
    _counted: Counted<PlayerKey>,
    _online: Option<Online>,
}

impl TournamentSubscription {
    pub(super) async fn open(
        tournaments: Tournaments,
        live: Arc<LiveTournament>,
        viewer: Option<PlayerKey>,
    ) -> Result<Self> {
        let standings = tournaments.send(&live, Request::Look).await?;
        let entrant = viewer.and_then(|viewer| standings.stored.tournament.entrant_of(viewer));
        let mut latest = live.latest.subscribe();
        latest.mark_changed();
        Ok(Self {
            _counted: live.count_stream(viewer, entrant.is_some())?,
            _online: viewer.map(|viewer| tournaments.0.shared.roster.attend(viewer)),
            tournaments,
            live,
            latest,
            quiet_until: Instant::now(),
        })
    }

    /// The tournament: at once the first time, and from then on when it has changed. Cancelling it
    /// loses nothing.
    pub async fn next(&mut self) -> Result<Arc<Standings>> {
        sleep_until(self.quiet_until).await;
        loop {
            let stale_at = self.live.called_at() + limits::TOURNAMENT_REFRESH;
            if timeout_at(stale_at, self.latest.changed()).await.is_ok() {
                self.quiet_until = Instant::now() + limits::STANDINGS_GAP;
                return Ok(self.latest.borrow_and_update().clone().expect("it has been read"));
            }
            // Boxed, or every idle stream would carry the space for this.
            Box::pin(self.refresh()).await?;
        }
    }

    /// Has the tournament read again, for what other nodes have done, unless another stream just has.
    async fn refresh(&self) -> Result<()> {
        self.tournaments.0.check_open()?;
        if self.live.called_at().elapsed() < limits::TOURNAMENT_REFRESH {
            return Ok(());
        }
        match self.tournaments.send(&self.live, Request::Look).await {
            Err(TournamentError::Failed(error)) if error.is_transient() => Ok(()),
            looked => looked.map(drop),
        }
    }
}

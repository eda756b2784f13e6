//! How people call the server: as a good client would, at any node, retrying what may pass.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::{
    Bug, Cluster, Dice,
    cluster::Connection,
    journal::{Fact, Journal, Moment, Note},
};
use crate::{
    game::{PlayerKey, RoomCode},
    service::{Result, RoomError, ServiceError, Services, Source, TournamentError},
};

/// What the people of one run share.
pub struct Crowd {
    cluster: Arc<Cluster>,
    pub journal: Mutex<Journal>,
    /// Cancelled when the storm is over.
    pub calm: CancellationToken,
}

impl Crowd {
    pub fn new(cluster: Arc<Cluster>) -> Arc<Self> {
        Arc::new(Self { cluster, journal: Mutex::default(), calm: CancellationToken::new() })
    }

    pub fn spawn_until_calm(&self, play: impl Future<Output: Send> + Send + 'static) {
        tokio::spawn(self.calm.clone().run_until_cancelled_owned(play));
    }

    fn moment(&self) -> Moment {
        let database = &self.cluster.database;
        Moment { time: database.now(), era: database.era(), notes: self.journal.lock().notes.len() }
    }
}

/// One person.
pub struct Caller {
    pub crowd: Arc<Crowd>,
    pub key: PlayerKey,
    pub dice: Dice,
    /// When their last try at a call was sent.
    sent: Moment,
    /// Cancelled when the node that they last called crashes.
    pub cut_off: CancellationToken,
}

impl Caller {
    pub fn new(crowd: Arc<Crowd>, dice: &mut Dice) -> Self {
        Self {
            key: PlayerKey(dice.any()),
            dice: dice.fork(),
            sent: crowd.moment(),
            cut_off: CancellationToken::new(),
            crowd,
        }
    }

    pub fn another(&mut self) -> Self {
        Self::new(self.crowd.clone(), &mut self.dice)
    }

    /// Whether this run has `bug` planted.
    pub fn meets(&self, bug: Bug) -> bool {
        self.crowd.cluster.bug == Some(bug)
    }

    /// Tries a call until it is answered or refused. A try that they tire of waiting for may still
    /// take effect. `room` is the room that the call names.
    pub async fn call<T, F: Future<Output = Result<T>>>(
        &mut self,
        room: Option<RoomCode>,
        send: impl Fn(Arc<Services>, Source) -> F,
    ) -> Result<T> {
        loop {
            let node = self.dice.below(self.crowd.cluster.size());
            if let Some(Connection { services, link }) = self.crowd.cluster.connect(node) {
                self.sent = self.crowd.moment();
                self.cut_off = link.crashed.clone();
                let source = Source { address: None, arrived_at: services.clock.now() };
                let answer = link.crashed.run_until_cancelled(send(services, source));
                match timeout(self.dice.millis(200..3000), answer).await {
                    _ if link.crashed.is_cancelled() => self.note(Fact::CutOff),
                    Ok(Some(Ok(answer))) => return Ok(answer),
                    Ok(Some(Err(error))) => {
                        self.note(Fact::Failed { room, error });
                        if !is_worth_retrying(error) {
                            return Err(error);
                        }
                    }
                    _ => self.note(Fact::TimedOut),
                }
            }
            sleep(self.dice.millis(10..500)).await;
        }
    }

    /// Notes what their last call told them.
    pub fn note(&self, fact: Fact) {
        let note = Note { sent: self.sent, answered: self.crowd.moment(), fact };
        self.crowd.journal.lock().notes.push(note);
    }
}

pub fn is_worth_retrying(error: ServiceError) -> bool {
    let (ServiceError::Room(error) | ServiceError::Tournament(TournamentError::Failed(error))) =
        error
    else {
        return false;
    };
    error.is_transient() || error == RoomError::Crashed
}

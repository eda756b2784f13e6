//! Runs costly calls of one kind one at a time, for at most half of the time, shared fairly.
//!
//! Addresses take turns, and so do the callers at one address. When the queue is full, it is whoever
//! holds most of it who loses a place.

use std::{collections::HashMap, sync::Arc};

use parking_lot::Mutex;
use tokio::{
    sync::oneshot,
    time::{Instant, sleep},
};

use super::{ClientAddress, RoomError};
use crate::{game::PlayerKey, limits};

/// Whose share a call takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Asker {
    pub address: Option<ClientAddress>,
    pub player: Option<PlayerKey>,
}

#[derive(Clone, Default)]
pub struct Throttle(Arc<Mutex<Queue>>);

#[derive(Default)]
struct Queue {
    /// Whether a permit is held, or the rest after one is under way.
    is_busy: bool,
    /// In the order that they came.
    waiters: Vec<Waiter>,
    /// The last place in line that was given out.
    last_place: u64,
}

struct Waiter {
    asker: Asker,
    /// Its address's place in line, and its own asker's place at that address. The lowest goes next.
    place: (u64, u64),
    grant: oneshot::Sender<Permit>,
}

/// The right to work. The next is given only after a rest as long as this one was held.
pub struct Permit {
    throttle: Throttle,
    began: Instant,
}

impl Throttle {
    pub async fn permit(&self, asker: Asker) -> Result<Permit, RoomError> {
        let granted = {
            let mut queue = self.0.lock();
            if !std::mem::replace(&mut queue.is_busy, true) {
                return Ok(self.new_permit());
            }
            queue.join(asker)
        };
        granted.await.map_err(|_| RoomError::Busy)
    }

    fn new_permit(&self) -> Permit {
        Permit { throttle: self.clone(), began: Instant::now() }
    }

    fn hand_on(&self) {
        let mut queue = self.0.lock();
        let next = queue.take_next();
        queue.is_busy = next.is_some();
        drop(queue);
        if let Some(waiter) = next {
            _ = waiter.grant.send(self.new_permit());
        }
    }
}

impl Queue {
    fn join(&mut self, asker: Asker) -> oneshot::Receiver<Permit> {
        self.forget_who_hung_up();
        self.last_place += 1;
        let neighbour = self.waiters.iter().find(|waiter| waiter.asker.address == asker.address);
        let twin = self.waiters.iter().find(|waiter| waiter.asker == asker);
        let place = (
            neighbour.map_or(self.last_place, |neighbour| neighbour.place.0),
            twin.map_or(self.last_place, |twin| twin.place.1),
        );
        let (grant, granted) = oneshot::channel();
        self.waiters.push(Waiter { asker, place, grant });
        if self.waiters.len() > limits::COSTLY_CALLS_QUEUED {
            self.turn_away_the_greediest();
        }
        granted
    }

    /// Refuses the newest call of the asker with the most, at the address with the most.
    fn turn_away_the_greediest(&mut self) {
        let mut by_address: HashMap<_, usize> = HashMap::new();
        let mut by_asker: HashMap<_, usize> = HashMap::new();
        for waiter in &self.waiters {
            *by_address.entry(waiter.asker.address).or_default() += 1;
            *by_asker.entry(waiter.asker).or_default() += 1;
        }
        let share = |&index: &usize| {
            let asker = self.waiters[index].asker;
            (by_address[&asker.address], by_asker[&asker])
        };
        let greediest = (0..self.waiters.len()).max_by_key(share).expect("the queue is full");
        self.waiters.remove(greediest);
    }

    /// Takes whoever is first in line, and sends their address and their other calls to the back.
    fn take_next(&mut self) -> Option<Waiter> {
        self.forget_who_hung_up();
        let first = (0..self.waiters.len()).min_by_key(|&index| self.waiters[index].place)?;
        let next = self.waiters.remove(first);
        self.last_place += 1;
        for waiter in &mut self.waiters {
            if waiter.asker.address == next.asker.address {
                waiter.place.0 = self.last_place;
            }
            if waiter.asker == next.asker {
                waiter.place.1 = self.last_place;
            }
        }
        Some(next)
    }

    fn forget_who_hung_up(&mut self) {
        self.waiters.retain(|waiter| !waiter.grant.is_closed());
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let (throttle, rest) = (self.throttle.clone(), self.began.elapsed());
        tokio::spawn(async move {
            sleep(rest).await;
            throttle.hand_on();
        });
    }
}

#[cfg(test)]
mod tests {
    use std::{net::IpAddr, time::Duration};

    use futures_util::future::join_all;

    use super::*;

    fn asker(host: u8, player: u8) -> Asker {
        let address = Some(IpAddr::from([192, 0, 2, host]).into());
        Asker { address, player: Some(PlayerKey([player; 32])) }
    }

    /// The second at which each asker's one second of work began, when all ask at once.
    async fn starts(askers: impl Iterator<Item = Asker>) -> Vec<Result<u64, RoomError>> {
        let (throttle, start) = (Throttle::default(), Instant::now());
        let call = async |asker| {
            let _permit = throttle.permit(asker).await?;
            let began = start.elapsed().as_secs();
            sleep(Duration::from_secs(1)).await;
            Ok(began)
        };
        tokio::task::unconstrained(join_all(askers.map(call))).await
    }

    #[tokio::test(start_paused = true)]
    async fn calls_take_turns_with_rests_between_and_a_full_queue_refuses() {
        let queued = limits::COSTLY_CALLS_QUEUED as u64;
        let mut began = starts((0..queued + 2).map(|_| asker(1, 1))).await;
        assert_eq!(began.pop(), Some(Err(RoomError::Busy)));
        assert!(began.into_iter().eq((0..=queued).map(|turn| Ok(2 * turn))));
    }

    #[tokio::test(start_paused = true)]
    async fn a_flood_from_one_token_or_one_address_delays_another_by_one_turn() {
        let one_token = (0..200).map(|_| asker(1, 1)).chain([asker(1, 2)]);
        assert_eq!(starts(one_token).await.pop(), Some(Ok(4)));
        let many_tokens = (0..200).map(|player| asker(1, player)).chain([asker(2, 1)]);
        assert_eq!(starts(many_tokens).await.pop(), Some(Ok(4)));
    }
}

//! Where the computer thinks, so that a variant with many codes holds up no other room.

use std::sync::Arc;

use tokio::{sync::Semaphore, task::spawn_blocking};

use super::{Result, RoomError};
use crate::{
    game::{ComputersTurn, Digits, Variant},
    solver,
};

/// The computer of every room on this node.
pub struct Computer {
    /// The one thread for long thoughts. Rooms take turns on it, in the order that they ask.
    thread: Arc<Semaphore>,
}

impl Default for Computer {
    fn default() -> Self {
        Self { thread: Arc::new(Semaphore::new(1)) }
    }
}

impl Computer {
    /// Its guess. With no more codes than the classic game has, that takes only microseconds.
    pub async fn guess(&self, turn: ComputersTurn) -> Result<Digits> {
        let ComputersTurn { variant, level, seed, clues } = turn;
        let think = move || solver::next_guess(variant, level, seed, &clues);
        if variant.code_count() <= Variant::CLASSIC.code_count() {
            return Ok(think());
        }
        let permit = self.thread.clone().acquire_owned().await;
        let thinking = spawn_blocking(move || {
            let _permit = permit;
            think()
        });
        thinking.await.map_err(|_| RoomError::Crashed)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;
    use crate::game::Level;

    #[tokio::test]
    async fn a_long_thought_waits_for_its_thread_and_a_classic_one_for_nothing() {
        let turn = |variant| ComputersTurn { variant, level: Level::Hard, seed: 1, clues: vec![] };
        let large = Variant::new(5, 10, false).unwrap();
        let computer = Computer::default();
        let another_rooms = computer.thread.acquire().await;

        let mut long = Box::pin(computer.guess(turn(large)));
        assert!((&mut long).now_or_never().is_none());
        assert!(computer.guess(turn(Variant::CLASSIC)).now_or_never().unwrap().is_ok());
        drop(another_rooms);
        assert_eq!(large.check(long.await.unwrap()), Ok(()));
    }
}

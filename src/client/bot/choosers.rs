//! The two functions that a bot's author writes, run where they can hold nothing else up.

use std::{panic::resume_unwind, sync::Arc};

use tokio::{
    sync::Semaphore,
    task::{JoinError, spawn_blocking},
};

use crate::{game::Variant, proto::Room};

/// How many choosers may run at once. It is half of tokio's usual pool of blocking threads, which
/// also looks up the server's name.
const AT_ONCE: usize = 256;

type Chooser = Arc<dyn Fn(&Room) -> String + Send + Sync>;

/// The variants that a bot's choosers can play.
#[derive(Clone, Copy)]
pub enum Repertoire {
    Every,
    /// The classic game, the variant that it seeks, and that of its tournament.
    Only([Variant; 3]),
}

#[derive(Clone)]
pub struct Choosers {
    repertoire: Repertoire,
    secret: Chooser,
    guess: Chooser,
    threads: Arc<Semaphore>,
}

impl Choosers {
    pub fn new<S: ToString, G: ToString>(
        secret: impl Fn(&Room) -> S + Send + Sync + 'static,
        guess: impl Fn(&Room) -> G + Send + Sync + 'static,
        repertoire: Repertoire,
    ) -> Self {
        Self {
            repertoire,
            secret: Arc::new(move |room| secret(room).to_string()),
            guess: Arc::new(move |room| guess(room).to_string()),
            threads: Arc::new(Semaphore::new(AT_ONCE)),
        }
    }

    pub fn can_play(&self, room: &Room) -> bool {
        room.known_variant().is_some_and(|variant| match self.repertoire {
            Repertoire::Every => true,
            Repertoire::Only(known) => known.contains(&variant),
        })
    }

    pub async fn secret(&self, room: Room) -> String {
        self.run(self.secret.clone(), room).await
    }

    pub async fn guess(&self, room: Room) -> String {
        self.run(self.guess.clone(), room).await
    }

    async fn run(&self, choose: Chooser, room: Room) -> String {
        let permit = self.threads.clone().acquire_owned().await;
        let choosing = spawn_blocking(move || {
            // The thread holds it, since it runs on when its choice is no longer wanted.
            let _permit = permit;
            choose(&room)
        });
        output_of(choosing.await).await
    }
}

/// What a task returned. If it panicked, so does this.
pub async fn output_of<T>(joined: Result<T, JoinError>) -> T {
    match joined.map_err(JoinError::try_into_panic) {
        Ok(output) => output,
        Err(Ok(panic)) => resume_unwind(panic),
        // The runtime is shutting down, and is about to drop the caller too.
        Err(Err(_cancelled)) => std::future::pending().await,
    }
}

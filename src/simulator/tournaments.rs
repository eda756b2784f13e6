//! People who organise tournaments of both formats, and people who play in them, leave and return.

use std::{sync::Arc, time::Duration};

use tokio::time::sleep;

use super::Caller;
use crate::{
    game::{
        Id, Name,
        tests::setup,
        tournament::{Authority, Command, Format, Plan, TournamentCode},
    },
    service::{Identity, Organiser, Result, Services, Source},
};

/// How long a tournament takes players before it starts by itself.
const GATHERING: Duration = Duration::from_secs(2);

/// Creates one tournament, and sends some players to it.
pub async fn organise(mut organiser: Caller) -> Result<()> {
    let format = match organiser.dice.percent(50) {
        true => Format::RoundRobin { matches_per_pair: organiser.dice.pick(&[1, 2]) },
        false => Format::Arena { seconds: organiser.dice.pick(&[6, 12]) },
    };
    let key = organiser.key;
    let create = |services: Arc<Services>, source: Source| async move {
        let plan = Plan {
            name: Name::default(),
            format,
            rules: setup(2, 3, true).rules,
            rated: false,
            starts_at: Some(source.arrived_at + GATHERING),
            is_listed: false,
            created_at: source.arrived_at,
        };
        let organiser = Organiser::Player(Identity::of(key));
        services.tournaments.create(source, organiser, plan, Id::new("first")).await
    };
    let code = organiser.call(None, create).await?.stored.code;
    for _ in 0..organiser.dice.pick(&[2, 3, 4]) {
        let player = organiser.another();
        organiser.crowd.spawn_until_calm(player.take_part(code));
    }
    Ok(())
}

impl Caller {
    /// Plays each match that the tournament gives them, until it is over.
    async fn take_part(mut self, code: TournamentCode) -> Result<()> {
        let (key, own) = (self.key, Authority::Player(self.key));
        let join = |services: Arc<Services>, source| async move {
            services.tournaments.join(source, code, &Identity::of(key), &Name::default()).await
        };
        let leave = |services: Arc<Services>, source| async move {
            services.tournaments.command(source, code, own, Command::Leave(key)).await
        };
        let watch = |services: Arc<Services>, source| async move {
            let mut stream = services.tournaments.watch(source, code, Some(own)).await?;
            Ok((stream.next().await?, stream))
        };
        self.call(None, join).await?;
        let mut played = Vec::new();
        loop {
            // The stream keeps them online, at whichever node it has reached.
            let (standings, _stream) = self.call(None, watch).await?;
            let tournament = &standings.stored.tournament;
            let Some(entrant) =
                tournament.entrant_of(key).filter(|_| !tournament.phase().is_over())
            else {
                return Ok(());
            };
            match tournament
                .rooms_of(entrant.number)
                .into_iter()
                .find(|room| !played.contains(room))
            {
                Some(room) => {
                    played.push(room);
                    _ = self.as_themselves().play_series(room).await;
                }
                None if self.dice.percent(3) => {
                    self.call(None, leave).await?;
                    self.call(None, join).await?;
                }
                None => sleep(self.dice.millis(200..1500)).await,
            }
        }
    }

    /// The same person, for something that uses a caller up.
    fn as_themselves(&mut self) -> Self {
        let mut same = self.another();
        same.key = self.key;
        same
    }
}

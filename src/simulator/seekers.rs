//! People who seek: most wait for as long as it takes, and some give up at any moment.

use std::{sync::Arc, time::Duration};

use tokio::time::timeout;

use super::{Caller, journal::Fact};
use crate::{
    game::{Name, RoomCode, Rules},
    service::{Identity, Result, SearchNews, Services},
};

/// Seeks until they are seated or give up, and then plays until the calm. The search goes on into
/// the calm, so whoever is still waiting at its end was never paired.
pub async fn seek_and_play(mut caller: Caller, rules: Rules, rated: bool) -> Result<()> {
    let crowd = caller.crowd.clone();
    let is_fickle = caller.dice.percent(20);
    let patience = if is_fickle { caller.dice.millis(0..100) } else { Duration::MAX };
    let (key, pool) = (caller.key, (if rated { rules.for_rated_match() } else { rules }, rated));

    crowd.journal.lock().seekers.insert(key, pool);
    let searching = tokio::spawn(async move {
        let seated = timeout(patience, caller.seek(rules, rated)).await;
        caller.crowd.journal.lock().seekers.remove(&key);
        if let Ok(Ok(room)) = seated {
            let calm = caller.crowd.calm.clone();
            calm.run_until_cancelled(caller.play_series(room)).await;
        }
    });
    // Whoever spawned this goes on to the next player, whether or not this one has found anybody.
    _ = timeout(Duration::from_secs(8), searching).await;
    Ok(())
}

impl Caller {
    /// Seeks again whenever the stream breaks.
    async fn seek(&mut self, rules: Rules, rated: bool) -> Result<RoomCode> {
        let player = &Identity::of(self.key);
        let begin = |services: Arc<Services>, source| async move {
            services.quick_match.seek(source, player, &Name::default(), rules, rated).await
        };
        loop {
            let mut seeking = self.call(None, begin).await?;
            let cut_off = self.cut_off.clone();
            while let Some(Ok(Some(news))) = cut_off.run_until_cancelled(seeking.next()).await {
                if let SearchNews::Seated(room) = news {
                    let (viewer, view) = (Some(self.key), Box::new(room.view));
                    self.note(Fact::Saw { room: room.code, viewer, view });
                    return Ok(room.code);
                }
            }
        }
    }
}

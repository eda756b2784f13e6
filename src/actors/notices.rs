//! What a node does on a notice, whether from its own commit or from another node's.

use super::Shared;
use crate::store::Notice;

impl Shared {
    /// Passes a notice on to the inboxes, the roster and the matchmaker.
    pub(super) fn hear(&self, notice: Notice) {
        match notice {
            Notice::Moved { code, seq } => {
                self.inboxes.hear_of_move(code, seq);
                if seq == Notice::REWRITTEN {
                    self.directory.find(code).inspect(|room| self.doubt(room));
                }
            }
            Notice::ForPlayer { code, player } => self.inboxes.hear_of_room(code, player),
            Notice::Access { player } => {
                self.roster.forget_tokens_of(player);
                self.inboxes.wake(player);
                self.queue.doubt_tokens(|seeker| seeker == player);
                self.queue.wake_for_seekers();
            }
            Notice::Queue => self.queue.wake_for_seekers(),
            Notice::Presence { .. } => {}
        }
    }

    /// Has everything in memory read again, because notices were missed or commits undone.
    pub(super) fn doubt_everything(&self) {
        self.directory.all().iter().for_each(|room| self.doubt(room));
        self.roster.forget_all_tokens();
        self.inboxes.doubt_all();
        self.queue.doubt_tokens(|_| true);
    }

    /// Ends every stream, for a shutdown.
    pub(super) fn end_streams(&self) {
        self.directory.end_streams();
        self.inboxes.end_all();
        self.queue.close();
    }
}

//! Notices by `NOTIFY`, which is prompt, and may lose any of them.

use tokio::sync::mpsc;
use tokio_postgres::types::Type;

use super::{Connection, parameters::Parameters};
use crate::{game::RoomCode, limits, store::Notice};

/// Notices in one notification, which holds under 8,000 bytes. Each takes at most 20.
const NOTICES_PER_NOTIFICATION: usize = 390;

/// Sends notices in the background. `NOTIFY` holds a server-wide lock through its commit, so it
/// stays out of the writes.
#[derive(Clone)]
pub struct Announcer(mpsc::Sender<Notice>);

impl Announcer {
    pub fn start(connection: Connection, node: i64) -> Self {
        let (notices, mut queue) = mpsc::channel(limits::NOTICES_QUEUED);
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while queue.recv_many(&mut batch, NOTICES_PER_NOTIFICATION).await > 0 {
                let mut parameters = Parameters::default();
                parameters.add(format!("{node} {}", encode(&batch)), Type::TEXT);
                let sql = "SELECT pg_notify('picafija', $1), set_config('synchronous_commit', 'off', true)";
                _ = connection.run_or_repeat(sql.into(), parameters).await;
                batch.clear();
            }
        });
        Self(notices)
    }

    pub fn announce(&self, notices: &[Notice]) {
        notices.iter().for_each(|&notice| _ = self.0.try_send(notice));
    }
}

/// Notices as words: `CODE:SEQ` for a move, and `CODE:` for presence.
pub fn encode(notices: &[Notice]) -> String {
    let word = |notice: &Notice| match notice {
        Notice::Moved { code, seq } => format!("{code}:{seq} "),
        Notice::Presence { code } => format!("{code}: "),
    };
    notices.iter().map(word).collect()
}

/// The notices in some text. Words that are none are passed over.
pub fn decode(text: &str) -> impl Iterator<Item = Notice> {
    text.split(' ').filter_map(|word| {
        let (code, seq) = word.split_once(':')?;
        let code = RoomCode::parse(code)?;
        match seq {
            "" => Some(Notice::Presence { code }),
            seq => Some(Notice::Moved { code, seq: seq.parse().ok()? }),
        }
    })
}

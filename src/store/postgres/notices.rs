//! Notices by `NOTIFY`, which is prompt, and may lose any of them.

use tokio::sync::mpsc;
use tokio_postgres::types::Type;

use super::{Connection, parameters::Parameters};
use crate::{
    game::{ProfileId, RoomCode},
    limits,
    store::Notice,
};

/// Notices in one notification, which holds under 8,000 bytes. Each takes at most 26.
const NOTICES_PER_NOTIFICATION: usize = 300;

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

/// Notices as words, each followed by a space.
pub fn encode(notices: &[Notice]) -> String {
    let word = |notice: &Notice| match notice {
        Notice::Moved { code, seq } => format!("{code}:{seq} "),
        Notice::Presence { code } => format!("{code}: "),
        Notice::ForPlayer { code, player } => format!("{code}@{player} "),
        Notice::Access { player } => format!("@{player} "),
        Notice::Queue => "queue ".into(),
    };
    notices.iter().map(word).collect()
}

/// The notices in some text. Words that are none are passed over.
pub fn decode(text: &str) -> impl Iterator<Item = Notice> {
    text.split(' ').filter_map(decode_word)
}

fn decode_word(word: &str) -> Option<Notice> {
    Some(match (word.split_once(':'), word.split_once('@')) {
        (Some((code, "")), _) => Notice::Presence { code: RoomCode::parse(code)? },
        (Some((code, seq)), _) => {
            Notice::Moved { code: RoomCode::parse(code)?, seq: seq.parse().ok()? }
        }
        (_, Some(("", player))) => Notice::Access { player: ProfileId::parse(player)? },
        (_, Some((code, player))) => {
            Notice::ForPlayer { code: RoomCode::parse(code)?, player: ProfileId::parse(player)? }
        }
        _ if word == "queue" => Notice::Queue,
        _ => return None,
    })
}

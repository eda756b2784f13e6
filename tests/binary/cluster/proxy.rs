//! The wire between a node and PostgreSQL, which can be cut in the middle of a commit.

use std::{io, net::SocketAddr, sync::Arc};

use parking_lot::Mutex;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    sync::oneshot,
};

/// What marks a commit that adds an event. Other commits, such as a sign of life, are left alone.
const COMMIT: &[u8] = b"INSERT INTO picafija.events";
// In PostgreSQL's protocol: the end of a statement, its success, and the end of its answer.
const SYNC: &[u8] = b"S\0\0\0\x04";
const SUCCESS: &[u8] = b"SELECT 1\0";
const READY: &[u8] = b"Z\0\0\0\x05I";

#[derive(Clone, Copy, Debug)]
pub enum Cut {
    /// The commit may or may not be made.
    AfterStatement,
    /// The commit is made, and the node never hears so.
    BeforeAnswer,
}

type Trap = Arc<Mutex<Option<(Cut, oneshot::Sender<()>)>>>;

pub struct Proxy {
    pub address: SocketAddr,
    trap: Trap,
}

impl Proxy {
    pub async fn to(database: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let proxy = Self { address: listener.local_addr().unwrap(), trap: Trap::default() };
        let (database, trap) = (database.to_owned(), proxy.trap.clone());
        tokio::spawn(async move {
            while let Ok((node, _)) = listener.accept().await {
                tokio::spawn(relay(node, database.clone(), trap.clone()));
            }
        });
        proxy
    }

    /// Returns once a commit has been cut in that way.
    pub async fn cut(&self, cut: Cut) {
        loop {
            let (sprung, outcome) = oneshot::channel();
            *self.trap.lock() = Some((cut, sprung));
            if outcome.await.is_ok() {
                return;
            }
        }
    }
}

async fn relay(mut node: TcpStream, database: String, trap: Trap) -> io::Result<()> {
    let mut database = TcpStream::connect(database).await?;
    node.set_nodelay(true)?;
    database.set_nodelay(true)?;
    let (mut asked, mut answered) = (Vec::with_capacity(1 << 16), Vec::with_capacity(1 << 16));
    let (cut, sprung) = loop {
        let read = tokio::select! {
            read = node.read_buf(&mut asked) => read?,
            read = database.read_buf(&mut answered) => read?,
        };
        if read == 0 {
            return Ok(());
        }
        database.write_all(&asked).await?;
        node.write_all(&answered).await?;
        let is_commit = asked.ends_with(SYNC) && contains(&asked, COMMIT);
        asked.clear();
        answered.clear();
        if let Some(trap) = trap.lock().take_if(|_| is_commit) {
            break trap;
        }
    };
    if let Cut::BeforeAnswer = cut {
        while !answered.ends_with(READY) && database.read_buf(&mut answered).await? > 0 {}
        if !contains(&answered, SUCCESS) {
            return Ok(());
        }
    }
    _ = sprung.send(());
    Ok(())
}

fn contains(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

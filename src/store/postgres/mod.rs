//! The engine that many nodes share. PostgreSQL is all that they have in common.
//!
//! Every read and every commit is one statement that leaves nothing in its session. So a node that
//! freezes holds no lock, and a pooler may hand each statement to any connection.

mod address;
mod cancel;
mod clock;
mod connection;
mod errors;
mod hosts;
mod import;
mod listener;
mod notices;
mod parameters;
mod peers;
mod reader;
mod refusal;
mod schema;
mod settings;
mod statement;
mod tls;
mod writer;

use std::sync::Arc;

pub use self::import::import;
use self::{
    address::Address, clock::DatabaseClock, connection::Connection, notices::Announcer,
    peers::PostgresPeers, reader::PostgresReader, writer::PostgresWriter,
};
use super::{OpenError, engine::Engine};
use crate::clock::Clock;

/// Opens the database that a URL or a keyword string names, with its tables brought up to date. The
/// clock is the database's, so that all nodes agree on the time.
pub async fn open(url: &str) -> Result<(Engine, Arc<dyn Clock>), OpenError> {
    let address = Address::parse(url).map_err(OpenError::BadAddress)?;
    schema::connect_and_migrate(&address).await?;

    // Tells this process's notices and presence from the others'.
    let node: i64 = rand::random();
    let clock = Arc::new(DatabaseClock::default());
    // Sending notices waits for no table and no standby, so its connection is free when commits stall.
    let for_notices = Connection::to(&address);
    let for_commits = Connection::for_commits(&address, for_notices.clone());
    let announcer = Announcer::start(for_notices, node);
    let engine = Engine {
        reader: Arc::new(PostgresReader::new(&address, clock.clone())),
        writer: Arc::new(PostgresWriter::new(for_commits, node, announcer.clone())),
        peers: Some(Arc::new(PostgresPeers::start(address, node, announcer))),
    };
    Ok((engine, clock))
}

//! Where the database is, and the one place in which connections to it are made.
//!
//! tokio-postgres is given one address at a time. Given a list, it would begin with the first for
//! every connection, and wait for ever on a host that accepts and then says nothing.

use std::{io, net::IpAddr, sync::Arc, time::Duration};

use parking_lot::Mutex;
use tokio::{
    net::{TcpStream, lookup_host},
    time::timeout,
};
use tokio_postgres::{
    CancelToken, Client, Config, Socket, config::TargetSessionAttrs, tls::MakeTlsConnect,
};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::{
    cancel,
    hosts::{self, Host, Place},
    refusal::Refusal,
    settings::Settings,
    tls::Tls,
};
use crate::{limits, store::OpenError};

/// A connection's socket, which must be polled for its client to be answered.
pub type Io =
    tokio_postgres::Connection<Socket, <MakeRustlsConnect as MakeTlsConnect<Socket>>::Stream>;

/// A new connection, and where it leads.
pub struct Connected {
    pub client: Client,
    pub io: Io,
    pub endpoint: Endpoint,
}

/// Where the database is. Its clones share what they learn of which host answers.
#[derive(Clone)]
pub struct Address(Arc<Shared>);

struct Shared {
    hosts: Vec<Host>,
    tls: Tls,
    /// How long each address may take, if the operator has said.
    connect_timeout: Option<Duration>,
    /// Whether the operator has asked that a standby be passed over.
    wants_primary: bool,
    /// What answered last. It is tried first, so that a silent host is not waited for every time.
    last_reached: Mutex<Endpoint>,
}

/// One address of one host.
#[derive(Clone, Copy, Default)]
pub struct Endpoint {
    /// An index into the hosts.
    host: usize,
    /// `None` for a Unix socket.
    ip: Option<IpAddr>,
}

impl Address {
    /// Reads a URL or a keyword string, with the variables and files that libpq would read.
    pub fn parse(text: &str) -> Result<Self, String> {
        let settings = Settings::gather(text)?;
        let hosts = hosts::list(&settings)?;
        let tls = Tls::new(&settings, &hosts)?;
        let seconds = settings.positive("connect_timeout")?;
        let target = settings.one_of("target_session_attrs", &["any", "primary", "read-write"])?;
        Ok(Self(Arc::new(Shared {
            hosts,
            tls,
            connect_timeout: seconds.map(|seconds| Duration::from_secs(seconds.into())),
            wants_primary: target.is_some_and(|target| target != "any"),
            last_reached: Mutex::default(),
        })))
    }

    /// Connects to the first host that will serve.
    pub async fn connect(&self) -> Result<Connected, OpenError> {
        let hosts = &self.0.hosts;
        let first = self.0.last_reached.lock().host;
        let mut refusals = Vec::new();
        for index in (first..hosts.len()).chain(0..first) {
            match self.connect_to_host(index).await {
                Ok(connected) => return Ok(connected),
                Err(refusal) => refusals.push((hosts[index].number, refusal)),
            }
        }
        Err(Refusal::of_all_hosts(refusals).into())
    }

    /// Asks the server at an endpoint to stop a statement, with the TLS that its connection has.
    pub async fn cancel(&self, endpoint: Endpoint, token: CancelToken) -> io::Result<()> {
        let Host { place, port, .. } = &self.0.hosts[endpoint.host];
        let tls = self.0.tls.connector();
        match (place, endpoint.ip) {
            (Place::Network { name, .. }, Some(ip)) => {
                let socket = TcpStream::connect((ip, *port)).await?;
                socket.set_nodelay(true)?;
                cancel::send(token, socket, tls, name).await
            }
            #[cfg(unix)]
            (Place::Socket(folder), _) => {
                let file = folder.join(format!(".s.PGSQL.{port}"));
                cancel::send(token, tokio::net::UnixStream::connect(file).await?, tls, "").await
            }
            _ => Err(io::ErrorKind::Unsupported.into()),
        }
    }

    /// Connects to the first of a host's addresses that will serve.
    async fn connect_to_host(&self, index: usize) -> Result<Connected, Refusal> {
        let host = &self.0.hosts[index];
        let mut ips = self.look_up(host).await?;
        let last_ip = self.0.last_reached.lock().ip;
        ips.sort_by_key(|&ip| ip != last_ip);

        let has_choice = self.0.hosts.len() > 1 || ips.len() > 1;
        let mut refusals = Vec::new();
        for ip in ips {
            let connecting = self.0.tls.connect(self.config(host, ip, has_choice));
            match timeout(self.patience(has_choice), connecting).await {
                Ok(Ok((client, io))) => {
                    let endpoint = Endpoint { host: index, ip };
                    *self.0.last_reached.lock() = endpoint;
                    return Ok(Connected { client, io, endpoint });
                }
                Ok(Err(refusal)) => refusals.push(refusal),
                Err(_) => refusals.push(Refusal::passing("it does not answer")),
            }
        }
        // What one address has said outweighs the silence of another, as on a host without IPv6.
        let clearest = refusals.into_iter().max_by_key(|refusal| refusal.is_lasting);
        Err(clearest.unwrap_or_else(|| Refusal::passing("its host has no address")))
    }

    /// A host's addresses. A Unix socket has one, which is `None`.
    async fn look_up(&self, host: &Host) -> Result<Vec<Option<IpAddr>>, Refusal> {
        let name = match &host.place {
            Place::Socket(_) => return Ok(vec![None]),
            Place::Network { address: address @ Some(_), .. } => return Ok(vec![*address]),
            Place::Network { name, address: None } => name.as_str(),
        };
        let patience = self.patience(self.0.hosts.len() > 1);
        match timeout(patience, lookup_host((name, host.port))).await {
            Ok(Ok(found)) => Ok(found.map(|address| Some(address.ip())).collect()),
            // In Compose and Kubernetes, a name exists only while its service runs.
            Ok(Err(error)) => Err(Refusal::passing(format!("its host is not found: {error}"))),
            Err(_) => Err(Refusal::passing("the look-up of its host got no answer")),
        }
    }

    /// How long one address may take. It gets longer if there is no other to move on to.
    fn patience(&self, has_choice: bool) -> Duration {
        let usual = if has_choice { limits::POSTGRES_CALL } else { 2 * limits::POSTGRES_CALL };
        self.0.connect_timeout.unwrap_or(usual)
    }

    fn config(&self, host: &Host, ip: Option<IpAddr>, has_choice: bool) -> Config {
        let mut config = host.config.clone();
        match &host.place {
            Place::Network { name, .. } => config.host(name),
            // tokio-postgres takes a host that begins with a slash for a socket's folder.
            Place::Socket(folder) => config.host(folder.to_string_lossy()),
        };
        if let Some(ip) = ip {
            config.hostaddr(ip);
        }
        // A node cannot serve from a standby, so it never settles on one where there is a choice.
        if has_choice || self.0.wants_primary {
            config.target_session_attrs(TargetSessionAttrs::ReadWrite);
        }
        config
    }
}

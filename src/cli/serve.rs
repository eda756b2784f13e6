//! `picafija serve`.

use std::{
    io::{self, Write},
    net::{Ipv4Addr, SocketAddr, ToSocketAddrs},
    path::{self, Path, PathBuf},
    time::Duration,
};

use picafija::Server;
use tokio::net::{TcpListener, TcpSocket};

use super::{Failure, logs, signals};

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    /// The one address for the page, gRPC and grpc-web; 0.0.0.0:50051 serves other machines too
    #[arg(long, env = "PICAFIJA_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:50051")]
    #[arg(value_parser = address)]
    listen: SocketAddr,

    /// A SQLite file, made if need be, or :memory: to keep nothing
    #[arg(long, env = "PICAFIJA_DATABASE", value_name = "PATH", default_value = "picafija.db")]
    #[arg(hide_env_values = true)]
    database: PathBuf,

    /// Let only these sites' pages call the API, such as https://example.com [default: any]
    #[arg(long, env = "PICAFIJA_ALLOW_ORIGIN", value_name = "ORIGIN", value_delimiter = ',')]
    allow_origin: Vec<String>,

    /// How long a room may sit with no clock running and nothing happening, such as 90m or 7d
    #[arg(long, env = "PICAFIJA_EXPIRE_AFTER", value_name = "TIME", default_value = "24h")]
    #[arg(value_parser = humantime::parse_duration)]
    expire_after: Duration,

    /// How long the computer seems to think
    #[arg(long, env = "PICAFIJA_COMPUTER_DELAY_MS", value_name = "N", default_value_t = 900)]
    computer_delay_ms: u64,

    #[command(flatten)]
    logs: logs::Flags,
}

pub fn run(flags: Flags) -> Result<(), Failure> {
    let runtime = tokio::runtime::Runtime::new()?;
    let served = runtime.block_on(serve(flags));
    // Dropping it would wait for a write that a dead disk never finishes.
    runtime.shutdown_background();
    served
}

async fn serve(flags: Flags) -> Result<(), Failure> {
    logs::start(&flags.logs);
    let stop = signals::stop_requested()?;
    // The port comes first, so that a server that cannot listen leaves no database behind.
    let listener = listen(flags.listen).map_err(|error| {
        format!("cannot listen on {}: {error}; choose another address with --listen", flags.listen)
    })?;
    let server = Server::builder()
        .database(&flags.database)
        .allow_origins(flags.allow_origin)
        .expire_after(flags.expire_after)
        .computer_delay(Duration::from_millis(flags.computer_delay_ms))
        .open()
        .await?;
    // A closed standard output is no reason not to serve.
    _ = writeln!(io::stdout(), "{}", greeting(listener.local_addr()?, &flags.database)?);
    server.serve(listener, stop).await;
    Ok(())
}

/// `TcpListener::bind` allows a backlog of only 128, and after a restart every player comes at once.
fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(4096)
}

fn greeting(address: SocketAddr, database: &Path) -> io::Result<String> {
    let url = match address.ip().is_unspecified() {
        true => format!("http://localhost:{} (listening on {address})", address.port()),
        false => format!("http://{address}"),
    };
    let place = match database == Path::new(":memory:") {
        true => "memory only".into(),
        false => path::absolute(database)?.display().to_string(),
    };
    Ok(format!("picafija is serving {url} and keeps its matches in {place}"))
}

/// A host and port. A port alone means this machine only, and `:PORT` every interface.
fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let text = text.trim().trim_start_matches("http://").trim_end_matches('/');
    if let Ok(port) = text.parse() {
        return Ok((Ipv4Addr::LOCALHOST, port).into());
    }
    if let Some(Ok(port)) = text.strip_prefix(':').map(str::parse) {
        return Ok((Ipv4Addr::UNSPECIFIED, port).into());
    }
    let found = text.to_socket_addrs().ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
    found.ok_or("expected a host and a port, such as 127.0.0.1:50051")
}

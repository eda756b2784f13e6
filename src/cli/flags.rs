//! The server's flags. Each is an environment variable too.

use std::{
    net::{Ipv4Addr, SocketAddr, ToSocketAddrs},
    path::PathBuf,
    time::Duration,
};

use clap::builder::BoolishValueParser;
use picafija::{Server, ServerBuilder};

use super::{Failure, jwt_flags, logs, variables::both_names, webhook_flags};

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    /// The one address for the page, gRPC, grpc-web, JSON and WebSockets; 0.0.0.0:50051 serves other machines too
    #[arg(long, env = "PICAFIJA_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:50051")]
    #[arg(value_parser = address)]
    pub listen: SocketAddr,

    /// A SQLite file (made if need be), :memory: to keep nothing, or a postgres:// URL
    #[arg(long, env = "PICAFIJA_DATABASE", value_name = "PATH_OR_URL")]
    #[arg(default_value = "picafija.db", hide_env_values = true)]
    database: PathBuf,

    /// How long a room may sit with no clock running and nothing happening, such as 90m or 7d [default: 24h, and 30d against the computer]
    #[arg(long, env = "PICAFIJA_EXPIRE_AFTER", value_name = "TIME")]
    #[arg(value_parser = humantime::parse_duration)]
    expire_after: Option<Duration>,

    /// How long the computer seems to think
    #[arg(long, env = "PICAFIJA_COMPUTER_DELAY_MS", value_name = "N", default_value_t = 900)]
    computer_delay_ms: u64,

    #[command(flatten)]
    platforms: Platforms,

    #[command(flatten)]
    webhook: webhook_flags::Flags,

    #[command(flatten)]
    accounts: jwt_flags::Flags,

    #[command(flatten)]
    pub operations: Operations,
}

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Platforms")]
struct Platforms {
    /// Turn PlatformService and AdminService on; during a rotation give two keys, with a comma between
    #[arg(long, env = "PICAFIJA_PLATFORM_KEY", value_name = "KEY", value_delimiter = ',')]
    #[arg(hide_env_values = true, allow_hyphen_values = true)]
    platform_key: Vec<String>,

    /// The same, from a file with one key on each line
    #[arg(long, env = "PICAFIJA_PLATFORM_KEY_FILE", value_name = "PATH")]
    platform_key_file: Option<PathBuf>,

    /// Where players find the page, for join links; it may have a path [default: from --listen]
    #[arg(long, env = "PICAFIJA_PUBLIC_URL", value_name = "URL")]
    public_url: Option<String>,

    /// Let only JWTs and a platform's tokens play
    #[arg(long, env = "PICAFIJA_NO_GUESTS", value_parser = BoolishValueParser::new())]
    no_guests: bool,

    /// Let only these sites' pages call the API, such as https://example.com [default: any]
    #[arg(long, env = "PICAFIJA_ALLOW_ORIGIN", value_name = "ORIGIN", value_delimiter = ',')]
    allow_origin: Vec<String>,

    /// Let these sites show the page in an iframe [default: none]
    #[arg(long, env = "PICAFIJA_FRAME_ORIGIN", value_name = "ORIGIN", value_delimiter = ',')]
    frame_origin: Vec<String>,
}

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Operations")]
pub struct Operations {
    /// New rooms and look-ups of unknown codes, a minute, for each address; 0 turns off every limit by address [default: 300]
    #[arg(long, env = "PICAFIJA_RATE_LIMIT", value_name = "N")]
    rate_limit: Option<u32>,

    /// Believe x-forwarded-for from these addresses, such as 10.0.0.0/8
    #[arg(long, env = "PICAFIJA_TRUSTED_PROXY", value_name = "CIDR", value_delimiter = ',')]
    trusted_proxy: Vec<String>,

    /// Serve TLS with this PEM certificate chain
    #[arg(long, env = "PICAFIJA_TLS_CERT", value_name = "PATH")]
    pub tls_cert: Option<PathBuf>,

    /// The certificate's PEM private key
    #[arg(long, env = "PICAFIJA_TLS_KEY", value_name = "PATH")]
    tls_key: Option<PathBuf>,

    /// Serve Prometheus metrics at /metrics on this address
    #[arg(long, env = "PICAFIJA_METRICS_LISTEN", value_name = "ADDR", value_parser = address)]
    pub metrics_listen: Option<SocketAddr>,

    /// Serve the operator's console on this address, which should be private; it needs --platform-key
    #[arg(long, env = "PICAFIJA_CONSOLE_LISTEN", value_name = "ADDR", value_parser = address)]
    pub console_listen: Option<SocketAddr>,

    /// Delete each match this long after its end, such as 90d [default: keep all]
    #[arg(long, env = "PICAFIJA_KEEP_ENDED", value_name = "TIME")]
    #[arg(value_parser = humantime::parse_duration)]
    pub keep_ended: Option<Duration>,

    /// How long to go on serving after SIGTERM, not ready, while a load balancer notices
    #[arg(long, env = "PICAFIJA_SHUTDOWN_DELAY", value_name = "TIME", default_value = "0s")]
    #[arg(value_parser = humantime::parse_duration)]
    shutdown_delay: Duration,

    #[command(flatten)]
    pub logs: logs::Flags,
}

impl Flags {
    pub fn builder(&self) -> Result<ServerBuilder, Failure> {
        let jwt = self.accounts.jwt()?;
        if self.platforms.no_guests && !self.platforms.has_a_key() && jwt.is_none() {
            let flag = both_names("no-guests");
            return Err(format!(
                "with {flag} nobody could play: add --jwks, --jwt-secret or --platform-key"
            )
            .into());
        }
        if self.operations.console_listen.is_some() && !self.platforms.has_a_key() {
            let flag = both_names("console-listen");
            return Err(format!("with {flag} nobody could sign in: add --platform-key").into());
        }
        let server = Server::builder()
            .database(&self.database)
            .computer_delay(Duration::from_millis(self.computer_delay_ms));
        let server = self.expire_after.into_iter().fold(server, ServerBuilder::expire_after);
        let server = jwt.into_iter().fold(server, ServerBuilder::accounts);
        self.operations.apply(self.webhook.apply(self.platforms.apply(server)))
    }
}

impl Platforms {
    /// The keys, without the blank that `$OLD,$NEW` leaves when one is unset. Blanks alone are an error.
    fn keys(&self) -> impl Iterator<Item = &String> {
        let is_blank = |key: &String| key.trim().is_empty();
        let are_all_blank = self.platform_key.iter().all(is_blank);
        self.platform_key.iter().filter(move |key| are_all_blank || !is_blank(key))
    }

    fn has_a_key(&self) -> bool {
        !self.platform_key.is_empty() || self.platform_key_file.is_some()
    }

    fn apply(&self, mut server: ServerBuilder) -> ServerBuilder {
        server = server.allow_origins(&self.allow_origin).frame_origins(&self.frame_origin);
        server = self.keys().fold(server, ServerBuilder::platform_key);
        server = self.platform_key_file.iter().fold(server, ServerBuilder::platform_key_file);
        server = self.public_url.iter().fold(server, ServerBuilder::public_url);
        if self.no_guests { server.no_guests() } else { server }
    }
}

impl Operations {
    fn apply(&self, mut server: ServerBuilder) -> Result<ServerBuilder, Failure> {
        server = server.trusted_proxies(&self.trusted_proxy).shutdown_delay(self.shutdown_delay);
        server = self.rate_limit.into_iter().fold(server, ServerBuilder::rate_limit);
        server = self.keep_ended.into_iter().fold(server, ServerBuilder::keep_ended);
        match (&self.tls_cert, &self.tls_key) {
            (Some(certificate), Some(key)) => Ok(server.tls(certificate, key)),
            (None, None) => Ok(server),
            _ => {
                let [certificate, key] = ["tls-cert", "tls-key"].map(both_names);
                Err(format!("TLS needs both {certificate}, and {key}").into())
            }
        }
    }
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

//! The server's flags. Each is an environment variable too.

use std::{
    fs,
    net::{Ipv4Addr, SocketAddr, ToSocketAddrs},
    path::PathBuf,
    time::Duration,
};

use clap::builder::BoolishValueParser;
use picafija::{Server, ServerBuilder};

use super::{Failure, logs};

#[derive(clap::Args)]
#[group(skip)]
pub struct Database {
    /// A SQLite file (made if need be), :memory: to keep nothing, or a postgres:// URL
    #[arg(
        long = "database",
        value_name = "PATH_OR_URL",
        env = "PICAFIJA_DATABASE",
        default_value = "picafija.db",
        hide_env_values = true
    )]
    pub path: PathBuf,
}

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    /// The one address for the page, gRPC and grpc-web; 0.0.0.0:50051 serves other machines too
    #[arg(long, env = "PICAFIJA_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:50051")]
    #[arg(value_parser = address)]
    pub listen: SocketAddr,

    #[command(flatten)]
    pub database: Database,

    /// How long a room may sit with no clock running and nothing happening, such as 90m or 7d
    #[arg(long, env = "PICAFIJA_EXPIRE_AFTER", value_name = "TIME", default_value = "24h")]
    #[arg(value_parser = humantime::parse_duration)]
    expire_after: Duration,

    /// How long the computer seems to think
    #[arg(long, env = "PICAFIJA_COMPUTER_DELAY_MS", value_name = "N", default_value_t = 900)]
    computer_delay_ms: u64,

    /// Turn PlatformService on; during a rotation give two keys, with a comma between
    #[arg(long, env = "PICAFIJA_PLATFORM_KEY", value_name = "KEY", value_delimiter = ',')]
    #[arg(hide_env_values = true, allow_hyphen_values = true, help_heading = "Platforms")]
    platform_key: Vec<String>,

    /// The same, from a file with one key on each line
    #[arg(
        long,
        env = "PICAFIJA_PLATFORM_KEY_FILE",
        value_name = "PATH",
        help_heading = "Platforms"
    )]
    platform_key_file: Option<PathBuf>,

    /// Where players find the page, for join links; it may have a path [default: from --listen]
    #[arg(long, env = "PICAFIJA_PUBLIC_URL", value_name = "URL", help_heading = "Platforms")]
    public_url: Option<String>,

    /// Accept JWTs signed by these keys
    #[arg(long, env = "PICAFIJA_JWKS", value_name = "PATH_OR_URL", help_heading = "Platforms")]
    #[arg(requires_all = ["jwt_issuer", "jwt_audience"], hide_env_values = true)]
    jwks: Option<String>,

    /// The `iss` that a JWT must have
    #[arg(
        long,
        env = "PICAFIJA_JWT_ISSUER",
        value_name = "ISSUER",
        requires = "jwks",
        help_heading = "Platforms"
    )]
    jwt_issuer: Option<String>,

    /// The `aud` that a JWT must have
    #[arg(
        long,
        env = "PICAFIJA_JWT_AUDIENCE",
        value_name = "AUDIENCE",
        requires = "jwks",
        help_heading = "Platforms"
    )]
    jwt_audience: Option<String>,

    /// Let only JWTs and a platform's seat tokens play
    #[arg(long, env = "PICAFIJA_NO_GUESTS", value_parser = BoolishValueParser::new(), help_heading = "Platforms")]
    no_guests: bool,

    /// Let only these sites' pages call the API, such as https://example.com [default: any]
    #[arg(
        long,
        env = "PICAFIJA_ALLOW_ORIGIN",
        value_name = "ORIGIN",
        value_delimiter = ',',
        help_heading = "Platforms"
    )]
    allow_origin: Vec<String>,

    /// Let these sites show the page in an iframe [default: none]
    #[arg(
        long,
        env = "PICAFIJA_FRAME_ORIGIN",
        value_name = "ORIGIN",
        value_delimiter = ',',
        help_heading = "Platforms"
    )]
    frame_origin: Vec<String>,

    /// New rooms and look-ups of unknown codes, a minute, for each address; 0 turns off every limit by address
    #[arg(
        long,
        env = "PICAFIJA_RATE_LIMIT",
        value_name = "N",
        default_value_t = ServerBuilder::DEFAULT_RATE_LIMIT,
        help_heading = "Operations"
    )]
    rate_limit: u32,

    /// Believe x-forwarded-for from these addresses, such as 10.0.0.0/8
    #[arg(
        long,
        env = "PICAFIJA_TRUSTED_PROXY",
        value_name = "CIDR",
        value_delimiter = ',',
        help_heading = "Operations"
    )]
    trusted_proxy: Vec<String>,

    /// Serve TLS with this PEM certificate chain
    #[arg(
        long,
        env = "PICAFIJA_TLS_CERT",
        value_name = "PATH",
        requires = "tls_key",
        help_heading = "Operations"
    )]
    pub tls_cert: Option<PathBuf>,

    /// The certificate's PEM private key
    #[arg(
        long,
        env = "PICAFIJA_TLS_KEY",
        value_name = "PATH",
        requires = "tls_cert",
        help_heading = "Operations"
    )]
    tls_key: Option<PathBuf>,

    /// Serve Prometheus metrics at /metrics on this address
    #[arg(long, env = "PICAFIJA_METRICS_LISTEN", value_name = "ADDR", value_parser = address, help_heading = "Operations")]
    pub metrics_listen: Option<SocketAddr>,

    /// Delete each match this long after its end, such as 90d [default: keep all]
    #[arg(long, env = "PICAFIJA_KEEP_ENDED", value_name = "TIME", help_heading = "Operations")]
    #[arg(value_parser = humantime::parse_duration)]
    keep_ended: Option<Duration>,

    #[command(flatten)]
    pub logs: logs::Flags,
}

impl Flags {
    pub fn builder(&self) -> Result<ServerBuilder, Failure> {
        let keys = self.platform_keys()?;
        if self.no_guests && keys.is_empty() && self.jwks.is_none() {
            return Err("with --no-guests nobody could play: add --jwks or --platform-key".into());
        }
        let mut server = Server::builder()
            .database(&self.database.path)
            .expire_after(self.expire_after)
            .computer_delay(Duration::from_millis(self.computer_delay_ms))
            .rate_limit(self.rate_limit)
            .trusted_proxies(&self.trusted_proxy)
            .allow_origins(&self.allow_origin)
            .frame_origins(&self.frame_origin);
        server = keys.into_iter().fold(server, ServerBuilder::platform_key);
        server = self.public_url.iter().fold(server, ServerBuilder::public_url);
        server = self.keep_ended.into_iter().fold(server, ServerBuilder::keep_ended);
        if let (Some(jwks), Some(issuer), Some(audience)) =
            (&self.jwks, &self.jwt_issuer, &self.jwt_audience)
        {
            server = server.jwt(jwks, issuer, audience);
        }
        if let (Some(certificate), Some(key)) = (&self.tls_cert, &self.tls_key) {
            server = server.tls(certificate, key);
        }
        Ok(if self.no_guests { server.no_guests() } else { server })
    }

    fn platform_keys(&self) -> Result<Vec<String>, Failure> {
        let mut keys: Vec<_> = self.platform_key.iter().map(|key| key.trim().to_owned()).collect();
        if let Some(file) = &self.platform_key_file {
            let text = fs::read_to_string(file)
                .map_err(|error| format!("cannot read the platform key from {file:?}: {error}"))?;
            let lines = text.trim_start_matches('\u{feff}').split(['\n', '\r']).map(str::trim);
            keys.extend(lines.filter(|line| !line.is_empty()).map(String::from));
            if keys.len() == self.platform_key.len() {
                return Err(format!("{file:?} holds no platform key").into());
            }
        }
        Ok(keys)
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

//! The hosts that the settings list, and the options with which each is connected to.

use std::{
    net::IpAddr,
    path::{Path, PathBuf},
    time::Duration,
};

use rand::seq::SliceRandom;
use tokio_postgres::{Config, config::ChannelBinding};

use super::settings::{PasswordFile, Settings};
use crate::limits;

const DEFAULT_PORT: u16 = 5432;

pub struct Host {
    /// Its place in the list, from 1. Errors call it by this, since they quote no setting.
    pub number: usize,
    pub place: Place,
    pub port: u16,
    /// All that tokio-postgres needs, but for the place and TLS.
    pub config: Config,
}

pub enum Place {
    /// The name is looked up for each connection, unless `hostaddr` gives the address.
    Network { name: String, address: Option<IpAddr> },
    /// The folder of a Unix socket.
    Socket(PathBuf),
}

/// The hosts, in the order in which they are first tried. There is at least one.
pub fn list(settings: &Settings) -> Result<Vec<Host>, String> {
    let places = places(settings)?;
    let ports = ports(settings, places.len())?;
    let config = shared_config(settings)?;
    let passwords = match config.get_password() {
        Some(_) => PasswordFile::default(),
        None => PasswordFile::read(settings),
    };

    let mut hosts = Vec::new();
    for ((number, place), port) in (1..).zip(places).zip(ports) {
        if let (Place::Socket(_), Some(peer)) = (&place, settings.get("requirepeer")) {
            return Err(format!("{peer} is not supported"));
        }
        let mut config = config.clone();
        config.port(port);
        let user = config.get_user().unwrap_or_default();
        let database = config.get_dbname().unwrap_or(user);
        let wanted = [&place.name_in_password_file(), &port.to_string(), database, user];
        if let Some(password) = passwords.find(wanted) {
            config.password(password);
        }
        hosts.push(Host { number, place, port, config });
    }
    if settings.one_of("load_balance_hosts", &["disable", "random"])? == Some("random") {
        hosts.shuffle(&mut rand::rng());
    }
    Ok(hosts)
}

impl Place {
    fn name_in_password_file(&self) -> String {
        match self {
            Self::Network { name, .. } => name.clone(),
            Self::Socket(folder) if folder == default_socket_folder() => "localhost".into(),
            Self::Socket(folder) => folder.display().to_string(),
        }
    }
}

fn places(settings: &Settings) -> Result<Vec<Place>, String> {
    let (names, addresses) = (entries(settings, "host"), entries(settings, "hostaddr"));
    if !names.is_empty() && !addresses.is_empty() && names.len() != addresses.len() {
        return Err("host and hostaddr must list as many as each other".into());
    }
    let count = names.len().max(addresses.len()).max(1);
    let entry = |list: &[String], index: usize| list.get(index).cloned().unwrap_or_default();
    (0..count).map(|index| place(entry(&names, index), entry(&addresses, index))).collect()
}

/// The place that an entry of `host` and one of `hostaddr` mean. Either may be empty.
fn place(name: String, address: String) -> Result<Place, String> {
    let is_folder = name.starts_with('/');
    if !address.is_empty() {
        let parsed = address.parse().map_err(|_| "hostaddr must hold IP addresses")?;
        let name = if name.is_empty() || is_folder { address } else { name };
        return Ok(Place::Network { name, address: Some(parsed) });
    }
    if is_folder {
        return Ok(Place::Socket(name.into()));
    }
    if name.is_empty() {
        return Ok(Place::Socket(default_socket_folder().into()));
    }
    // No look-up will ever find such a name, so it must not pass for an outage.
    let is_name = name.chars().all(|it| it.is_alphanumeric() || "-._".contains(it));
    let without_zone = name.split('%').next().unwrap_or_default();
    if !is_name && without_zone.parse::<IpAddr>().is_err() {
        return Err("host must hold names, IP addresses or folders, with no port".into());
    }
    Ok(Place::Network { name, address: None })
}

/// Where libpq looks when no host is named. Distributions build it with the first of these.
fn default_socket_folder() -> &'static Path {
    let usual = Path::new("/var/run/postgresql");
    if usual.is_dir() { usual } else { Path::new("/tmp") }
}

/// A port for each of `count` hosts.
fn ports(settings: &Settings, count: usize) -> Result<Vec<u16>, String> {
    let Some(setting) = settings.get("port") else { return Ok(vec![DEFAULT_PORT; count]) };
    let parse = |port: &String| match port.as_str() {
        "" => Some(DEFAULT_PORT),
        port => port.parse().ok().filter(|&port| port > 0),
    };
    let ports: Option<Vec<u16>> = entries(settings, "port").iter().map(parse).collect();
    match ports.ok_or_else(|| format!("{setting} must be from 1 to 65535"))?[..] {
        [port] => Ok(vec![port; count]),
        ref ports if ports.len() == count => Ok(ports.into()),
        _ => Err(format!("{setting} must list one port, or one for each host")),
    }
}

/// The entries of an option that is a list.
fn entries(settings: &Settings, option: &str) -> Vec<String> {
    let Some(list) = settings.get(option) else { return Vec::new() };
    list.text().split(',').map(|entry| entry.trim().into()).collect()
}

/// The options that are the same for every host.
fn shared_config(settings: &Settings) -> Result<Config, String> {
    let text = |option| settings.get(option).map(|setting| setting.text());
    let mut config = Config::new();
    match text("user") {
        Some(user) => config.user(user),
        None => config.user(whoami::username().map_err(|_| "user must be given")?),
    };
    if let Some(password) = settings.get("password") {
        config.password(password.bytes());
    }
    if let Some(name) = text("dbname") {
        config.dbname(name);
    }
    if let Some(options) = text("options") {
        config.options(options);
    }
    let application = text("application_name").or(text("fallback_application_name"));
    config.application_name(application.unwrap_or("picafija".into()));
    let binding = settings.one_of("channel_binding", &["disable", "prefer", "require"])?;
    config.channel_binding(match binding {
        Some("disable") => ChannelBinding::Disable,
        Some("require") => ChannelBinding::Require,
        _ => ChannelBinding::Prefer,
    });
    set_keepalives(&mut config, settings)?;
    Ok(config)
}

fn set_keepalives(config: &mut Config, settings: &Settings) -> Result<(), String> {
    let seconds = |count: u32| Duration::from_secs(count.into());
    if settings.get("keepalives").is_some() {
        config.keepalives(settings.positive("keepalives")?.is_some());
    }
    let idle = settings.positive("keepalives_idle")?;
    config.keepalives_idle(idle.map_or(limits::KEEPALIVE, seconds));
    if let Some(interval) = settings.positive("keepalives_interval")? {
        config.keepalives_interval(seconds(interval));
    }
    let count = settings.positive("keepalives_count")?;
    if let Some(count) = count.or(settings.positive("keepalives_retries")?) {
        config.keepalives_retries(count);
    }
    if let Some(millis) = settings.positive("tcp_user_timeout")? {
        config.tcp_user_timeout(Duration::from_millis(millis.into()));
    }
    Ok(())
}

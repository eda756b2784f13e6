//! How much TLS the settings ask for. It is never less than libpq would give them.

use std::path::PathBuf;

use tokio_rustls::rustls::{
    SupportedProtocolVersion,
    version::{TLS12, TLS13},
};

use crate::store::postgres::settings::{Setting, Settings, file_at_home};

const MODES: [&str; 6] = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"];
/// The names of TLS's versions, oldest first.
const VERSIONS: [&str; 4] = ["TLSv1", "TLSv1.1", "TLSv1.2", "TLSv1.3"];

pub struct Policy {
    pub demand: Demand,
    /// What the server's certificate must lead to, if it is checked.
    pub trust: Option<Trust>,
    /// What we show to a server that asks for a certificate.
    pub identity: Option<ClientCertificate>,
    pub versions: Vec<&'static SupportedProtocolVersion>,
    /// Whether the handshake begins at once, without asking the server first.
    pub is_direct: bool,
    pub sends_name: bool,
}

pub enum Demand {
    Never,
    IfOffered,
    /// `by` names the setting that insists.
    Always {
        by: String,
        is_variable: bool,
    },
}

pub struct Trust {
    /// The root certificates, or `None` for the system's.
    pub roots: Option<File>,
    pub revocations: Option<File>,
    pub name_check: NameCheck,
}

/// What happens if the server's certificate is not for the host's name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NameCheck {
    Refuse,
    /// libpq lets it pass, but release 0.1.0 refused it, and an operator may still count on that.
    Warn,
    Ignore,
}

pub struct ClientCertificate {
    pub certificate: File,
    pub key: File,
    /// Whether the settings name it. One that is only found at home may be for another server.
    pub is_named: bool,
}

pub struct File {
    pub path: PathBuf,
    /// What errors call it: the option that names it, or its default place.
    pub name: String,
}

impl Policy {
    /// The policy of connections that never use TLS, for which no file is read.
    pub fn plain() -> Self {
        Self {
            demand: Demand::Never,
            trust: None,
            identity: None,
            versions: vec![&TLS13],
            is_direct: false,
            sends_name: false,
        }
    }

    pub fn read(settings: &Settings, demand: Demand) -> Result<Self, String> {
        if let Demand::Never = demand {
            return Ok(Self::plain());
        }
        Ok(Self {
            trust: trust(settings, &demand)?,
            identity: identity(settings)?,
            versions: versions(settings)?,
            is_direct: settings.is("sslnegotiation", "direct"),
            sends_name: !settings.is("sslsni", "0"),
            demand,
        })
    }

    pub fn files(&self) -> impl Iterator<Item = &File> {
        let trusted = self.trust.iter().flat_map(|it| it.roots.iter().chain(&it.revocations));
        trusted.chain(self.identity.iter().flat_map(|it| [&it.certificate, &it.key]))
    }
}

impl Demand {
    pub fn read(settings: &Settings) -> Result<Self, String> {
        let mode = settings.one_of("sslmode", &MODES)?;
        settings.one_of("ssl", &["true"])?;
        settings.one_of("requiressl", &["0", "1"])?;
        settings.one_of("sslnegotiation", &["postgres", "direct"])?;
        settings.one_of("sslsni", &["0", "1"])?;

        let set_to = |option, value| settings.get(option).filter(|_| settings.is(option, value));
        // As in libpq, any sslmode overrides PGREQUIRESSL.
        let requiressl = set_to("requiressl", "1").filter(|it| !it.is_variable() || mode.is_none());
        let insisting = set_to("ssl", "true")
            .or(requiressl)
            .or(set_to("sslrootcert", "system"))
            .or(set_to("sslnegotiation", "direct"))
            .or(set_to("channel_binding", "require"));
        let always =
            |by: &Setting| Self::Always { by: by.to_string(), is_variable: by.is_variable() };

        let Some(sslmode) = settings.get("sslmode") else {
            // A root certificate protects nothing if a server may decline TLS.
            return Ok(insisting.or(settings.get("sslrootcert")).map_or(Self::IfOffered, always));
        };
        match (mode, insisting) {
            (Some("require" | "verify-ca" | "verify-full"), _) => Ok(always(sslmode)),
            (Some("disable"), Some(other)) if other.is_variable() || !sslmode.is_variable() => {
                Err(format!("{other} asks for TLS, and {sslmode} turns it off"))
            }
            (_, Some(other)) => Ok(always(other)),
            (Some("disable"), None) => Ok(Self::Never),
            (_, None) => Ok(Self::IfOffered),
        }
    }
}

impl File {
    /// The file that an option names, or else libpq's default if that exists.
    fn find(settings: &Settings, option: &str, default: &str) -> Option<Self> {
        if let Some(setting) = settings.get(option) {
            return Some(Self { path: setting.path(), name: format!("the file of {setting}") });
        }
        let path = file_at_home(&format!(".postgresql/{default}"))?;
        Some(Self { path, name: format!("~/.postgresql/{default}") })
    }
}

fn trust(settings: &Settings, demand: &Demand) -> Result<Option<Trust>, String> {
    if let Some(folder) = settings.get("sslcrldir") {
        return Err(format!("{folder} is not supported: join its lists in one file, for sslcrl"));
    }
    let is_named = settings.get("sslrootcert").is_some();
    let is_system = settings.is("sslrootcert", "system");
    // The default file may be for another server. Where TLS is optional, libpq would then go on in
    // plain text, and TLS that is not verified is better than that.
    let may_use_file = is_named || matches!(demand, Demand::Always { .. });
    let roots =
        File::find(settings, "sslrootcert", "root.crt").filter(|_| may_use_file && !is_system);
    let is_chain_only = settings.is("sslmode", "verify-ca");
    let is_full = settings.is("sslmode", "verify-full");

    let name_check = match roots {
        Some(_) if is_full => NameCheck::Refuse,
        Some(_) if is_named && !is_chain_only => NameCheck::Warn,
        Some(_) => NameCheck::Ignore,
        // The system's roots vouch for anyone who owns a domain, so the name is all that counts.
        None if is_system || is_full || is_chain_only => NameCheck::Refuse,
        None => {
            return match settings.get("sslcrl") {
                Some(list) => Err(format!("{list} needs sslrootcert")),
                None => Ok(None),
            };
        }
    };
    // The default list is about the operator's own roots.
    let revocations = File::find(settings, "sslcrl", "root.crl")
        .filter(|_| roots.is_some() || settings.get("sslcrl").is_some());
    Ok(Some(Trust { roots, revocations, name_check }))
}

fn identity(settings: &Settings) -> Result<Option<ClientCertificate>, String> {
    if settings.one_of("sslcertmode", &["disable", "allow"])? == Some("disable") {
        return Ok(None);
    }
    let certificate = File::find(settings, "sslcert", "postgresql.crt");
    let key = File::find(settings, "sslkey", "postgresql.key");
    match (certificate, key, settings.get("sslcert").or(settings.get("sslkey"))) {
        (Some(certificate), Some(key), named) => {
            Ok(Some(ClientCertificate { certificate, key, is_named: named.is_some() }))
        }
        (Some(_), None, Some(certificate)) => Err(format!("{certificate} needs sslkey")),
        (None, _, Some(key)) => Err(format!("{key} needs sslcert")),
        (_, _, None) => Ok(None),
    }
}

fn versions(settings: &Settings) -> Result<Vec<&'static SupportedProtocolVersion>, String> {
    let read = |option| {
        let Some(setting) = settings.get(option) else { return Ok(None) };
        match VERSIONS.iter().position(|name| name.eq_ignore_ascii_case(&setting.text())) {
            None => Err(format!("{setting} must be {}", VERSIONS.join(" or "))),
            place => Ok(place),
        }
    };
    let oldest = read("ssl_min_protocol_version")?.unwrap_or(0);
    let newest = read("ssl_max_protocol_version")?.unwrap_or(VERSIONS.len() - 1);
    let versions: Vec<_> = (oldest..=newest)
        .filter_map(|place| match VERSIONS[place] {
            "TLSv1.2" => Some(&TLS12),
            "TLSv1.3" => Some(&TLS13),
            _ => None,
        })
        .collect();
    if versions.is_empty() {
        let bounds = "ssl_min_protocol_version and ssl_max_protocol_version";
        return Err(format!("{bounds} must allow TLSv1.2 or TLSv1.3"));
    }
    Ok(versions)
}

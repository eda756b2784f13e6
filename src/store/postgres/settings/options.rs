//! The options that libpq knows, and the refusal of those that we cannot honour.

use super::Settings;

/// The options that a variable can fill in, each with its variable.
pub const VARIABLES: [(&str, &str); 32] = [
    ("application_name", "PGAPPNAME"),
    ("channel_binding", "PGCHANNELBINDING"),
    ("connect_timeout", "PGCONNECT_TIMEOUT"),
    ("dbname", "PGDATABASE"),
    ("gssencmode", "PGGSSENCMODE"),
    ("host", "PGHOST"),
    ("hostaddr", "PGHOSTADDR"),
    ("load_balance_hosts", "PGLOADBALANCEHOSTS"),
    ("max_protocol_version", "PGMAXPROTOCOLVERSION"),
    ("min_protocol_version", "PGMINPROTOCOLVERSION"),
    ("options", "PGOPTIONS"),
    ("passfile", "PGPASSFILE"),
    ("password", "PGPASSWORD"),
    ("port", "PGPORT"),
    ("require_auth", "PGREQUIREAUTH"),
    ("requirepeer", "PGREQUIREPEER"),
    ("requiressl", "PGREQUIRESSL"),
    ("service", "PGSERVICE"),
    ("servicefile", "PGSERVICEFILE"),
    ("ssl_max_protocol_version", "PGSSLMAXPROTOCOLVERSION"),
    ("ssl_min_protocol_version", "PGSSLMINPROTOCOLVERSION"),
    ("sslcert", "PGSSLCERT"),
    ("sslcertmode", "PGSSLCERTMODE"),
    ("sslcrl", "PGSSLCRL"),
    ("sslcrldir", "PGSSLCRLDIR"),
    ("sslkey", "PGSSLKEY"),
    ("sslmode", "PGSSLMODE"),
    ("sslnegotiation", "PGSSLNEGOTIATION"),
    ("sslrootcert", "PGSSLROOTCERT"),
    ("sslsni", "PGSSLSNI"),
    ("target_session_attrs", "PGTARGETSESSIONATTRS"),
    ("user", "PGUSER"),
];

/// The options that have no variable.
const WRITTEN_ONLY: [&str; 10] = [
    "fallback_application_name",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    // tokio-postgres's name for `keepalives_count`, which release 0.1.0 took.
    "keepalives_retries",
    "replication",
    "ssl",
    "sslpassword",
    "tcp_user_timeout",
];

/// The options that are taken and change nothing. Text always travels as UTF-8, TLS is never
/// compressed, and GSSAPI is never used.
const WITHOUT_EFFECT: [&str; 5] =
    ["client_encoding", "gssdelegation", "gsslib", "krbsrvname", "sslcompression"];

/// The options that are refused whatever their value.
const UNSUPPORTED: [&str; 8] = [
    "oauth_ca_file",
    "oauth_client_id",
    "oauth_client_secret",
    "oauth_issuer",
    "oauth_scope",
    "scram_client_key",
    "scram_server_key",
    "sslkeylogfile",
];

/// The option of this name, if libpq has one.
pub fn find(name: &str) -> Option<&'static str> {
    let with_variable = VARIABLES.into_iter().map(|(option, _)| option);
    let mut all = with_variable.chain(WRITTEN_ONLY).chain(WITHOUT_EFFECT).chain(UNSUPPORTED);
    all.find(|option| *option == name)
}

/// Refuses settings that ask for something that a node cannot do.
pub fn refuse_unsupported(settings: &Settings) -> Result<(), String> {
    if let Some(setting) = UNSUPPORTED.into_iter().find_map(|option| settings.get(option)) {
        return Err(format!("{setting} is not supported"));
    }
    settings.one_of("gssencmode", &["disable", "prefer"])?;
    settings.one_of("replication", &["0", "false", "no", "off"])?;
    settings.one_of("min_protocol_version", &["3.0"])?;
    settings.one_of("max_protocol_version", &["3.0", "3.2", "latest"])?;

    // tokio-postgres answers whichever challenge a server makes, unless it must bind the channel.
    if let Some(methods) = settings.get("require_auth") {
        let allows_scram = methods.text().split(',').any(|method| method == "scram-sha-256");
        if !(allows_scram && settings.is("channel_binding", "require")) {
            return Err(format!(
                "{methods} is supported only if it allows scram-sha-256, with channel_binding=require"
            ));
        }
    }
    Ok(())
}

//! A URL such as `postgres://user:password@one:5432,two/name?sslmode=require`.
//!
//! It is not one that a URL library reads, since it may have several hosts, or none.

use percent_encoding::percent_decode_str;

use super::{Pairs, begins_with_option, option_after};

pub const MALFORMED: &str = "its URL must be like postgres://user:password@host:5432/name, with any special characters percent-encoded";

/// The options in what follows a URL's `://`.
pub fn parse(url: &str) -> Result<Pairs, String> {
    let (credentials, rest) = split_credentials(url);
    let (user, password) = credentials.split_once(':').unwrap_or((credentials, ""));
    let (rest, query) = rest.split_once('?').unwrap_or((rest, ""));
    let (authority, name) = rest.split_once('/').unwrap_or((rest, ""));
    let (hosts, ports) = split_hosts(authority).ok_or(MALFORMED)?;

    let parts = [
        ("user", user),
        ("password", password),
        ("host", &hosts),
        ("port", &ports),
        ("dbname", name),
    ];
    let given = parts.into_iter().filter(|(_, value)| !value.is_empty());
    let mut pairs: Pairs = given.map(|(option, value)| (option, decode(value))).collect();
    pairs.extend(parse_query(query)?);
    Ok(pairs)
}

/// Splits at the first `@`, unless that is in the database's name or in an option. A password may
/// hold `/` and `?` as they are, which release 0.1.0 allowed.
fn split_credentials(url: &str) -> (&str, &str) {
    let Some((credentials, rest)) = url.split_once('@') else { return ("", url) };
    let user = credentials.split(':').next().unwrap_or_default();
    let has_options = credentials.split('?').skip(1).any(begins_with_option);
    if user.contains('/') || has_options { ("", url) } else { (credentials, rest) }
}

/// The list of hosts and the list of their ports, each with commas.
fn split_hosts(authority: &str) -> Option<(String, String)> {
    let (mut hosts, mut ports) = (Vec::new(), Vec::new());
    for entry in authority.split(',') {
        let (host, port) = match entry.strip_prefix('[') {
            Some(bracketed) => match bracketed.split_once(']')? {
                (address, "") => (address, ""),
                (address, rest) => (address, rest.strip_prefix(':')?),
            },
            None => entry.split_once(':').unwrap_or((entry, "")),
        };
        if host.contains('@') || !port.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        hosts.push(host);
        ports.push(port);
    }
    Some((hosts.join(","), ports.join(",")))
}

fn parse_query(query: &str) -> Result<Pairs, String> {
    let mut pairs = Pairs::new();
    for parameter in query.split('&').filter(|parameter| !parameter.is_empty()) {
        let (name, value) = parameter.split_once('=').ok_or(MALFORMED)?;
        let option = match option_after(&pairs, &percent_decode_str(name).decode_utf8_lossy()) {
            // A later `@` suggests that this is still the password.
            Err(_) if query.contains('@') => return Err(MALFORMED.into()),
            option => option?,
        };
        // Release 0.1.0 read `host=one&host=two` as a list.
        let is_list = ["host", "hostaddr", "port"].contains(&option);
        match pairs.iter_mut().find(|(earlier, _)| is_list && *earlier == option) {
            Some((_, list)) => list.extend(decode(&format!(",{value}"))),
            None => pairs.push((option, decode(value))),
        }
    }
    Ok(pairs)
}

fn decode(text: &str) -> Vec<u8> {
    percent_decode_str(text).collect()
}

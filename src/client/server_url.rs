//! Reading a server's URL as a person might give it.

use std::{net::Ipv6Addr, num::NonZeroU16};

use http::{Uri, uri::Authority};
use tonic::Status;

use super::Result;

/// Where a server listens when it is given no flags.
const USUAL_SERVER: &str = "http://127.0.0.1:50051";

const INVALID: &str = "the server's URL must be HOST:PORT, http://HOST:PORT or https://HOST:PORT";

/// The `http` or `https` URL that `text` means.
pub(super) fn parse(text: &str) -> Result<Uri> {
    let url = match text.trim() {
        "" => Some(Uri::from_static(USUAL_SERVER)),
        text if text.contains("://") => http_url(text),
        text => url_with_no_scheme(text),
    };
    Ok(url.ok_or_else(|| Status::invalid_argument(INVALID))?)
}

fn http_url(text: &str) -> Option<Uri> {
    let url: Uri = text.trim_end_matches('/').parse().ok()?;
    let is_http = matches!(url.scheme_str(), Some("http" | "https"));
    let authority = url.authority()?;
    (is_http && is_host(authority.host()) && has_a_good_port_or_none(authority)).then_some(url)
}

fn url_with_no_scheme(text: &str) -> Option<Uri> {
    let url = http_url(&format!("http://{text}"))?;
    // With no port either, only a name can be meant. `50051` and `http//…` are slips.
    let is_a_name = url.path() == "/" && !is_a_number(text);
    (url.port().is_some() || is_a_name).then_some(url)
}

fn is_host(host: &str) -> bool {
    let Some(in_brackets) = host.strip_prefix('[') else { return !host.is_empty() };
    let before_any_zone = in_brackets.split(['%', ']']).next().unwrap_or_default();
    before_any_zone.parse::<Ipv6Addr>().is_ok()
}

/// `Authority` takes any text for a port, and then says that there is none.
fn has_a_good_port_or_none(authority: &Authority) -> bool {
    let text = authority.as_str();
    let host_and_port = text.rsplit_once('@').map_or(text, |(_user, rest)| rest);
    let after_host = &host_and_port[authority.host().len()..];
    match after_host.strip_prefix(':') {
        Some(port) => is_a_number(port) && port.parse::<NonZeroU16>().is_ok(),
        None => after_host.is_empty(),
    }
}

fn is_a_number(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `SCHEME://HOST:PORT`, or `refused`.
    fn meaning_of(text: &str) -> String {
        let Ok(url) = parse(text) else { return "refused".into() };
        let scheme = url.scheme_str().unwrap();
        let port = url.port_u16().unwrap_or(if scheme == "https" { 443 } else { 80 });
        format!("{scheme}://{}:{port}", url.host().unwrap())
    }

    #[test]
    fn a_url_means_what_it_does_to_every_client() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/clients/server-urls.txt");
        let table = std::fs::read_to_string(path).unwrap();
        let rows: Vec<_> = table.lines().filter_map(|line| line.strip_prefix('"')).collect();
        assert!(!rows.is_empty());
        for row in rows {
            let (escaped, meaning) = row.split_once('"').unwrap();
            let text = escaped.replace("\\n", "\n").replace("\\r", "\r").replace("\\t", "\t");
            assert_eq!(meaning_of(&text), meaning.trim(), "{text:?}");
        }
    }

    #[test]
    fn a_name_alone_means_port_80_as_in_the_first_release() {
        assert_eq!(meaning_of("game.example"), "http://game.example:80");
    }

    #[test]
    fn a_url_keeps_its_path_for_a_server_behind_a_proxy() {
        assert_eq!(parse("https://game.example/game/").unwrap().path(), "/game");
    }
}

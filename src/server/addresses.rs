//! Whose address a connection or a request counts against.

use std::{
    net::{IpAddr, SocketAddr},
    sync::Once,
};

use http::HeaderMap;
use ipnet::IpNet;

use crate::api::ClientAddress;

pub struct Addresses {
    /// With no limits by address, nothing counts against one.
    is_limited: bool,
    trusted_proxies: Vec<IpNet>,
    /// The warning that a proxy seems not to be trusted.
    warning: Once,
}

impl Addresses {
    pub fn new(is_limited: bool, trusted_proxies: &[String]) -> Result<Self, String> {
        let parse = |text: &str| {
            let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
            network
                .map_err(|_| format!("{text:?} is not an address or a network, such as 10.0.0.0/8"))
        };
        let named = trusted_proxies.iter().map(|text| text.trim()).filter(|text| !text.is_empty());
        let trusted_proxies = named.map(parse).collect::<Result<_, _>>()?;
        Ok(Self { is_limited, trusted_proxies, warning: Once::new() })
    }

    /// The address that a connection counts against. A trusted proxy's count against none, since
    /// they carry everyone's calls.
    pub fn of_connection(&self, peer: IpAddr) -> Option<ClientAddress> {
        (self.is_limited && !self.trusts(peer)).then(|| peer.into())
    }

    /// The address that a request counts against. Each proxy adds the address that it saw, so the
    /// client is the last that no trusted proxy has. Whatever stands before that is only the
    /// client's word.
    pub fn of_request(&self, peer: IpAddr, headers: &HeaderMap) -> Option<ClientAddress> {
        if !self.is_limited {
            return None;
        }
        if self.trusted_proxies.is_empty() && headers.contains_key("x-forwarded-for") {
            self.warning.call_once(|| {
                tracing::warn!(
                    "a request came through a proxy: name it with --trusted-proxy, or all its players share one address's limits"
                );
            });
        }
        let lines = headers.get_all("x-forwarded-for").into_iter().rev();
        let mut hops = lines
            .flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','))
            .map_while(parse_hop);
        let mut client = peer;
        while self.trusts(client)
            && let Some(hop) = hops.next()
        {
            client = hop;
        }
        Some(client.into())
    }

    fn trusts(&self, address: IpAddr) -> bool {
        self.trusted_proxies.iter().any(|network| network.contains(&address.to_canonical()))
    }
}

/// One address in `x-forwarded-for`. Some proxies add the port.
fn parse_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse::<SocketAddr>()
        .map(|with_port| with_port.ip())
        .or_else(|_| hop.trim_matches(['[', ']']).parse())
        .ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_trusted_proxys_word_is_taken() {
        let addresses = Addresses::new(true, &["10.0.0.0/8".into(), " ::1".into()]).unwrap();
        let ip = |text: &str| text.parse::<IpAddr>().unwrap();
        for (peer, lines, client) in [
            ("192.0.2.9", &["192.0.2.1"][..], "192.0.2.9"),
            ("10.0.0.1", &[], "10.0.0.1"),
            ("::ffff:10.0.0.1", &["192.0.2.7, 192.0.2.1:443"], "192.0.2.1"),
            ("::1", &["forged ñ, 192.0.2.7", "192.0.2.1, 10.2.3.4"], "192.0.2.1"),
            ("::1", &["ñ,[2001:db8::1]"], "2001:db8::1"),
            ("10.0.0.1", &["192.0.2.7, unknown"], "10.0.0.1"),
        ] {
            let headers = lines.iter().map(|line| {
                (
                    "x-forwarded-for".parse().unwrap(),
                    http::HeaderValue::from_bytes(line.as_bytes()).unwrap(),
                )
            });
            assert_eq!(
                addresses.of_request(ip(peer), &headers.collect()),
                Some(ip(client).into()),
                "{lines:?}"
            );
        }
    }
}

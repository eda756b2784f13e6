//! The address at which players find the server.

use std::net::SocketAddr;

use http::Uri;

/// Where players find the server.
pub struct PublicUrl {
    /// Ends with a slash, since the page loads its files by relative names.
    pub page: String,
    /// The path, with no slash at its end.
    pub prefix: String,
}

impl PublicUrl {
    pub fn parse(text: &str) -> Result<Self, String> {
        let base = text.trim().trim_end_matches('/');
        let uri = base.parse::<Uri>().ok().filter(|_| !base.contains(['?', '#', '@']));
        let uri = uri.filter(|uri| matches!(uri.scheme_str(), Some("http" | "https")));
        let uri = uri
            .ok_or("the public URL must be like https://example.com or https://example.com/game")?;
        Ok(Self { page: format!("{base}/"), prefix: uri.path().trim_end_matches('/').into() })
    }

    pub fn of_listener(address: SocketAddr, scheme: &str) -> Self {
        let page = match address.ip().is_unspecified() {
            true => format!("{scheme}://localhost:{}/", address.port()),
            false => format!("{scheme}://{address}/"),
        };
        Self { page, prefix: String::new() }
    }
}

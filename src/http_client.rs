//! The client for the requests that we make: fetching a JWKS, and posting to a webhook.
//!
//! No error quotes a URL, which may hold a credential.

use std::{error::Error, iter, time::Duration};

use reqwest::{Client, Url, redirect::Policy};
use tokio_rustls::rustls::{ClientConfig, RootCertStore};

/// How long an idle connection is kept. It is less than servers commonly keep theirs.
const IDLE: Duration = Duration::from_secs(2);

/// A URL that the client can reach, or `None`.
pub fn parse_url(text: &str) -> Option<Url> {
    Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"))
}

/// A client for requests to `url`. It goes through no proxy.
pub fn client_for(url: &Url, redirects: Policy) -> Result<Client, String> {
    let mut roots = RootCertStore::empty();
    // Plain HTTP must work on a system that has no root certificates.
    if url.scheme() == "https" {
        let found = rustls_native_certs::load_native_certs();
        for error in found.errors {
            tracing::warn!(%error, "cannot read some root certificates");
        }
        roots.add_parsable_certificates(found.certs);
        if roots.is_empty() {
            return Err("this system has no root certificates".into());
        }
    }
    let tls = ClientConfig::builder_with_provider(crate::crypto::provider())
        .with_safe_default_protocol_versions()
        .expect("ring has the default versions")
        .with_root_certificates(roots)
        .with_no_client_auth();
    let client = Client::builder()
        .tls_backend_preconfigured(tls)
        .user_agent(concat!("picafija/", env!("CARGO_PKG_VERSION")))
        .redirect(redirects)
        .referer(false)
        .no_proxy()
        .pool_idle_timeout(IDLE);
    client.build().map_err(describe)
}

/// A failure and its causes, in one line.
pub fn describe(error: reqwest::Error) -> String {
    let error = error.without_url();
    let causes = iter::successors(Some(&error as &dyn Error), |&error| error.source());
    causes.map(ToString::to_string).collect::<Vec<_>>().join(": ")
}

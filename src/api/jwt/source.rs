//! Where the keys for JWTs are read from. No error quotes a URL, which may hold a credential.

use std::{
    error::Error,
    fs::File,
    io::{self, Read},
    iter,
    path::PathBuf,
};

use http::{Request, Uri, header, uri::Scheme};
use http_body_util::{BodyExt, Empty, LengthLimitError, Limited};
use hyper::body::Bytes;
use hyper_rustls::{ConfigBuilderExt, HttpsConnector, HttpsConnectorBuilder};
use hyper_util::{
    client::legacy::{self, connect::HttpConnector},
    rt::TokioExecutor,
};
use tokio_rustls::rustls::{ClientConfig, RootCertStore};
use tower::BoxError;

use super::{key::SECRET, key_set::Edition};
use crate::{
    api::SharedKeys,
    limits::{JWKS_BYTES, JWKS_FETCH, JWKS_REDIRECTS},
};

type Client = legacy::Client<HttpsConnector<HttpConnector>, Empty<Bytes>>;

pub enum Source {
    File(PathBuf),
    Url(Uri, Box<Client>),
    Secrets(SharedKeys),
}

impl Source {
    pub fn of_jwks(jwks: &str) -> Result<Self, String> {
        if !jwks.contains("://") {
            return Ok(Self::File(jwks.into()));
        }
        let url = (jwks.trim().parse::<Uri>().ok())
            .filter(|url| matches!(url.scheme_str(), Some("http" | "https")))
            .ok_or("the JWKS URL is not a valid http or https URL")?;
        if url.authority().is_some_and(|authority| authority.as_str().contains('@')) {
            return Err("the JWKS URL cannot have a user name or password".into());
        }
        let client = client(&url).map_err(|error| format!("cannot fetch a JWKS: {error}"))?;
        Ok(Self::Url(url, Box::new(client)))
    }

    pub async fn read(&self) -> Result<Edition, String> {
        let read = async {
            let json = match self {
                Self::File(path) => read_file(path.clone()).await?,
                Self::Url(url, client) => get(client, url.clone()).await?,
                Self::Secrets(secrets) => return read_secrets(secrets.clone()).await,
            };
            Ok(Edition::of_jwks(&json)?)
        };
        match tokio::time::timeout(JWKS_FETCH, read).await {
            Ok(read) => read.map_err(|error| with_causes(&*error)),
            Err(_) => Err(format!("it did not arrive within {JWKS_FETCH:?}")),
        }
    }
}

fn client(url: &Uri) -> Result<Client, BoxError> {
    let tls = ClientConfig::builder_with_provider(crate::crypto::provider())
        .with_safe_default_protocol_versions()?;
    // Plain HTTP must work on a system that has no root certificates.
    let tls = if url.scheme() == Some(&Scheme::HTTPS) {
        tls.with_native_roots()?
    } else {
        tls.with_root_certificates(RootCertStore::empty())
    };
    let connector = HttpsConnectorBuilder::new()
        .with_tls_config(tls.with_no_client_auth())
        .https_or_http()
        .enable_http1()
        .build();
    // Fetches are minutes apart, so a kept connection would usually be a dead one.
    Ok(legacy::Client::builder(TokioExecutor::new()).pool_max_idle_per_host(0).build(connector))
}

async fn read_secrets(secrets: SharedKeys) -> Result<Edition, BoxError> {
    let secrets = tokio::task::spawn_blocking(move || secrets.read(&SECRET)).await??;
    Ok(Edition::Secrets(secrets))
}

async fn read_file(path: PathBuf) -> Result<Vec<u8>, BoxError> {
    let read = move || -> io::Result<Vec<u8>> {
        let mut json = Vec::new();
        File::open(path)?.take(JWKS_BYTES as u64 + 1).read_to_end(&mut json)?;
        Ok(json)
    };
    let json = tokio::task::spawn_blocking(read).await??;
    if json.len() > JWKS_BYTES { Err(too_large()) } else { Ok(json) }
}

async fn get(client: &Client, mut url: Uri) -> Result<Vec<u8>, BoxError> {
    for _ in 0..=JWKS_REDIRECTS {
        let request = Request::get(&url)
            .header(header::ACCEPT, "application/jwk-set+json, application/json")
            .header(header::USER_AGENT, concat!("picafija/", env!("CARGO_PKG_VERSION")));
        let response = client.request(request.body(Empty::new())?).await?;
        let status = response.status();
        if status.is_success() {
            return match Limited::new(response.into_body(), JWKS_BYTES).collect().await {
                Ok(body) => Ok(body.to_bytes().into()),
                Err(error) if error.is::<LengthLimitError>() => Err(too_large()),
                Err(error) => Err(error),
            };
        }
        let location = (response.headers().get(header::LOCATION))
            .filter(|_| status.is_redirection())
            .ok_or_else(|| format!("the provider answered {status}"))?;
        url = within_origin(&url, location.to_str()?)
            .ok_or("it redirects elsewhere, so give the URL that it leads to")?;
    }
    Err(format!("it redirects more than {JWKS_REDIRECTS} times").into())
}

/// Where a redirect leads, if that is on the same scheme, host and port.
fn within_origin(from: &Uri, location: &str) -> Option<Uri> {
    let origin = format!("{}://{}", from.scheme()?, from.authority()?);
    let path = location.strip_prefix(&origin).unwrap_or(location);
    if !path.starts_with('/') || path.starts_with("//") {
        return None;
    }
    format!("{origin}{path}").parse().ok()
}

fn too_large() -> BoxError {
    format!("it is larger than {JWKS_BYTES} bytes").into()
}

fn with_causes(error: &(dyn Error + 'static)) -> String {
    let causes = iter::successors(Some(error), |&error| error.source());
    causes.map(ToString::to_string).collect::<Vec<_>>().join(": ")
}

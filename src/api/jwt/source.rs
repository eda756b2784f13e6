//! Where the keys for JWTs are read from. No error quotes a URL, which may hold a credential.

use std::{
    fs::File,
    io::{self, Read},
    path::PathBuf,
};

use http::header::ACCEPT;
use reqwest::{
    Client, Url,
    redirect::{Action, Attempt, Policy},
};
use tower::BoxError;

use super::{key::SECRET, key_set::Edition};
use crate::{
    api::SharedKeys,
    http_client::{self, describe},
    limits::{JWKS_BYTES, JWKS_FETCH, JWKS_REDIRECTS},
};

pub enum Source {
    File(PathBuf),
    Url(Url, Client),
    Secrets(SharedKeys),
}

impl Source {
    pub fn of_jwks(jwks: &str) -> Result<Self, String> {
        if !jwks.contains("://") {
            return Ok(Self::File(jwks.into()));
        }
        let url =
            http_client::parse_url(jwks).ok_or("the JWKS URL is not a valid http or https URL")?;
        if !url.username().is_empty() || url.password().is_some() {
            return Err("the JWKS URL cannot have a user name or password".into());
        }
        let client = http_client::client_for(&url, Policy::custom(within_origin));
        Ok(Self::Url(url, client.map_err(|cause| format!("cannot fetch a JWKS: {cause}"))?))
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
            Ok(read) => read.map_err(|error| error.to_string()),
            Err(_) => Err(format!("it did not arrive within {JWKS_FETCH:?}")),
        }
    }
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

async fn get(client: &Client, url: Url) -> Result<Vec<u8>, BoxError> {
    let request = client.get(url).header(ACCEPT, "application/jwk-set+json, application/json");
    let mut response = request.send().await.map_err(describe)?;
    if !response.status().is_success() {
        return Err(format!("the provider answered {}", response.status()).into());
    }
    let mut json = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(describe)? {
        json.extend(chunk);
        if json.len() > JWKS_BYTES {
            return Err(too_large());
        }
    }
    Ok(json)
}

/// Follows a few redirects, on the same scheme, host and port.
fn within_origin(redirect: Attempt<'_>) -> Action {
    let earlier = redirect.previous();
    if earlier.iter().any(|url| url.origin() != redirect.url().origin()) {
        redirect.error("it redirects elsewhere, so give the URL that it leads to")
    } else if earlier.len() > JWKS_REDIRECTS {
        redirect.error(format!("it redirects more than {JWKS_REDIRECTS} times"))
    } else {
        redirect.follow()
    }
}

fn too_large() -> BoxError {
    format!("it is larger than {JWKS_BYTES} bytes").into()
}

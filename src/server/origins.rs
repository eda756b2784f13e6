//! Which other sites' pages may call the API, and which may frame the page.

use std::time::Duration;

use http::{
    HeaderMap, HeaderName, HeaderValue, Method, Uri,
    header::{HOST, ORIGIN},
};
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};

/// A refusal's status comes in headers, which a page can read only if they are named.
const EXPOSED: [&str; 4] =
    ["grpc-status", "grpc-message", "grpc-status-details-bin", "retry-after"];
/// The longest that Chromium remembers a preflight.
const PREFLIGHT_LIFE: Duration = Duration::from_secs(2 * 60 * 60);

/// The sites whose pages may call the API.
#[derive(Clone)]
pub enum Allowed {
    Any,
    /// These, and the server's own.
    Only(Vec<HeaderValue>),
}

impl Allowed {
    /// With no origins, any is allowed. `own_url` is where the page is served, if that is known.
    pub fn new(origins: &[String], own_url: Option<&str>) -> Result<Self, String> {
        let named = parse(origins)?;
        if named.is_empty() || named.iter().any(|origin| origin == "*") {
            return Ok(Self::Any);
        }
        let own = own_url.and_then(|url| origin_of(&url.to_ascii_lowercase().parse().ok()?));
        Ok(Self::Only(named.into_iter().chain(own).filter_map(|it| it.parse().ok()).collect()))
    }

    pub fn cors(&self) -> CorsLayer {
        let allowed = match self {
            Self::Any => AllowOrigin::any(),
            Self::Only(origins) => AllowOrigin::list(origins.clone()),
        };
        CorsLayer::new()
            .allow_origin(allowed)
            .allow_methods([Method::POST])
            .allow_headers(AllowHeaders::mirror_request())
            .expose_headers(EXPOSED.map(HeaderName::from_static))
            .max_age(PREFLIGHT_LIFE)
    }

    /// Whether a request may open a WebSocket, to which browsers do not apply CORS. One with no
    /// origin is not from a page.
    pub fn admits(&self, headers: &HeaderMap) -> bool {
        let (Self::Only(allowed), Some(origin)) = (self, headers.get(ORIGIN)) else { return true };
        let host = origin.to_str().ok().and_then(|origin| Some(origin.split_once("://")?.1));
        let is_own = host.zip(headers.get(HOST)).is_some_and(|(its, ours)| ours == its);
        is_own || allowed.contains(origin)
    }
}

/// The value of the content security policy's `frame-ancestors`.
pub fn frame_ancestors(origins: &[String]) -> Result<String, String> {
    let named = parse(origins)?;
    Ok(if named.is_empty() { "'none'".into() } else { named.join(" ") })
}

fn parse(origins: &[String]) -> Result<Vec<String>, String> {
    let parse = |text: &str| match text {
        "*" => Ok(text.into()),
        _ => origin(text)
            .ok_or_else(|| format!("{text:?} is not an origin, such as https://example.com")),
    };
    origins.iter().map(|text| text.trim()).filter(|text| !text.is_empty()).map(parse).collect()
}

/// The origin that `text` is, if it is nothing more.
fn origin(text: &str) -> Option<String> {
    let uri: Uri = text.to_ascii_lowercase().parse().ok()?;
    let has_more = uri.path() != "/" || uri.query().is_some();
    let is_a_pattern = uri.host()?.contains(['*', ';', ',', '\'']);
    origin_of(&uri).filter(|_| !has_more && !is_a_pattern)
}

/// The origin of a URL in lower case, as a browser spells it: with no default port and no final slash.
fn origin_of(uri: &Uri) -> Option<String> {
    let (scheme, host) = (uri.scheme_str()?, uri.host()?);
    let origin = match (scheme, uri.port_u16()) {
        ("http", Some(80)) | ("https", Some(443)) | (_, None) => format!("{scheme}://{host}"),
        (_, Some(port)) => format!("{scheme}://{host}:{port}"),
    };
    Some(origin)
}

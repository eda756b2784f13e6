//! Which other sites' pages may call the API.

use std::time::Duration;

use http::{HeaderName, HeaderValue, Method, Uri};
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};

use super::StartError;

/// A refusal's status comes in headers, which a page can read only if they are named.
const EXPOSED: [&str; 3] = ["grpc-status", "grpc-message", "grpc-status-details-bin"];
/// The longest that Chromium remembers a preflight.
const PREFLIGHT_LIFE: Duration = Duration::from_secs(2 * 60 * 60);

pub fn layer(origins: &[String]) -> Result<CorsLayer, StartError> {
    let named: Vec<_> =
        origins.iter().map(|text| text.trim()).filter(|text| !text.is_empty()).collect();
    let allowed = if named.is_empty() || named.contains(&"*") {
        AllowOrigin::any()
    } else {
        let parse = |text| {
            origin(text).ok_or_else(|| {
                StartError::new(format!("{text:?} is not an origin, such as https://example.com"))
            })
        };
        AllowOrigin::list(named.into_iter().map(parse).collect::<Result<Vec<_>, _>>()?)
    };
    Ok(CorsLayer::new()
        .allow_origin(allowed)
        .allow_methods([Method::POST])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers(EXPOSED.map(HeaderName::from_static))
        .max_age(PREFLIGHT_LIFE))
}

/// An origin as a browser spells it: in lower case, with no default port and no final slash.
fn origin(text: &str) -> Option<HeaderValue> {
    let uri: Uri = text.to_ascii_lowercase().parse().ok()?;
    let (scheme, host) = (uri.scheme_str()?, uri.host()?);
    if uri.path() != "/" || uri.query().is_some() || host.contains('*') {
        return None;
    }
    let origin = match (scheme, uri.port_u16()) {
        ("http", Some(80)) | ("https", Some(443)) | (_, None) => format!("{scheme}://{host}"),
        (_, Some(port)) => format!("{scheme}://{host}:{port}"),
    };
    origin.parse().ok()
}

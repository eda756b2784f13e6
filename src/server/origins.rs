//! Which other sites' pages may call the API, and which may frame the page.

use std::time::Duration;

use http::{HeaderName, Method, Uri};
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};

/// A refusal's status comes in headers, which a page can read only if they are named.
const EXPOSED: [&str; 4] =
    ["grpc-status", "grpc-message", "grpc-status-details-bin", "retry-after"];
/// The longest that Chromium remembers a preflight.
const PREFLIGHT_LIFE: Duration = Duration::from_secs(2 * 60 * 60);

pub fn cors(origins: &[String]) -> Result<CorsLayer, String> {
    let named = parse(origins)?;
    let allowed = match named.is_empty() || named.iter().any(|origin| origin == "*") {
        true => AllowOrigin::any(),
        false => AllowOrigin::list(named.iter().filter_map(|origin| origin.parse().ok())),
    };
    Ok(CorsLayer::new()
        .allow_origin(allowed)
        .allow_methods([Method::POST])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers(EXPOSED.map(HeaderName::from_static))
        .max_age(PREFLIGHT_LIFE))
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

/// An origin as a browser spells it: in lower case, with no default port and no final slash.
fn origin(text: &str) -> Option<String> {
    let uri: Uri = text.to_ascii_lowercase().parse().ok()?;
    let (scheme, host) = (uri.scheme_str()?, uri.host()?);
    if uri.path() != "/" || uri.query().is_some() || host.contains(['*', ';', ',', '\'']) {
        return None;
    }
    let origin = match (scheme, uri.port_u16()) {
        ("http", Some(80)) | ("https", Some(443)) | (_, None) => format!("{scheme}://{host}"),
        (_, Some(port)) => format!("{scheme}://{host}:{port}"),
    };
    Some(origin)
}

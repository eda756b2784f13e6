//! The browser game and the operator's console, from files that `build.rs` embeds.

use http::{
    HeaderMap, HeaderValue, Method, Request, Response, StatusCode,
    header::{self, HeaderName},
};
use http_body_util::Full;
use hyper::body::Bytes;
use tonic::body::Body;

struct Asset {
    name: &'static str,
    etag: &'static str,
    plain: &'static [u8],
    gzip: &'static [u8],
}

const GAME: &[Asset] = &include!(concat!(env!("OUT_DIR"), "/game_assets.rs"));
const CONSOLE: &[Asset] = &include!(concat!(env!("OUT_DIR"), "/console_assets.rs"));
const INDEX: &str = "index.html";

/// The page loads nothing from elsewhere, and cannot turn text into markup even by mistake.
///
/// In `connect-src`, `'self'` covers the page's own `ws:` or `wss:` address, by level 3 of the
/// specification. Where an older browser blocks it, the page falls back to grpc-web.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
                      connect-src 'self'; manifest-src 'self'; worker-src 'self'; \
                      base-uri 'none'; form-action 'none'; \
                      require-trusted-types-for 'script'";

#[derive(Clone)]
pub struct Page {
    assets: &'static [Asset],
    policy: HeaderValue,
}

impl Page {
    pub fn of_game(frame_ancestors: &str) -> Self {
        Self::new(GAME, frame_ancestors)
    }

    pub fn of_console() -> Self {
        Self::new(CONSOLE, "'none'")
    }

    fn new(assets: &'static [Asset], frame_ancestors: &str) -> Self {
        let policy = format!("{POLICY}; frame-ancestors {frame_ancestors}");
        Self { assets, policy: policy.parse().expect("origins are ASCII") }
    }

    pub fn serve(&self, request: &Request<Body>) -> Response<Body> {
        let name = match request.uri().path().trim_start_matches('/') {
            "" => INDEX,
            name => name,
        };
        let response = Response::builder()
            .header(header::CONTENT_SECURITY_POLICY, &self.policy)
            .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff");
        let (response, body) =
            match (request.method(), self.assets.iter().find(|asset| asset.name == name)) {
                (_, None) => (
                    response
                        .status(StatusCode::NOT_FOUND)
                        .header(header::CONTENT_TYPE, "text/plain"),
                    &b"Not found. The page is at /, and /openapi.json describes the API.\n"[..],
                ),
                (&Method::GET | &Method::HEAD, Some(asset)) => {
                    asset.answer(request.headers(), response)
                }
                _ => (
                    response
                        .status(StatusCode::METHOD_NOT_ALLOWED)
                        .header(header::ALLOW, "GET, HEAD"),
                    &[][..],
                ),
            };
        let body = if request.method() == Method::HEAD { &[] } else { body };
        response
            .body(Body::new(Full::new(Bytes::from_static(body))))
            .expect("the headers are constants")
    }
}

type Builder = http::response::Builder;

impl Asset {
    fn answer(&self, request: &HeaderMap, response: Builder) -> (Builder, &'static [u8]) {
        let named_by_hash = self.name.contains('-');
        let caching = if named_by_hash { "max-age=31536000, immutable" } else { "no-cache" };
        let response = response
            .header(header::CACHE_CONTROL, caching)
            .header(header::ETAG, self.etag)
            .header(header::VARY, "accept-encoding");
        if listed(request, header::IF_NONE_MATCH).any(|etag| etag == self.etag) {
            return (response.status(StatusCode::NOT_MODIFIED), &[]);
        }
        let response = response.header(header::CONTENT_TYPE, self.content_type());
        let (response, body) = match listed(request, header::ACCEPT_ENCODING).any(accepts_gzip) {
            true => (response.header(header::CONTENT_ENCODING, "gzip"), self.gzip),
            false => (response, self.plain),
        };
        (response.header(header::CONTENT_LENGTH, body.len()), body)
    }

    fn content_type(&self) -> &'static str {
        match self.name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("svg") => "image/svg+xml",
            Some("png") => "image/png",
            Some("webmanifest") => "application/manifest+json",
            _ => "text/plain; charset=utf-8",
        }
    }
}

fn listed(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let values = headers.get_all(name).into_iter().filter_map(|value| value.to_str().ok());
    values.flat_map(|value| value.split(',')).map(str::trim)
}

fn accepts_gzip(coding: &str) -> bool {
    let (name, weight) = coding.split_once(';').unwrap_or((coding, ""));
    name.trim() == "gzip" && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
}

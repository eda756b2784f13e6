//! What answers each request on the one port.

use std::{
    convert::Infallible,
    sync::{Arc, OnceLock},
};

use futures_util::{
    FutureExt, TryFutureExt,
    future::{BoxFuture, ready},
};
use http::{
    HeaderValue, Request, Response, StatusCode,
    header::{ACCEPT, ACCEPT_LANGUAGE, CONTENT_TYPE, LOCATION, RETRY_AFTER},
};
use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use tonic::{Status, body::Body, codec::CompressionEncoding::Gzip, server::NamedService};
use tonic_reflection::pb;
use tonic_web::GrpcWebLayer;
use tower::{Layer, Service, ServiceExt, service_fn};
use tower_http::cors::CorsLayer;

use super::{
    Server, bodies::Bounded, call_timeout, health::Health, listener, origins::Allowed, page::Page,
    probes::Probes, socket,
};
use crate::{
    api::{
        FromBrowser, PlayApi, connect,
        open_calls::{CallKind, streams_requests},
        openapi, unreadable,
    },
    limits, proto,
};

/// A response that is on its way.
pub type Answer = BoxFuture<'static, Result<Response<Body>, Infallible>>;
/// One gRPC service, behind a type that is the same for all.
type AnyService = Box<dyn Fn(Request<Body>) -> Answer + Send + Sync>;

/// Hands each request to a gRPC service or to the page. Every connection has a clone.
#[derive(Clone)]
pub struct Routes(Arc<Targets>);

/// What a request can be for.
struct Targets {
    /// Each gRPC service, after its full name.
    services: Vec<(&'static str, AnyService)>,
    play: Arc<PlayApi>,
    site: Site,
    probes: Probes,
    /// The OpenAPI description, once someone has asked for it.
    description: OnceLock<Bytes>,
}

/// All that concerns browsers.
#[derive(Clone)]
pub struct Site {
    pub allowed: Allowed,
    pub cors: CorsLayer,
    pub page: Page,
    /// A path that a proxy may or may not have stripped. Empty for none.
    pub prefix: String,
}

impl Site {
    /// The console's. No other site's page may call its address.
    pub fn of_console() -> Self {
        Self {
            allowed: Allowed::Only(Vec::new()),
            cors: CorsLayer::new(),
            page: Page::of_console(),
            prefix: String::new(),
        }
    }

    /// What follows the prefix in `path`, if there is a prefix and `path` is at or under it.
    fn strip_prefix<'a>(&self, path: &'a str) -> Option<&'a str> {
        if self.prefix.is_empty() {
            return None;
        }
        let rest = path.strip_prefix(&self.prefix)?;
        (rest.is_empty() || rest.starts_with('/')).then_some(rest)
    }
}

impl Routes {
    pub fn new(server: &Server, site: Site, health: &Health) -> Self {
        let max = limits::MESSAGE_BYTES;
        let mut services = vec![
            named(server.game_service()),
            named(server.play_service()),
            named(server.player_service()),
            named(server.puzzle_service()),
            named(server.tournament_service()),
        ];
        services.extend(server.platform_service().map(named));
        services.extend(server.admin_service().map(named));
        services
            .push(named(health.service().accept_compressed(Gzip).max_decoding_message_size(max)));

        let names: Vec<_> = services.iter().map(|(name, _)| *name).collect();
        let valid = "the descriptors are compiled in";
        let v1 = reflection(&names, pb::v1::server_reflection_server::SERVICE_NAME).build_v1();
        let v1alpha =
            reflection(&names, pb::v1alpha::server_reflection_server::SERVICE_NAME).build_v1alpha();
        services
            .push(named(v1.expect(valid).accept_compressed(Gzip).max_decoding_message_size(max)));
        services.push(named(
            v1alpha.expect(valid).accept_compressed(Gzip).max_decoding_message_size(max),
        ));
        Self(Arc::new(Targets {
            services,
            play: server.play.clone(),
            site,
            probes: health.probes.clone(),
            description: OnceLock::new(),
        }))
    }

    fn grpc(&self, request: Request<Body>, refusal: Option<Status>) -> Answer {
        if let Some(refusal) = refusal {
            return Box::pin(ready(Ok(refusal.into_http())));
        }
        let language = request.headers().get(ACCEPT_LANGUAGE).cloned();
        let service = request.uri().path().split('/').nth(1);
        let Some((_, call)) = self.0.services.iter().find(|(name, _)| Some(*name) == service)
        else {
            return Box::pin(ready(Ok(unreadable::no_such_service(language.as_ref()).into_http())));
        };
        let answer = match call_timeout::of(request.headers()) {
            Some(timeout) => call_timeout::enforce(timeout, call(request)),
            None => call(request),
        };
        Box::pin(
            answer.map_ok(move |response| unreadable::with_reason(response, language.as_ref())),
        )
    }

    fn grpc_web(&self, mut request: Request<Body>, refusal: Option<Status>) -> Answer {
        // tonic-web answers in binary unless `accept` says otherwise, even to a call in text.
        let headers = request.headers_mut();
        if !headers.get(ACCEPT).is_some_and(|accept| accept.as_bytes().starts_with(GRPC_WEB))
            && let Some(content_type) = headers.get(CONTENT_TYPE).cloned()
        {
            headers.insert(ACCEPT, content_type);
        }
        request.extensions_mut().insert(FromBrowser);
        let routes = self.clone();
        let web = GrpcWebLayer::new()
            .layer(service_fn(move |request| routes.grpc(request, refusal.clone())));
        Box::pin(self.0.site.cors.layer(web).oneshot(request).map_ok(unbuffered))
    }

    fn connect(&self, request: Request<Body>, refusal: Option<Status>) -> Answer {
        let routes = self.clone();
        let connect = service_fn(move |request| {
            let (routes, refusal) = (routes.clone(), refusal.clone());
            connect::answer(request, move |request| routes.grpc(request, refusal)).map(Ok)
        });
        Box::pin(self.0.site.cors.layer(connect).oneshot(request).map_ok(unbuffered))
    }

    fn describe(&self, request: Request<Body>) -> Answer {
        let Targets { site, description, .. } = &*self.0;
        let json =
            description.get_or_init(|| openapi::document(&site.prefix).to_string().into()).clone();
        let describe = service_fn(move |_| {
            let response = Response::builder().header(CONTENT_TYPE, "application/json");
            let body = Body::new(Full::new(json.clone()));
            ready(Ok(response.body(body).expect("the header is a constant")))
        });
        Box::pin(site.cors.layer(describe).oneshot(request))
    }
}

const GRPC: &[u8] = b"application/grpc";
const GRPC_WEB: &[u8] = b"application/grpc-web";
const CONNECT_STREAM: &[u8] = b"application/connect+";

impl listener::Handler for Routes {
    fn kind_of(&self, path: &str) -> CallKind {
        CallKind::of(self.0.site.strip_prefix(path).unwrap_or(path))
    }

    fn handle(&self, mut request: Request<Incoming>, refusal: Option<Status>) -> Answer {
        let site = &self.0.site;
        match site.strip_prefix(request.uri().path()) {
            // The page loads its files by relative names, so it needs the slash.
            Some("") => return Box::pin(ready(Ok(redirect(&format!("{}/", site.prefix))))),
            Some(rest) => *request.uri_mut() = rest.parse().unwrap_or_default(),
            None => {}
        }
        if let Some(answer) = self.0.probes.answer(&request) {
            return answer;
        }
        let content_type = request.headers().get(CONTENT_TYPE).cloned();
        let content_type = content_type.as_ref().map_or(&[][..], HeaderValue::as_bytes);
        // A body that is read a message at a time needs no bound but the one on each message.
        let is_framed = content_type.starts_with(GRPC) || content_type.starts_with(CONNECT_STREAM);
        let request = match is_framed && streams_requests(request.uri().path()) {
            true => request.map(Body::new),
            false => request.map(|body| Body::new(Bounded::new(body))),
        };
        if content_type.starts_with(GRPC_WEB) || request.method() == http::Method::OPTIONS {
            self.grpc_web(request, refusal)
        } else if content_type.starts_with(GRPC) {
            self.grpc(request, refusal)
        } else if connect::is_for_an_rpc(request.uri().path()) {
            self.connect(request, refusal)
        } else if refusal.is_some() {
            unavailable()
        } else if request.uri().path() == socket::PATH {
            Box::pin(ready(Ok(socket::upgrade(request, &self.0.play, &site.allowed))))
        } else if request.method() == http::Method::GET && request.uri().path() == "/openapi.json" {
            self.describe(request)
        } else {
            Box::pin(ready(Ok(site.page.serve(&request))))
        }
    }
}

fn redirect(path: &str) -> Response<Body> {
    let response =
        Response::builder().status(StatusCode::TEMPORARY_REDIRECT).header(LOCATION, path);
    response.body(Body::empty()).expect("it was a URL's path")
}

/// Tells nginx to pass each message on as it comes. It would otherwise hold a stream's back.
fn unbuffered(mut response: Response<Body>) -> Response<Body> {
    response.headers_mut().insert("x-accel-buffering", HeaderValue::from_static("no"));
    response
}

/// Refuses a request for now, in plain HTTP.
pub fn unavailable() -> Answer {
    let response = Response::builder()
        .status(StatusCode::SERVICE_UNAVAILABLE)
        .header(RETRY_AFTER, limits::RETRY_AFTER.as_secs());
    Box::pin(ready(Ok(response.body(Body::empty()).expect("the header is a number"))))
}

fn named<S>(service: S) -> (&'static str, AnyService)
where
    S: Service<Request<Body>, Response = Response<Body>, Error = Infallible, Future = Answer>,
    S: NamedService + Clone + Send + Sync + 'static,
{
    // tonic's generated services are always ready, and are meant to be cloned for each call.
    (S::NAME, Box::new(move |request| service.clone().call(request)))
}

/// The reflection service, which lists `services` and `itself`. The `google.rpc` types are there so
/// that a tool can print an error's details.
fn reflection(services: &[&str], itself: &str) -> tonic_reflection::server::Builder<'static> {
    let builder = tonic_reflection::server::Builder::configure();
    services
        .iter()
        .chain([&itself])
        .fold(builder, |builder, &name| builder.with_service_name(name))
        .register_encoded_file_descriptor_set(proto::FILE_DESCRIPTOR_SET)
        .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET)
        .register_encoded_file_descriptor_set(tonic_types::pb::FILE_DESCRIPTOR_SET)
}

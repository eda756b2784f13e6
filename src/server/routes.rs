//! What answers each request on the one port.

use std::{convert::Infallible, sync::Arc};

use futures_util::future::{BoxFuture, ready};
use http::{
    Request, Response,
    header::{ACCEPT, CONTENT_TYPE},
};
use hyper::body::Incoming;
use tonic::{Status, body::Body, server::NamedService};
use tonic_web::GrpcWebLayer;
use tower::{Layer, Service, ServiceExt, service_fn};
use tower_http::cors::CorsLayer;

use super::{health::Health, page};
use crate::{api::GameApi, limits, proto, proto::game_service_server::GameServiceServer};

type Answer = BoxFuture<'static, Result<Response<Body>, Infallible>>;
type Handler = Box<dyn Fn(Request<Body>) -> Answer + Send + Sync>;

#[derive(Clone)]
pub struct Routes(Arc<Table>);

struct Table {
    services: Vec<(&'static str, Handler)>,
    cors: CorsLayer,
}

impl Routes {
    pub fn new(game: GameApi, health: &Health, cors: CorsLayer) -> Self {
        let max = limits::MESSAGE_BYTES;
        let valid = "the descriptors are compiled in";
        let services = vec![
            named(GameServiceServer::new(game).max_decoding_message_size(max)),
            named(health.service().max_decoding_message_size(max)),
            named(reflection().build_v1().expect(valid).max_decoding_message_size(max)),
            named(reflection().build_v1alpha().expect(valid).max_decoding_message_size(max)),
        ];
        Self(Arc::new(Table { services, cors }))
    }

    fn grpc(&self, request: Request<Body>) -> Answer {
        let service = request.uri().path().split('/').nth(1);
        match self.0.services.iter().find(|(name, _)| Some(*name) == service) {
            Some((_, handler)) => handler(request),
            None => Box::pin(ready(Ok(Status::unimplemented("No such service.").into_http()))),
        }
    }

    fn grpc_web(&self, mut request: Request<Body>) -> Answer {
        // tonic-web answers in binary unless `accept` says otherwise, even to a call in text.
        let headers = request.headers_mut();
        if !headers.get(ACCEPT).is_some_and(|accept| accept.as_bytes().starts_with(GRPC_WEB))
            && let Some(content_type) = headers.get(CONTENT_TYPE).cloned()
        {
            headers.insert(ACCEPT, content_type);
        }
        let routes = self.clone();
        let web = GrpcWebLayer::new().layer(service_fn(move |request| routes.grpc(request)));
        Box::pin(self.0.cors.layer(web).oneshot(request))
    }
}

const GRPC: &[u8] = b"application/grpc";
const GRPC_WEB: &[u8] = b"application/grpc-web";

impl hyper::service::Service<Request<Incoming>> for Routes {
    type Response = Response<Body>;
    type Error = Infallible;
    type Future = Answer;

    fn call(&self, request: Request<Incoming>) -> Answer {
        let request = request.map(Body::new);
        let content_type =
            request.headers().get(CONTENT_TYPE).map_or(&[][..], |value| value.as_bytes());
        if content_type.starts_with(GRPC_WEB) || request.method() == http::Method::OPTIONS {
            self.grpc_web(request)
        } else if content_type.starts_with(GRPC) {
            self.grpc(request)
        } else {
            Box::pin(ready(Ok(page::serve(&request))))
        }
    }
}

fn named<S>(service: S) -> (&'static str, Handler)
where
    S: Service<Request<Body>, Response = Response<Body>, Error = Infallible, Future = Answer>,
    S: NamedService + Clone + Send + Sync + 'static,
{
    // tonic's generated services are always ready, and are meant to be cloned for each call.
    (S::NAME, Box::new(move |request| service.clone().call(request)))
}

/// The `google.rpc` types are there so that a tool can print an error's details.
fn reflection() -> tonic_reflection::server::Builder<'static> {
    tonic_reflection::server::Builder::configure()
        .register_encoded_file_descriptor_set(proto::FILE_DESCRIPTOR_SET)
        .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET)
        .register_encoded_file_descriptor_set(tonic_types::pb::FILE_DESCRIPTOR_SET)
}

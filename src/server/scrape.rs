//! What answers on the metrics listener.

use std::{
    convert::Infallible,
    future::{Ready, ready},
    sync::Arc,
};

use http::{Request, Response, StatusCode, header::CONTENT_TYPE};
use hyper::{body::Incoming, service::Service};
use tonic::body::Body;

use crate::{actors::Census, api::Context};

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

#[derive(Clone)]
pub struct Scrape(pub Arc<Context>);

impl Service<Request<Incoming>> for Scrape {
    type Response = Response<Body>;
    type Error = Infallible;
    type Future = Ready<Result<Response<Body>, Infallible>>;

    fn call(&self, request: Request<Incoming>) -> Self::Future {
        let response = match request.uri().path() {
            "/metrics" => {
                Response::builder().header(CONTENT_TYPE, OPEN_METRICS).body(self.figures())
            }
            _ => Response::builder().status(StatusCode::NOT_FOUND).body("Try /metrics.\n".into()),
        };
        ready(Ok(response.expect("the headers are constants").map(Body::new)))
    }
}

impl Scrape {
    fn figures(&self) -> String {
        let Census { rooms, actors, streams } = self.0.rooms.census();
        let storage_is_up = *self.0.rooms.storage_is_up().borrow();
        self.0.metrics.render(&[
            ("rooms", "Rooms in memory", rooms),
            ("room_actors", "Rooms whose actor is awake", actors),
            ("streams", "Open Events streams", streams),
            ("storage_up", "Whether the database can be written", storage_is_up.into()),
        ])
    }
}

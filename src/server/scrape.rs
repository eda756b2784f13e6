//! What answers on the metrics listener.

use std::{future::ready, sync::Arc};

use http::{Request, Response, StatusCode, header::CONTENT_TYPE};
use hyper::body::Incoming;
use tonic::{Status, body::Body};

use super::{listener::Handler, probes::Probes, routes::Answer};
use crate::{
    actors::{Census, Rooms},
    metrics::Metrics,
};

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub struct Scrape {
    pub rooms: Rooms,
    pub metrics: Arc<Metrics>,
    pub probes: Probes,
}

impl Handler for Scrape {
    fn handle(&self, request: Request<Incoming>, refusal: Option<Status>) -> Answer {
        if let Some(answer) = self.probes.answer(&request) {
            return answer;
        }
        let response = match request.uri().path() {
            _ if refusal.is_some() => {
                Response::builder().status(StatusCode::SERVICE_UNAVAILABLE).body(String::new())
            }
            "/metrics" => {
                Response::builder().header(CONTENT_TYPE, OPEN_METRICS).body(self.figures())
            }
            _ => Response::builder().status(StatusCode::NOT_FOUND).body("Try /metrics.\n".into()),
        };
        Box::pin(ready(Ok(response.expect("the headers are constants").map(Body::new))))
    }
}

impl Scrape {
    fn figures(&self) -> String {
        let Census { rooms, actors, streams, inboxes, seeks, tournaments } = self.rooms.census();
        let storage_is_up = self.rooms.status().borrow().can_take_moves;
        self.metrics.render(&[
            ("rooms", "Rooms in memory", rooms),
            ("room_actors", "Rooms whose actor is awake", actors),
            ("streams", "Open Events streams", streams),
            ("inboxes", "Open Inbox streams", inboxes),
            ("seeks", "Open Seek streams", seeks),
            ("tournaments", "Tournaments in memory", tournaments),
            (
                "tasks",
                "Tasks on the runtime",
                tokio::runtime::Handle::current().metrics().num_alive_tasks(),
            ),
            ("storage_up", "Whether the database can be written", storage_is_up.into()),
        ])
    }
}

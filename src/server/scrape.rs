//! What answers on the metrics listener.

use std::sync::Arc;

use http::{Request, Response, StatusCode, header::CONTENT_TYPE};
use hyper::body::Incoming;
use tonic::{Status, body::Body};

use super::{listener::Handler, probes::Probes, routes::Answer};
use crate::{
    actors::{Census, Rooms},
    game::{EndReason, Time},
    metrics::{Metrics, Page},
    service::{Activity, OutboxStatus, Services},
};

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

#[derive(Clone)]
pub struct Scrape {
    pub rooms: Rooms,
    pub services: Arc<Services>,
    pub metrics: Arc<Metrics>,
    pub probes: Probes,
}

impl Handler for Scrape {
    fn handle(&self, request: Request<Incoming>, refusal: Option<Status>) -> Answer {
        if let Some(answer) = self.probes.answer(&request) {
            return answer;
        }
        let scrape = self.clone();
        Box::pin(async move {
            let response = match request.uri().path() {
                _ if refusal.is_some() => {
                    Response::builder().status(StatusCode::SERVICE_UNAVAILABLE).body(String::new())
                }
                "/metrics" => Response::builder()
                    .header(CONTENT_TYPE, OPEN_METRICS)
                    .body(scrape.figures().await),
                _ => {
                    Response::builder().status(StatusCode::NOT_FOUND).body("Try /metrics.\n".into())
                }
            };
            Ok(response.expect("the headers are constants").map(Body::new))
        })
    }
}

impl Scrape {
    async fn figures(&self) -> String {
        let activity = self.services.overview.activity().await;
        let mut page = self.metrics.page();
        self.add_this_node(&mut page);
        if let Some(activity) = activity {
            add_all_nodes(&mut page, activity, self.services.clock.now());
        }
        page.render()
    }

    fn add_this_node(&self, page: &mut Page) {
        let Census { rooms, actors, streams, inboxes, seeks, tournaments } = self.rooms.census();
        let tasks = tokio::runtime::Handle::current().metrics().num_alive_tasks();
        let storage_is_up = self.services.overview.can_take_moves();
        page.gauge("rooms", "Rooms in memory", rooms);
        page.gauge("room_actors", "Rooms whose actor is awake", actors);
        page.gauge("streams", "Open Events streams", streams);
        page.gauge("inboxes", "Open Inbox streams", inboxes);
        page.gauge("seeks", "Open Seek streams", seeks);
        page.gauge("tournaments", "Tournaments in memory", tournaments);
        page.gauge("tasks", "Tasks on the runtime", tasks);
        page.gauge("storage_up", "Whether the database can be written", storage_is_up.into());
        let endings =
            EndReason::ALL.map(|reason| (reason_name(reason), self.rooms.endings(reason)));
        page.counters("matches_ended", "Matches that this node ended", "reason", &endings);
    }
}

fn add_all_nodes(page: &mut Page, activity: Activity, now: Time) {
    let phases = [
        ("waiting", activity.waiting_rooms),
        ("choosing", activity.choosing_rooms),
        ("playing", activity.playing_rooms),
    ];
    page.gauges("unfinished_rooms", "Unfinished rooms on all nodes", "phase", &phases);
    page.gauge(
        "players_online",
        "Players with a stream on any node",
        activity.players_online as usize,
    );
    page.gauge("nodes", "Nodes that serve this database", activity.nodes as usize);
    let Some(OutboxStatus { backlog, failure, .. }) = activity.webhook else { return };
    let delay = backlog.since.map_or(0, |since| since.until(now).as_secs());
    let tries = failure.map_or(0, |failure| failure.tries);
    page.gauge(
        "webhook_backlog",
        "Results that the webhook has yet to take",
        backlog.results as usize,
    );
    page.gauge("webhook_delay_seconds", "Age of the oldest of those results", delay as usize);
    page.gauge("webhook_failed_tries", "Deliveries that have failed in a row", tries as usize);
}

fn reason_name(reason: EndReason) -> &'static str {
    match reason {
        EndReason::Solved => "solved",
        EndReason::BothSolved => "both_solved",
        EndReason::Resigned => "resigned",
        EndReason::Abandoned => "abandoned",
        EndReason::TurnLimit => "turn_limit",
        EndReason::Aborted => "aborted",
        EndReason::Expired => "expired",
    }
}

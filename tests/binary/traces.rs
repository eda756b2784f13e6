//! Traces, as a collector gets them.
#![cfg(feature = "otel")]

use opentelemetry_proto::tonic::{
    collector::trace::v1::{
        ExportTraceServiceRequest, ExportTraceServiceResponse,
        trace_service_server::{TraceService, TraceServiceServer},
    },
    trace::v1::Span,
};
use picafija::proto::Rules;
use prost::Message;
use tempfile::tempdir;
use tokio::sync::mpsc;
use tonic::{Request, Response, Status, transport::server::TcpIncoming};

use crate::{
    Process, complaint, picafija,
    support::{receiver::Receiver, *},
};

const TRACEPARENT: &str = "00-01010101010101010101010101010101-0202020202020202-01";

fn spans_in(export: ExportTraceServiceRequest) -> impl Iterator<Item = Span> {
    assert!(
        format!("{:?}", export.resource_spans[0].resource).contains("StringValue(\"picafija\")")
    );
    export.resource_spans.into_iter().flat_map(|it| it.scope_spans).flat_map(|it| it.spans)
}

/// The names of a span, its first child, that one's first child, and so on.
fn descent<'a>(span: &'a Span, all: &'a [Span]) -> Vec<&'a str> {
    let child =
        all.iter().find(|it| it.parent_span_id == span.span_id && it.trace_id == span.trace_id);
    [&*span.name]
        .into_iter()
        .chain(child.into_iter().flat_map(|child| descent(child, all)))
        .collect()
}

#[tokio::test]
async fn each_call_is_traced_through_its_room_to_its_commit_with_no_secret() {
    let (folder, mut collector) = (tempdir().unwrap(), Receiver::start().await);
    let variables =
        [("OTEL_EXPORTER_OTLP_ENDPOINT", &*collector.url), ("OTEL_BSP_SCHEDULE_DELAY", "50")];
    let server = Process::start(picafija(folder.path()).envs(variables)).await;
    let (ana, beto) = started_match(&server.url, turn_clock(60)).await;
    beto.guess(MISS, 1).await.unwrap_err();
    ana.guess(MISS, 1).await.unwrap();
    beto.with("traceparent", TRACEPARENT).resign().await.unwrap();

    let mut spans: Vec<Span> = Vec::new();
    while !spans.iter().any(|span| span.name == "Resign") {
        let post = collector.next().await;
        assert_eq!(post.path, "/v1/traces");
        spans.extend(spans_in(ExportTraceServiceRequest::decode(post.body.clone()).unwrap()));
        post.answer(200);
    }
    let is_a_root = |span: &&Span| span.parent_span_id.is_empty() || span.parent_span_id == [2; 8];
    let mut roots: Vec<_> = spans.iter().filter(is_a_root).collect();
    roots.sort_by_key(|span| span.start_time_unix_nano);
    let traces: Vec<_> = roots.iter().map(|root| descent(root, &spans).join(" ")).collect();
    let moves =
        ["JoinRoom", "SubmitSecret", "SubmitSecret"].map(|call| format!("{call} room commit"));
    let rest = ["Guess room", "Guess room commit", "Resign room commit"];
    assert_eq!(
        (&*traces[0], &traces[1..4], &traces[4..]),
        ("CreateRoom commit", &moves[..], &rest.map(String::from)[..])
    );
    assert_eq!(roots[6].trace_id, [1; 16]);
    assert!(format!("{:?}", roots[4].attributes).contains("NOT_YOUR_TURN"));
    let said = format!(
        "{:?}",
        spans.iter().map(|span| (&span.attributes, &span.events)).collect::<Vec<_>>()
    );
    let token = &ana.headers[0].1["Bearer ".len()..];
    for private in [token, "\"1234\"", "\"5678\"", "Ana"] {
        assert!(!said.contains(private), "{said}");
    }

    // The log is as it would be with no collector.
    let log = String::from_utf8(server.signal("TERM").await.stderr).unwrap();
    let traced = format!("INFO call{{traceparent=\"{TRACEPARENT}\"}}: match ended");
    assert!(log.contains(&traced) && log.matches("call answered").count() == 1, "{log}");
}

struct Collector(mpsc::UnboundedSender<Span>);

#[tonic::async_trait]
impl TraceService for Collector {
    async fn export(
        &self,
        request: Request<ExportTraceServiceRequest>,
    ) -> Result<Response<ExportTraceServiceResponse>, Status> {
        spans_in(request.into_inner()).for_each(|span| self.0.send(span).unwrap());
        Ok(Response::new(Default::default()))
    }
}

#[tokio::test]
async fn the_last_spans_are_sent_at_shutdown_and_by_grpc_if_that_is_asked_for() {
    let incoming = TcpIncoming::bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let url = format!("http://{}", incoming.local_addr().unwrap());
    let (sender, mut spans) = mpsc::unbounded_channel();
    let collector = TraceServiceServer::new(Collector(sender));
    tokio::spawn(tonic::transport::Server::builder().serve_with_incoming(collector, incoming));
    let variables = [
        ("OTEL_EXPORTER_OTLP_ENDPOINT", &*url),
        ("OTEL_EXPORTER_OTLP_PROTOCOL", "grpc"),
        ("OTEL_BSP_SCHEDULE_DELAY", "600000"),
    ];
    let folder = tempdir().unwrap();
    let server = Process::start(picafija(folder.path()).envs(variables)).await;
    Caller::new(&server.url).look().await.unwrap_err();
    assert!(server.signal("TERM").await.status.success());
    assert_eq!(soon(spans.recv()).await.unwrap().name, "GetRoom");
}

#[tokio::test]
async fn a_failing_collector_is_logged_once_and_one_that_hangs_delays_no_move_and_no_exit() {
    let (folder, mut collector) = (tempdir().unwrap(), Receiver::start().await);
    let mut command = picafija(folder.path());
    command.env("OTEL_EXPORTER_OTLP_ENDPOINT", &collector.url);
    command.envs([("OTEL_BSP_SCHEDULE_DELAY", "50"), ("OTEL_EXPORTER_OTLP_TIMEOUT", "600000")]);
    let server = Process::start(&mut command).await;
    let (ana, _) = started_match(&server.url, Rules::default()).await;
    for status in [400, 400, 200] {
        collector.next().await.answer(status);
        ana.look().await.unwrap();
    }
    let _hanging = collector.next().await;
    ana.guess(MISS, 1).await.unwrap();
    let output = server.signal("TERM").await;
    let log = String::from_utf8(output.stderr).unwrap();
    let counts = ["traces is failing", "traces is back", "ERROR"].map(|it| log.matches(it).count());
    assert!(output.status.success() && counts == [1, 1, 0], "{log}");

    let line = complaint(command.env("OTEL_EXPORTER_OTLP_ENDPOINT", "not a URL")).await;
    assert!(line.contains("OTEL_EXPORTER_OTLP_ENDPOINT"), "{line}");
}

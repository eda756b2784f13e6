use http::Request;
use picafija::{Server, proto::*};
use tonic::transport::Channel;
use tonic_health::pb::{
    HealthCheckRequest, health_check_response::ServingStatus, health_client::HealthClient,
};

use crate::{TestServer, support::*, web::send};

#[tokio::test]
async fn health_follows_the_storage() {
    let server = TestServer::start().await;
    let mut health =
        HealthClient::new(Channel::from_shared(server.url.clone()).unwrap().connect_lazy());
    let mut reports = health.watch(HealthCheckRequest::default()).await.unwrap().into_inner();
    let mut next = async || soon(reports.message()).await.unwrap().unwrap().status();
    assert_eq!(next().await, ServingStatus::Serving);
    let other_program = server.storage.lock_out().await;
    assert_eq!(next().await, ServingStatus::NotServing);
    drop(other_program);
    assert_eq!(next().await, ServingStatus::Serving);
}

#[tokio::test]
async fn it_answers_under_the_public_urls_path_and_may_be_framed_by_those_named() {
    let builder = Server::builder()
        .public_url("https://games.example/a/b")
        .frame_origins(["https://Portal.example/"]);
    let server = TestServer::with(builder).await;
    let get =
        async |path| send(Request::get(format!("{}{path}", server.url)), Vec::new(), false).await;
    assert_eq!(get("/a/b").await.headers()["location"], "/a/b/");
    assert_eq!(get("/a/bc/").await.status(), 404);
    for path in ["/", "/a/b/"] {
        let page = get(path).await;
        let policy = page.headers()["content-security-policy"].to_str().unwrap();
        assert!(
            page.status() == 200 && policy.ends_with("frame-ancestors https://portal.example"),
            "{policy}"
        );
    }
    let url = format!("{}/a/b", server.url).parse().unwrap();
    let channel = Channel::from_shared(server.url.clone()).unwrap().connect_lazy();
    let mut client = game_service_client::GameServiceClient::with_origin(channel, url);
    client.create_room(CreateRoomRequest::default()).await.unwrap();
}

use tonic::transport::Channel;

use crate::TestServer;

/// The two versions have the same shape, in types of their own.
macro_rules! lists_the_services {
    ($($version:ident),*) => {$(
        #[tokio::test]
        async fn $version() {
            use tonic_reflection::pb::$version::{
                ServerReflectionRequest, server_reflection_client::ServerReflectionClient,
                server_reflection_request::MessageRequest, server_reflection_response::MessageResponse,
            };

            let server = TestServer::start().await;
            let channel = Channel::from_shared(server.url.clone()).unwrap().connect_lazy();
            let message_request = Some(MessageRequest::ListServices(String::new()));
            let ask = tokio_stream::once(ServerReflectionRequest { message_request, host: String::new() });
            let answers = ServerReflectionClient::new(channel).server_reflection_info(ask).await;
            let answer = answers.unwrap().into_inner().message().await.unwrap().unwrap();
            let Some(MessageResponse::ListServicesResponse(list)) = answer.message_response else {
                panic!("{answer:?}")
            };
            let names: Vec<_> = list.service.iter().map(|service| &*service.name).collect();
            let itself = concat!("grpc.reflection.", stringify!($version), ".ServerReflection");
            let ours = ["picafija.v1.GameService", "picafija.v1.PlayService", "picafija.v1.PlayerService", "picafija.v1.PuzzleService", "picafija.v1.TournamentService"];
            assert_eq!(names, [&ours[..], &["grpc.health.v1.Health", itself]].concat());
        }
    )*};
}

lists_the_services!(v1, v1alpha);

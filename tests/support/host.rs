//! Someone else's tonic server with the game mounted in it, which notes what it is asked for.

use std::sync::{Arc, Mutex};

use picafija::Server;
use tonic::transport::server::TcpIncoming;
use tower::util::MapRequestLayer;

pub struct Host {
    pub url: String,
    methods: Arc<Mutex<Vec<String>>>,
    _picafija: Server,
}

impl Host {
    pub async fn start(offers_play: bool) -> Self {
        let picafija = Server::builder().database(":memory:").open().await.unwrap();
        let incoming = TcpIncoming::bind("127.0.0.1:0".parse().unwrap()).unwrap();
        let url = format!("http://{}", incoming.local_addr().unwrap());
        let methods = Arc::<Mutex<Vec<String>>>::default();
        let noted = methods.clone();
        let note = move |request: http::Request<tonic::body::Body>| {
            noted.lock().unwrap().push(request.uri().path().rsplit('/').next().unwrap().into());
            request
        };
        let router = tonic::transport::Server::builder()
            .layer(MapRequestLayer::new(note))
            .add_service(picafija.game_service())
            .add_service(picafija.player_service())
            .add_optional_service(offers_play.then(|| picafija.play_service()));
        tokio::spawn(router.serve_with_incoming(incoming.with_nodelay(Some(true))));
        Self { url, methods, _picafija: picafija }
    }

    /// How often a method has been called, even one that is not mounted.
    pub fn calls_of(&self, method: &str) -> usize {
        self.methods.lock().unwrap().iter().filter(|called| *called == method).count()
    }
}

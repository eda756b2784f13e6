//! Reading a server's results, as a platform does.

use picafija::proto::{platform_service_client::PlatformServiceClient, *};
use tonic::{Status, Streaming};

use crate::support::{Caller, soon};

/// An open `Results` stream.
#[derive(Debug)]
pub struct Results(pub Streaming<ResultsResponse>);

impl Results {
    /// Opens the stream after a cursor, or from the first result if that is empty.
    pub async fn after(cursor: &str, url: &str, platform_key: &str) -> Result<Self, Status> {
        let platform = Caller::new(url).with_token(platform_key);
        let request = platform.request(ResultsRequest { after_cursor: cursor.into() });
        let mut client = PlatformServiceClient::connect(url.to_owned()).await.unwrap();
        Ok(Self(client.results(request).await?.into_inner()))
    }

    /// The next result's cursor and room. It must come before any heartbeat.
    pub async fn next(&mut self) -> (String, Room) {
        match soon(self.0.message()).await.unwrap().and_then(|message| message.kind) {
            Some(results_response::Kind::Result(result)) => (result.cursor, result.room.unwrap()),
            other => panic!("a result never came, but {other:?}"),
        }
    }
}

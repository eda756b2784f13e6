//! Turning a request for `/play` into a WebSocket with a session on it.

use http::{
    Request, Response, StatusCode,
    header::{CONTENT_TYPE, SEC_WEBSOCKET_VERSION},
};
use hyper_util::rt::TokioIo;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tonic::body::Body;

use super::{listener::Takeover, origins::Allowed};
use crate::api::PlayApi;

pub const PATH: &str = "/play";

const NOT_AN_UPGRADE: &str = "This path takes a WebSocket, and the request did not ask for one. \
    A proxy must pass on the Upgrade and Connection headers, over HTTP/1.1.\n";
const WRONG_ORIGIN: &str = "This page's origin is not among those of --allow-origin.\n";

/// Accepts a WebSocket's handshake, or says why not.
pub fn upgrade(mut request: Request<Body>, play: &PlayApi, allowed: &Allowed) -> Response<Body> {
    let accepted = create_response_with_body(&request, Body::empty).ok();
    let Some((response, takeover)) = accepted.zip(request.extensions_mut().remove::<Takeover>())
    else {
        return refusal(StatusCode::UPGRADE_REQUIRED, NOT_AN_UPGRADE);
    };
    if !allowed.admits(request.headers()) {
        return refusal(StatusCode::FORBIDDEN, WRONG_ORIGIN);
    }
    let session = play.open(request.headers(), request.extensions());
    let upgrading = hyper::upgrade::on(&mut request);
    takeover.set(async move {
        if let Ok(connection) = upgrading.await {
            session.serve_socket(TokioIo::new(connection)).await;
        }
    });
    response
}

fn refusal(status: StatusCode, why: &str) -> Response<Body> {
    let response = Response::builder()
        .status(status)
        .header(CONTENT_TYPE, "text/plain; charset=utf-8")
        .header(SEC_WEBSOCKET_VERSION, "13");
    response.body(Body::new(why.to_owned())).expect("the headers are constants")
}

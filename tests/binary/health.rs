//! Asking a server's health service, as a load balancer does.

use tonic::{Response, transport::Channel};
pub use tonic_health::pb::health_check_response::ServingStatus::{self, NotServing, Serving};
use tonic_health::pb::{HealthCheckRequest, HealthCheckResponse, health_client::HealthClient};

use crate::support::until;

/// The whole answer, with its headers.
pub async fn check(url: &str) -> Response<HealthCheckResponse> {
    let channel = Channel::from_shared(url.to_owned()).unwrap().connect_lazy();
    HealthClient::new(channel).check(HealthCheckRequest::default()).await.unwrap()
}

pub async fn status(url: &str) -> ServingStatus {
    check(url).await.into_inner().status()
}

pub async fn wait_for(url: &str, wanted: ServingStatus) {
    until(async || status(url).await == wanted).await;
}

//! What the gRPC health service reports.

use tonic_health::{
    ServingStatus,
    pb::health_server::HealthServer,
    server::{HealthReporter, HealthService},
};

use crate::proto::game_service_server;

/// The empty name stands for the whole server.
const SERVICES: [&str; 2] = ["", game_service_server::SERVICE_NAME];

pub struct Health(HealthReporter);

impl Health {
    pub async fn serving() -> Self {
        let health = Self(HealthReporter::new());
        health.report(ServingStatus::Serving).await;
        health
    }

    pub fn service(&self) -> HealthServer<HealthService> {
        HealthServer::new(HealthService::from_health_reporter(self.0.clone()))
    }

    pub async fn announce_shutdown(&self) {
        self.report(ServingStatus::NotServing).await;
    }

    /// An open `Watch` would hold its connection for ever.
    pub async fn end_watches(mut self) {
        for service in SERVICES {
            self.0.clear_service_status(service).await;
        }
    }

    async fn report(&self, status: ServingStatus) {
        for service in SERVICES {
            self.0.set_service_status(service, status).await;
        }
    }
}

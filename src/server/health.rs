//! What the gRPC health service reports.

use tokio::sync::watch;
use tonic_health::{
    ServingStatus,
    pb::health_server::HealthServer,
    server::{HealthReporter, HealthService},
};

use crate::proto::{game_service_server, platform_service_server};

pub struct Health {
    reporter: HealthReporter,
    /// The empty name stands for the whole server.
    services: Vec<&'static str>,
}

impl Health {
    pub async fn serving(has_platform: bool) -> Self {
        let mut services = vec!["", game_service_server::SERVICE_NAME];
        services.extend(has_platform.then_some(platform_service_server::SERVICE_NAME));
        let health = Self { reporter: HealthReporter::new(), services };
        health.report(ServingStatus::Serving).await;
        health
    }

    pub fn service(&self) -> HealthServer<HealthService> {
        HealthServer::new(HealthService::from_health_reporter(self.reporter.clone()))
    }

    /// Reports the storage's state as it changes, for as long as there are rooms.
    pub async fn follow(&self, mut storage_is_up: watch::Receiver<bool>) {
        while storage_is_up.changed().await.is_ok() {
            let is_up = *storage_is_up.borrow();
            self.report(if is_up { ServingStatus::Serving } else { ServingStatus::NotServing })
                .await;
        }
    }

    pub async fn announce_shutdown(&self) {
        self.report(ServingStatus::NotServing).await;
    }

    /// An open `Watch` would hold its connection for ever.
    pub async fn end_watches(mut self) {
        for service in &self.services {
            self.reporter.clear_service_status(service).await;
        }
    }

    async fn report(&self, status: ServingStatus) {
        for service in &self.services {
            self.reporter.set_service_status(service, status).await;
        }
    }
}

//! What the gRPC health service and the probes report.

use tokio::sync::watch;
use tonic_health::{
    ServingStatus,
    pb::health_server::HealthServer,
    server::{HealthReporter, HealthService},
};

use super::probes::Probes;
use crate::{
    actors::Status,
    proto::{
        admin_service_server, game_service_server, platform_service_server, play_service_server,
        player_service_server, puzzle_service_server, tournament_service_server,
    },
};

pub struct Health {
    pub probes: Probes,
    reporter: HealthReporter,
    /// The empty name stands for the whole server.
    services: Vec<&'static str>,
}

impl Health {
    pub async fn serving(has_platform: bool) -> Self {
        let mut services = vec![
            "",
            game_service_server::SERVICE_NAME,
            play_service_server::SERVICE_NAME,
            player_service_server::SERVICE_NAME,
            puzzle_service_server::SERVICE_NAME,
            tournament_service_server::SERVICE_NAME,
        ];
        if has_platform {
            services.extend([
                platform_service_server::SERVICE_NAME,
                admin_service_server::SERVICE_NAME,
            ]);
        }
        let health = Self { probes: Probes::default(), reporter: HealthReporter::new(), services };
        health.report(ServingStatus::Serving).await;
        health
    }

    pub fn service(&self) -> HealthServer<HealthService> {
        HealthServer::new(HealthService::from_health_reporter(self.reporter.clone()))
    }

    /// Reports each change in whether the node can take moves, for as long as there are rooms.
    pub async fn follow(&self, mut statuses: watch::Receiver<Status>) {
        let mut is_serving = true;
        while statuses.wait_for(|status| status.can_take_moves != is_serving).await.is_ok() {
            is_serving = !is_serving;
            let status =
                if is_serving { ServingStatus::Serving } else { ServingStatus::NotServing };
            self.report(status).await;
        }
    }

    pub async fn announce_shutdown(&self) {
        self.report(ServingStatus::NotServing).await;
    }

    /// Ends each open `Watch`, which would otherwise hold its connection for ever.
    pub async fn end_watches(mut self) {
        for service in &self.services {
            self.reporter.clear_service_status(service).await;
        }
    }

    async fn report(&self, status: ServingStatus) {
        self.probes.set_ready(status == ServingStatus::Serving);
        for service in &self.services {
            self.reporter.set_service_status(service, status).await;
        }
    }
}

//! The Docker image's entry point, the Compose file and the Kubernetes manifest.

use std::{env, net::SocketAddr, path::Path, time::Duration};

use picafija::proto::Rules;
use serde::Deserialize;
use serde_norway::{Deserializer, Value};
use tempfile::tempdir;
use tokio::process::Command;

use super::{adapted, nginx::Nginx};
use crate::{
    BINARY, Process, free_addresses,
    probes::probe,
    program, signal,
    support::{storage::Storage, *},
};

/// What the image runs, with today's binary first on the path.
fn entry_point(folder: &Path) -> Command {
    let dockerfile = include_str!("../../../deploy/Dockerfile");
    assert!(!dockerfile.contains("VOLUME"), "some hosting platforms refuse that");
    assert!(!dockerfile.contains("ENV PICAFIJA_LISTEN"), "that would hide PORT");
    let words = dockerfile.lines().find_map(|line| line.strip_prefix("ENTRYPOINT ")).unwrap();
    let words: Vec<String> = serde_json::from_str(words).unwrap();
    let binaries = Path::new(BINARY).parent().unwrap().display();
    let mut command = program(&words[0], folder);
    command.args(&words[1..]).env("PATH", format!("{binaries}:{}", env::var("PATH").unwrap()));
    command
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value:?} is not text"))
}

#[tokio::test]
async fn the_image_listens_on_port_unless_it_is_told_otherwise() {
    let folder = tempdir().unwrap();
    let [port] = free_addresses().map(|address| address.port());
    let image = |listen: &str| {
        let mut command = entry_point(folder.path());
        command.env("PORT", port.to_string()).env("PICAFIJA_LISTEN", listen);
        command.args(["--database", "my games.db"]);
        command
    };
    let server = Process::start(&mut image("")).await;
    assert!(server.greeting.contains(&format!("0.0.0.0:{port}")), "{}", server.greeting);
    assert!(server.greeting.ends_with("/my games.db"), "{}", server.greeting);
    assert!(server.signal("TERM").await.status.success(), "the shell kept the signal");

    let server = Process::start(&mut image("127.0.0.1:0")).await;
    assert!(server.url.starts_with("http://127.0.0.1:"), "{}", server.url);
}

#[tokio::test]
#[ignore = "needs PostgreSQL and nginx: tests/run runs it"]
async fn the_compose_files_nodes_and_proxy_carry_a_match_through_the_loss_of_either_node() {
    let compose = include_str!("../../../deploy/compose/compose.yaml");
    let mut compose: Value = serde_norway::from_str(compose).unwrap();
    compose.apply_merge().unwrap();
    let services = &compose["services"];
    let address_of = |name: &str| text(&services[name]["networks"]["default"]["ipv4_address"]);
    let settings = services["node-1"]["environment"].as_mapping().unwrap();
    assert_eq!(settings["PICAFIJA_TRUSTED_PROXY"], address_of("proxy"));

    let storage = Storage::postgres().await;
    let [first, second, for_browsers, for_grpc] = free_addresses();
    let start_node = async |address: SocketAddr| {
        let mut command = entry_point(&env::temp_dir());
        for (name, value) in settings {
            // What Compose makes of `${NAME:-default}` when nothing is set.
            let default = text(value).split_once(":-").map(|(_, rest)| rest.trim_end_matches('}'));
            command.env(text(name), default.unwrap_or(text(value)));
        }
        command.env("PICAFIJA_DATABASE", storage.location());
        Process::start(command.env("PICAFIJA_LISTEN", address.to_string())).await
    };
    let is_healthy = async |address: SocketAddr| {
        let words = &services["node-1"]["healthcheck"]["test"];
        let script = adapted(text(&words[3]), &[("50051", &address.port().to_string())]);
        let mut check = Command::new(text(&words[1]));
        check.args([text(&words[2]), &script]).output().await.unwrap().status.success()
    };
    let site = adapted(
        include_str!("../../../deploy/compose/nginx.conf"),
        &[
            (&format!("{}:50051", address_of("node-1")), &first.to_string()),
            (&format!("{}:50051", address_of("node-2")), &second.to_string()),
            ("listen 8080", &format!("listen {for_browsers}")),
            ("listen 50051", &format!("listen {for_grpc}")),
        ],
    );
    let nodes = [(start_node(first).await, first), (start_node(second).await, second)];
    let _nginx = Nginx::start(&site, &[], for_grpc).await;
    assert_eq!(probe(&format!("http://{for_browsers}"), "/").await, 200);

    let url = format!("http://{for_grpc}");
    let (ana, beto) = started_match(&url, Rules::default()).await;
    let mut replacements = Vec::new();
    for (turn, (node, address)) in (1..).zip(nodes) {
        assert!(is_healthy(address).await);
        assert!(node.signal("TERM").await.status.success());
        assert!(!is_healthy(address).await);
        for player in [&ana, &beto] {
            player.guess(MISS, turn).await.unwrap();
        }
        replacements.push(start_node(address).await);
    }
    assert_eq!(ana.look().await.unwrap().attempts.len(), 4);
}

#[tokio::test]
async fn the_manifests_probes_follow_a_node_with_its_settings() {
    let manifest = Deserializer::from_str(include_str!("../../../deploy/kubernetes.yaml"));
    let deployment = Value::deserialize(manifest.into_iter().next().unwrap()).unwrap();
    let pod = &deployment["spec"]["template"]["spec"];
    let container = &pod["containers"][0];
    let settings = container["env"].as_sequence().unwrap();

    let folder = tempdir().unwrap();
    let mut command = entry_point(folder.path());
    for setting in settings {
        // The database is the one that comes from a secret.
        command.env(text(&setting["name"]), setting["value"].as_str().unwrap_or("games.db\n"));
    }
    let mut node = Process::start(&mut command).await;
    let url = node.url.clone();
    let ask = async |kind: &str| probe(&url, text(&container[kind]["httpGet"]["path"])).await;
    assert_eq!((ask("livenessProbe").await, ask("readinessProbe").await), (200, 200));
    signal(node.id(), "TERM");
    let log = node.log_until("shutting down").await;
    assert!(settings.iter().all(|setting| !log.contains(text(&setting["name"]))), "{log}");
    until(async || ask("readinessProbe").await == 503).await;
    assert_eq!(ask("livenessProbe").await, 200);

    let seconds = |value: &Value| Duration::from_secs(value.as_u64().unwrap());
    let delay = settings.iter().find(|setting| setting["name"] == "PICAFIJA_SHUTDOWN_DELAY");
    let delay = humantime::parse_duration(text(&delay.unwrap()["value"])).unwrap();
    let readiness = &container["readinessProbe"];
    let failures = readiness["failureThreshold"].as_u64().unwrap() as u32;
    assert!(seconds(&readiness["periodSeconds"]) * failures < delay);
    assert!(delay + Duration::from_secs(10) < seconds(&pod["terminationGracePeriodSeconds"]));
}

use picafija::proto::Rules;
use tempfile::tempdir;
use tokio::{io::AsyncWriteExt, net::TcpStream};
use tonic::transport::Channel;
use tonic_health::pb::{
    HealthCheckRequest, health_check_response::ServingStatus, health_client::HealthClient,
};

use crate::{Process, complaint, picafija, support::*};

#[tokio::test]
async fn the_greeting_says_where_it_listens_and_stores() {
    let folder = tempdir().unwrap();
    let mut command = picafija(folder.path());
    let server = Process::start(command.arg("serve").env("PICAFIJA_DATABASE", "games.db")).await;
    let file = folder.path().canonicalize().unwrap().join("games.db");
    assert!(
        server.greeting.ends_with(file.to_str().unwrap()) && file.exists(),
        "{}",
        server.greeting
    );

    let folder = tempdir().unwrap();
    let flags = ["--database", ":memory:", "--listen", "localhost:0"];
    let server = Process::start(picafija(folder.path()).args(flags)).await;
    started_match(&server.url, Rules::default()).await;
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[tokio::test]
async fn help_names_a_variable_for_every_flag() {
    let folder = tempdir().unwrap();
    let print = async |flag| {
        String::from_utf8(picafija(folder.path()).arg(flag).output().await.unwrap().stdout).unwrap()
    };
    assert_eq!(print("--version").await, concat!("picafija ", env!("CARGO_PKG_VERSION"), "\n"));
    let help = print("--help").await;
    let flags: Vec<_> = help.lines().filter_map(|line| line.trim().strip_prefix("--")).collect();
    assert!(flags.len() >= 5, "{help}");
    for flag in flags {
        let name = flag.split(' ').next().unwrap().to_uppercase().replace('-', "_");
        assert!(help.contains(&format!("PICAFIJA_{name}")), "{flag}");
    }
}

#[tokio::test]
async fn a_bad_flag_or_a_port_in_use_is_one_line_and_leaves_nothing_behind() {
    let folder = tempdir().unwrap();
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = taken.local_addr().unwrap().to_string();
    for (flags, cause) in [
        (["--listen", &taken], "in use"),
        (["--listen", "127.0.0.1:99999"], "a host and a port"),
        (["--lisen", "1"], "'--listen'"),
        (["--expire-after", "soon"], "--expire-after"),
        (["--expire-after", "0s"], "at least a second"),
        (["--computer-delay-ms", "60001"], "a minute at most"),
        (["--allow-origin", "example.com"], "is not an origin"),
        (["--frame-origin", "https://a.example; script-src *"], "is not an origin"),
        (["--public-url", "example.com"], "public URL"),
        (["--jwks", "keys.json"], "--jwt-issuer"),
        (["--tls-cert", "cert.pem"], "--tls-key"),
        (["--no-guests", "--computer-delay-ms=0"], "nobody could play"),
        (["--metrics-listen", &taken], "--metrics-listen"),
        (["--trusted-proxy", "10.0.0.0/33"], "is not an address or a network"),
        (["--log-level", "loud"], "debug"),
        (["--database", "missing/game.db"], "missing/game.db"),
        (["--database", "."], "a directory"),
        (["--database", "mysql://me:hunter2@localhost"], "its URL must be like"),
    ] {
        let line = complaint(picafija(folder.path()).args(flags)).await;
        assert!(line.contains(cause) && !line.contains("hunter2"), "{line}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[tokio::test]
async fn the_computers_delay_may_be_a_whole_minute() {
    let folder = tempdir().unwrap();
    Process::start(picafija(folder.path()).args(["--computer-delay-ms", "60000"])).await;
}

#[tokio::test]
async fn a_signal_stops_it_cleanly_whoever_is_connected_and_no_secret_is_logged() {
    for name in ["TERM", "INT"] {
        let folder = tempdir().unwrap();
        let server = Process::start(picafija(folder.path()).args(["--log-level", "debug"])).await;
        let mut stalled = TcpStream::connect(server.address()).await.unwrap();
        let half_a_call = "POST /picafija.v1.GameService/Guess HTTP/1.1\r\nhost: x\r\n\
                           content-type: application/grpc-web\r\ncontent-length: 9\r\n\r\n";
        stalled.write_all(half_a_call.as_bytes()).await.unwrap();

        let (ana, beto) = started_match(&server.url, Rules::default()).await;
        assert_eq!(reason(ana.secret("98765").await), "CODE_WRONG_LENGTH");
        beto.resign().await.unwrap();
        let mut events =
            seated_pair(&server.url, Rules::default()).await.0.watch(None).await.unwrap();
        let mut health =
            HealthClient::new(Channel::from_shared(server.url.clone()).unwrap().connect_lazy());
        let mut health = health.watch(HealthCheckRequest::default()).await.unwrap().into_inner();
        assert_eq!(health.message().await.unwrap().unwrap().status(), ServingStatus::Serving);

        let output = server.signal(name).await;
        assert_eq!(output.status.code(), Some(0));
        assert_eq!(reason(events.event().await), "SHUTTING_DOWN");
        assert_eq!(health.message().await.unwrap().unwrap().status(), ServingStatus::NotServing);
        assert_eq!(health.message().await.unwrap(), None);

        let log = String::from_utf8(output.stderr).unwrap();
        assert!(log.contains(&format!("match ended room={}", ana.room)), "{log}");
        let messages: String = log.lines().map(|line| line.split_once(' ').unwrap().1).collect();
        let token = &ana.headers[0].1["Bearer ".len()..];
        for private in [token, ANAS_SECRET, BETOS_SECRET, "98765"] {
            assert!(!messages.contains(private), "{log}");
        }
    }
}

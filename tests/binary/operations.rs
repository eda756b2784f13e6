use std::{fs, os::unix::fs::PermissionsExt};

use futures_util::future::join_all;
use futures_util::{SinkExt, StreamExt};
use picafija::client::{Client, Options};
use picafija::proto::{platform_service_client::PlatformServiceClient, *};
use serde_json::json;
use tempfile::tempdir;
use tokio::{
    io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt},
    net::{TcpStream, ToSocketAddrs},
    sync::watch,
};
use tokio_rustls::{TlsConnector, client::TlsStream, rustls};
use tokio_tungstenite::{
    client_async,
    tungstenite::{Message, client::IntoClientRequest},
};
use tonic::transport::{Certificate, Channel, ClientTlsConfig};
use tower::ServiceExt;

use crate::{Process, complaint, picafija, support::*};

pub async fn get(mut socket: impl AsyncRead + AsyncWrite + Unpin, path: &str) -> String {
    let request = format!("GET {path} HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\n\r\n");
    socket.write_all(request.as_bytes()).await.unwrap();
    let mut response = String::new();
    socket.read_to_string(&mut response).await.unwrap();
    response
}

#[tokio::test]
async fn one_tls_port_serves_a_match_and_the_page() {
    let folder = tempdir().unwrap();
    let [ours, other] =
        [(); 2].map(|()| rcgen::generate_simple_self_signed(["localhost".into()]).unwrap());
    // As a Windows editor would save it.
    fs::write(
        folder.path().join("cert"),
        format!("\u{feff}{}", ours.cert.pem().replace('\n', "\r\n")),
    )
    .unwrap();
    fs::write(folder.path().join("key"), ours.signing_key.serialize_pem()).unwrap();
    fs::write(folder.path().join("other-key"), other.signing_key.serialize_pem()).unwrap();
    let with = |certificate, key| {
        let mut command = picafija(folder.path());
        command.args(["--tls-cert", certificate, "--tls-key", key]);
        command
    };
    assert!(complaint(&mut with("key", "cert")).await.contains("holds no PEM certificate"));
    assert!(complaint(&mut with("cert", "cert")).await.contains("PICAFIJA_TLS_KEY"));
    assert!(complaint(&mut with("cert", "other-key")).await.contains("cannot serve TLS"));

    let server = Process::start(&mut with("cert", "key")).await;
    let address = server.url.strip_prefix("https://").unwrap();
    let _silent = TcpStream::connect(address).await.unwrap();
    let tls = ClientTlsConfig::new()
        .ca_certificate(Certificate::from_pem(ours.cert.pem()))
        .domain_name("localhost");
    let channel =
        Channel::from_shared(server.url.clone()).unwrap().tls_config(tls).unwrap().connect_lazy();
    let mut ana = Caller::on(channel);
    ana.create("Ana", Rules::default()).await.unwrap();
    let mut beto = ana.with_token(&"b".repeat(32));
    beto.join("Beto").await.unwrap();
    ana.secret(ANAS_SECRET).await.unwrap();
    beto.secret(BETOS_SECRET).await.unwrap();
    assert_eq!(ana.guess(BETOS_SECRET, 1).await.unwrap().fijas, 4);

    let client = |authority: &rcgen::Certificate| {
        let options =
            Options::default().trust(authority.pem()).retry_for(std::time::Duration::ZERO);
        Client::with_options(&server.url.replace("127.0.0.1", "localhost"), options).unwrap()
    };
    assert_eq!(client(&ours.cert).get_room(&ana.room).await.unwrap().attempts.len(), 1);
    assert_eq!(client(&other.cert).get_room(&ana.room).await.unwrap_err().reason(), None);

    let socket = browsers_connection(address, "localhost", &ours.cert).await;
    assert!(get(socket, "/").await.contains("<title>Pica y Fija</title>"));
    let socket = browsers_connection(address, "localhost", &ours.cert).await;
    assert_eq!(attempts_seen_on(socket, "localhost", &ana).await, 1);
}

/// A TLS connection for HTTP/1.1, to a server whose certificate is for `host`.
pub async fn browsers_connection(
    address: impl ToSocketAddrs,
    host: &'static str,
    certificate: &rcgen::Certificate,
) -> TlsStream<TcpStream> {
    let mut roots = rustls::RootCertStore::empty();
    roots.add(certificate.der().clone()).unwrap();
    #[allow(deprecated, reason = "it picks ring, the only provider that is built")]
    let mut browser =
        rustls::ClientConfig::builder().with_root_certificates(roots).with_no_client_auth();
    browser.alpn_protocols = vec![b"http/1.1".into()];
    let socket = TcpStream::connect(address).await.unwrap();
    let connector = TlsConnector::from(std::sync::Arc::new(browser));
    connector.connect(host.try_into().unwrap(), socket).await.unwrap()
}

/// Opens a WebSocket as a page at `host` would, and counts the attempts in a player's room.
pub async fn attempts_seen_on(socket: TlsStream<TcpStream>, host: &str, player: &Caller) -> usize {
    let mut request = format!("wss://{host}/play").into_client_request().unwrap();
    request.headers_mut().insert("origin", format!("https://{host}").parse().unwrap());
    let (mut socket, _) = soon(client_async(request, socket)).await.unwrap();
    let events = json!({"id": 1, "token": player.token(), "events": {"roomCode": player.room}});
    socket.send(Message::text(events.to_string())).await.unwrap();
    let first = soon(socket.next()).await.unwrap().unwrap();
    let first: serde_json::Value = serde_json::from_slice(&first.into_data()).unwrap();
    first["events"]["snapshot"]["attempts"].as_array().unwrap_or_else(|| panic!("{first}")).len()
}

async fn fetch(url: &str, path: &str) -> String {
    get(TcpStream::connect(url.split('/').nth(2).unwrap()).await.unwrap(), path).await
}

/// The metrics of a server that was started with `--metrics-listen`.
pub async fn scrape(server: &Process) -> String {
    fetch(server.greeting.rsplit(' ').next().unwrap(), "/metrics").await
}

#[tokio::test]
async fn the_console_is_on_its_own_address_only_and_needs_a_key() {
    let folder = tempdir().unwrap();
    let mut command = picafija(folder.path());
    command.args(["--console-listen", "127.0.0.1:0"]);
    assert!(complaint(&mut command).await.contains("add --platform-key"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);

    let server =
        Process::start(command.args(["--platform-key", "the-key", "--frame-origin", "*"])).await;
    let page = fetch(server.greeting.rsplit(' ').next().unwrap(), "/").await;
    assert!(
        page.contains("<title>picafija console") && page.contains("frame-ancestors 'none'"),
        "{page}"
    );
    for path in ["/", "/console", "/console/", "/console/index.html"] {
        assert!(!fetch(&server.url, path).await.contains("picafija console"));
    }
}

#[tokio::test]
async fn metrics_count_a_match_on_their_own_address_only() {
    let folder = tempdir().unwrap();
    let server =
        Process::start(picafija(folder.path()).args(["--metrics-listen", "127.0.0.1:0"])).await;
    let (ana, beto) = started_match(&server.url, Rules::default()).await;
    let _stream = ana.watch(None).await.unwrap();
    beto.guess(MISS, 1).await.unwrap_err();
    ana.guess(MISS, 1).await.unwrap();

    assert!(fetch(&server.url, "/metrics").await.starts_with("HTTP/1.1 404"));
    let figures = scrape(&server).await;
    for line in [
        r#"picafija_calls_total{method="Guess",status="OK"} 1"#,
        r#"picafija_calls_total{method="Guess",status="FAILED_PRECONDITION"} 1"#,
        r#"picafija_call_duration_seconds_count{method="SubmitSecret"} 2"#,
        "picafija_commit_duration_seconds_count 5",
        "picafija_commit_batch_size_count 5",
        "picafija_rooms 1",
        "picafija_streams 1",
        "picafija_storage_up 1",
        r#"picafija_unfinished_rooms{phase="playing"} 1"#,
        r#"picafija_unfinished_rooms{phase="waiting"} 0"#,
        r#"picafija_matches_ended_total{reason="resigned"} 0"#,
        "picafija_players_online 1",
    ] {
        assert!(figures.lines().any(|found| found == line), "no {line} in {figures}");
    }

    ana.resign().await.unwrap();
    let figures = scrape(&server).await;
    for line in [r#"rooms{phase="playing"} 0"#, r#"ended_total{reason="resigned"} 1"#] {
        assert!(figures.contains(line), "no {line} in {figures}");
    }
}

#[tokio::test]
async fn metrics_count_a_move_in_json_or_in_a_session_as_they_do_a_call() {
    let folder = tempdir().unwrap();
    let server =
        Process::start(picafija(folder.path()).args(["--metrics-listen", "127.0.0.1:0"])).await;
    let (ana, beto) = started_match(&server.url, Rules::default()).await;
    let mut session = ana.session(&server.url, sessions::Transport::Protobuf).await;
    session.call(ana.asks_to_guess(MISS, 1)).await;
    let request = http::Request::post(format!("{}/picafija.v1.GameService/Guess", server.url))
        .header("content-type", "application/json")
        .header("authorization", format!("Bearer {}", beto.token()))
        .body(json!({"roomCode": beto.room, "guess": MISS}).to_string());
    let request = request.unwrap().map(tonic::body::Body::new);
    soon(beto.channel.clone().oneshot(request)).await.unwrap();

    let figures = scrape(&server).await;
    for line in [r#"picafija_calls_total{method="Guess",status="OK"} 2"#, "picafija_sessions 1"] {
        assert!(figures.lines().any(|found| found == line), "no {line} in {figures}");
    }
}

#[tokio::test]
async fn each_ban_lifted_ban_and_erasure_is_logged_with_its_profile_and_no_name() {
    let folder = tempdir().unwrap();
    let key = "k".repeat(32);
    let flags = ["--log-format", "json", "--platform-key", &key];
    let server = Process::start(picafija(folder.path()).args(flags)).await;
    let operator = Caller::new(&server.url).with_token(&key);
    let profile = operator.guest("Anastasia").await.profile_id().await;
    operator.ban(&profile).await.unwrap();
    operator.lift_ban(&profile).await.unwrap();
    operator.erase(&profile).await.unwrap();

    let log = String::from_utf8(server.signal("TERM").await.stderr).unwrap();
    let lines = log.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let about_them = lines.filter(|line| line["profile"] == profile);
    let messages: Vec<_> = about_them.map(|line| line["message"].clone()).collect();
    assert_eq!(messages, ["player banned", "ban lifted", "player erased"]);
    assert!(!log.contains("Anastasia"));
}

#[tokio::test]
async fn json_logs_carry_a_callers_traceparent_into_the_room() {
    let folder = tempdir().unwrap();
    let server = Process::start(picafija(folder.path()).args(["--log-format", "json"])).await;
    let traceparent = "00-0123456789abcdef0123456789abcdef-0123456789abcdef-01";
    let (ana, _) = started_match(&server.url, Rules::default()).await;
    ana.with("traceparent", "not a trace").look().await.unwrap();
    ana.with("traceparent", traceparent).resign().await.unwrap();

    let log = String::from_utf8(server.signal("TERM").await.stderr).unwrap();
    let lines = log.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let traced: Vec<_> =
        lines.filter(|line| line["spans"][0]["traceparent"] == traceparent).collect();
    assert_eq!(
        traced.iter().map(|line| &line["message"]).collect::<Vec<_>>(),
        ["match ended", "call answered"]
    );
    let ending = ["room", "reason", "winner"].map(|key| traced[0][key].as_str().unwrap());
    assert_eq!(ending, [&ana.room, "Resigned", "Two"]);
    assert_eq!(traced[0].to_string().matches(&ana.room).count(), 1);
    assert!(!log.contains("not a trace"));

    let flags = ["--log-format", "json", "--database", "missing/games.db"];
    let failure = complaint(picafija(folder.path()).args(flags)).await;
    assert_eq!(serde_json::from_str::<serde_json::Value>(&failure).unwrap()["level"], "ERROR");
}

#[tokio::test]
async fn a_key_file_is_read_however_it_was_saved() {
    let folder = tempdir().unwrap();
    let command = |keys| {
        fs::write(folder.path().join("keys"), keys).unwrap();
        let mut command = picafija(folder.path());
        command.args(["--platform-key-file", "keys", "--log-level", "error"]);
        command
    };
    let too_long = "k".repeat(64 * 1024 + 1);
    for (keys, cause) in [
        ("\n", "holds no platform key"),
        ("a\nb\nc", "at most 2"),
        ("two words", "no spaces"),
        ("PICAFIJA_PLATFORM_KEY=key", "sets a variable"),
        ("#old\nnew", "takes no comments"),
        (&too_long, "over 65536 bytes"),
    ] {
        assert!(complaint(&mut command(keys)).await.contains(cause));
    }
    let server = Process::start(&mut command("\u{feff}old \r\n\r\n'new'\r\n")).await;
    let mut client = PlatformServiceClient::connect(server.url.clone()).await.unwrap();
    for key in ["old", "new"] {
        let request = Caller::new(&server.url).with_token(key).request(ListRoomsRequest::default());
        client.list_rooms(request).await.unwrap();
    }
}

#[tokio::test]
async fn a_backup_taken_under_load_restores_whole() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let pairs = join_all((0..10).map(|_| started_match(&server.url, Rules::default()))).await;
    let rounds = watch::Sender::new(0);
    let backup = |copy| {
        let mut command = picafija(folder.path());
        command.args(["backup", copy]);
        command
    };

    let load = async {
        for turn in 1..100 {
            for seat in 0..2 {
                let guesses = pairs.iter().map(|(ana, beto)| [ana, beto][seat].guess(MISS, turn));
                assert!(join_all(guesses).await.iter().all(Result::is_ok));
            }
            rounds.send_replace(turn);
        }
    };
    let copying = async {
        drop(rounds.subscribe().wait_for(|&done| done >= 10).await.unwrap());
        assert!(backup("copy.db").status().await.unwrap().success());
    };
    tokio::join!(load, copying);
    assert!(complaint(&mut backup("copy.db")).await.contains("exists already"));
    assert!(
        complaint(backup("other.db").args(["--database", "typo.db"])).await.contains("typo.db")
    );
    assert_eq!(
        fs::metadata(folder.path().join("copy.db")).unwrap().permissions().mode() & 0o777,
        0o600
    );

    let restored = Process::start(picafija(folder.path()).args(["--database", "copy.db"])).await;
    for (ana, _) in &pairs {
        let copied = ana.at(&restored.url).look().await.unwrap();
        assert!(
            copied.attempts.len() >= 20
                && ana.look().await.unwrap().attempts.starts_with(&copied.attempts)
        );
        assert_eq!(ana.at(&restored.url).resign().await.unwrap().your_secret, ANAS_SECRET);
    }
}

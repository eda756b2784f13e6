//! The limits on connections that need TLS, thousands of descriptors or a minute to show.

use std::{
    fs,
    time::{Duration, Instant},
};

use picafija::proto::Rules;
use tempfile::tempdir;
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::{TcpSocket, TcpStream},
    time::timeout,
};

use crate::{Process, picafija, support::*};

#[tokio::test]
async fn a_tls_handshake_that_stalls_is_closed_after_ten_seconds() {
    let folder = tempdir().unwrap();
    let identity = rcgen::generate_simple_self_signed(["localhost".into()]).unwrap();
    fs::write(folder.path().join("cert"), identity.cert.pem()).unwrap();
    fs::write(folder.path().join("key"), identity.signing_key.serialize_pem()).unwrap();
    let flags = ["--tls-cert", "cert", "--tls-key", "key"];
    let server = Process::start(picafija(folder.path()).args(flags)).await;

    let began = Instant::now();
    let mut peer = TcpStream::connect(server.address()).await.unwrap();
    let start_of_a_handshake_record = b"\x16\x03\x01";
    peer.write_all(start_of_a_handshake_record).await.unwrap();
    assert_eq!(soon(peer.read(&mut [0])).await.unwrap(), 0);
    assert!((10..20).contains(&began.elapsed().as_secs()));
}

#[tokio::test]
#[ignore = "needs 2,100 descriptors: tests/run runs it"]
async fn connections_are_not_counted_for_a_trusted_proxy_or_with_no_rate_limit() {
    for flags in [["--trusted-proxy", "127.0.0.1"], ["--rate-limit", "0"]] {
        let folder = tempdir().unwrap();
        let server = Process::start(picafija(folder.path()).args(flags)).await;
        let mut crowd = Vec::new();
        for _ in 0..2_000 {
            crowd.push(TcpStream::connect(server.address()).await.unwrap());
        }
        started_match(&server.url, Rules::default()).await;
        assert!(crowd[0].try_read(&mut [0]).is_err(), "the crowd is still connected");
    }
}

/// Loopback loses no packets, but a peer that stops reading also stops acknowledging new data.
#[tokio::test]
#[ignore = "needs Linux and a minute: tests/run runs it"]
async fn a_peer_that_acknowledges_nothing_for_a_minute_is_dropped() {
    let folder = tempdir().unwrap();
    let mut server = Process::start(picafija(folder.path()).args(["--log-level", "debug"])).await;
    let mut log = BufReader::new(server.child.stderr.take().unwrap());

    let peer = TcpSocket::new_v4().unwrap();
    peer.set_recv_buffer_size(1024).unwrap();
    let mut peer = peer.connect(server.address().parse().unwrap()).await.unwrap();
    // The answers are more than the server's socket holds, so it never goes back to waiting for a
    // request, which has a shorter limit of its own.
    let requests = "GET /licenses.txt HTTP/1.1\r\nhost: x\r\n\r\n".repeat(2_000);
    let began = Instant::now();
    peer.write_all(requests.as_bytes()).await.unwrap();

    let dropped = async {
        let mut line = String::new();
        while !line.contains("connection failed") {
            assert_ne!(log.read_line(&mut line).await.unwrap(), 0);
        }
    };
    timeout(Duration::from_secs(90), dropped).await.expect("it was never dropped");
    assert!(began.elapsed() >= Duration::from_secs(60));
}

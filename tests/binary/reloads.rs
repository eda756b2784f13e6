//! SIGHUP: the certificate and the keys are read again, and no match notices.

use std::fs;

use picafija::{
    client::{Client, Options},
    proto::*,
};
use serde_json::json;
use tempfile::tempdir;
use tonic::transport::{Certificate, Channel, ClientTlsConfig};

use crate::{
    Process, picafija,
    platform::Results,
    provider::{AUDIENCE, ISSUER, Key, jwks},
    signal,
    support::*,
};

/// Sends SIGHUP, and returns the log up to the end of the reload.
async fn reload(server: &mut Process) -> String {
    signal(server.id(), "HUP");
    server.log_until("the reload is over").await
}

#[tokio::test]
async fn with_nothing_to_reload_it_plays_on() {
    let folder = tempdir().unwrap();
    let mut server = Process::start(&mut picafija(folder.path())).await;
    let (ana, _) = started_match(&server.url, Rules::default()).await;
    reload(&mut server).await;
    ana.guess(MISS, 1).await.unwrap();
}

#[tokio::test]
async fn a_renewed_certificate_is_shown_to_new_connections_and_a_broken_one_to_none() {
    let folder = tempdir().unwrap();
    let [old, new] =
        [(); 2].map(|()| rcgen::generate_simple_self_signed(["localhost".into()]).unwrap());
    let save = |name, text| fs::write(folder.path().join(name), text).unwrap();
    save("cert", old.cert.pem());
    save("key", old.signing_key.serialize_pem());
    let flags = ["--tls-cert", "cert", "--tls-key", "key"];
    let mut server = Process::start(picafija(folder.path()).args(flags)).await;
    let url = server.url.replace("127.0.0.1", "localhost");

    let tls = ClientTlsConfig::new().ca_certificate(Certificate::from_pem(old.cert.pem()));
    let channel = Channel::from_shared(url.clone()).unwrap().tls_config(tls).unwrap();
    let mut ana = Caller::on(channel.connect_lazy());
    ana.create("Ana", Rules::default()).await.unwrap();
    let mut stream = ana.watch(Some(1)).await.unwrap();
    let is_shown = async |certificate: &rcgen::Certificate| {
        let options = Options::default().trust(certificate.pem()).retry_for(Default::default());
        Client::with_options(&url, options).unwrap().get_room(&ana.room).await.is_ok()
    };

    save("cert", new.cert.pem());
    assert!(reload(&mut server).await.contains("cannot reload the TLS certificate"));
    assert!(is_shown(&old.cert).await);

    save("key", new.signing_key.serialize_pem());
    assert!(reload(&mut server).await.contains("reloaded the TLS certificate"));
    assert!(is_shown(&new.cert).await && !is_shown(&old.cert).await);
    ana.secret(ANAS_SECRET).await.unwrap();
    assert_eq!(stream.event().await.unwrap().unwrap().seq, 2);
}

#[tokio::test]
async fn a_platform_key_is_rotated_and_the_old_ones_stream_ends() {
    let folder = tempdir().unwrap();
    let save = |keys| fs::write(folder.path().join("keys"), keys).unwrap();
    save("old");
    let flags = ["--platform-key-file", "keys"];
    let mut server = Process::start(picafija(folder.path()).args(flags)).await;
    let url = server.url.clone();
    let mut old_stream = Results::after("", &url, "old").await.unwrap();

    save("old\nnew");
    reload(&mut server).await;
    let mut new_stream = Results::after("", &url, "new").await.unwrap();
    save("");
    assert!(reload(&mut server).await.contains("cannot reload the platform keys"));
    Results::after("", &url, "old").await.unwrap();

    save("new");
    reload(&mut server).await;
    assert_eq!(reason(Results::after("", &url, "old").await), "TOKEN_INVALID");
    let (ana, _) = started_match(&url, Rules::default()).await;
    ana.resign().await.unwrap();
    assert_eq!(new_stream.next().await.1.code, ana.room);
    assert_eq!(reason(soon(old_stream.0.message()).await), "TOKEN_INVALID");
}

#[tokio::test]
async fn a_key_that_leaves_the_jwks_file_or_the_secrets_file_stops_working_at_once() {
    let public = [Key::ed25519("old"), Key::ed25519("new")];
    let secrets = ["old", "new"];
    for (flag, contents, keys) in [
        ("--jwks", public.each_ref().map(|key| jwks(&[key])), public),
        ("--jwt-secret-file", secrets.map(String::from), secrets.map(Key::secret)),
    ] {
        let folder = tempdir().unwrap();
        let save = |text: &str| fs::write(folder.path().join("keys"), text).unwrap();
        save(&contents[0]);
        let mut command = picafija(folder.path());
        command.args([flag, "keys", "--jwt-issuer", ISSUER, "--jwt-audience-claim", "azp"]);
        command.args(["--jwt-audience", &format!("web, {AUDIENCE}"), "--jwt-subject-claim", "uid"]);
        let mut server = Process::start(&mut command).await;
        let claims = json!({"aud": null, "azp": AUDIENCE, "sub": null, "uid": "ana"});
        let [old, new] = keys.map(|key| key.token_with(claims.clone()));
        let mut ana = Caller::new(&server.url).with_token(&old);
        ana.create("Ana", Rules::default()).await.unwrap();

        save("");
        assert!(reload(&mut server).await.contains("cannot reload the keys for JWTs"));
        ana.look().await.unwrap();

        save(&contents[1]);
        reload(&mut server).await;
        assert_eq!(reason(ana.look().await), "TOKEN_INVALID");
        assert_eq!(ana.with_token(&new).look().await.unwrap().your_seat(), Seat::One);
    }
}

//! Flags as environment variables, in the forms that Compose, Kubernetes and env files give them.

use std::{collections::BTreeSet, fs, path::Path};

use picafija::proto::Rules;
use tempfile::tempdir;

use crate::{Process, complaint, picafija, platform::Results, support::*};

async fn help(command: &str, variables: &[(&str, &str)]) -> String {
    let mut help = picafija(&std::env::temp_dir());
    let output = help.args([command, "--help"]).envs(variables.iter().copied()).output().await;
    String::from_utf8(output.unwrap().stdout).unwrap()
}

async fn variables_of(command: &str) -> BTreeSet<String> {
    let help = help(command, &[]).await;
    let words = help.split(|letter: char| !letter.is_ascii_uppercase() && letter != '_');
    words.filter(|word| word.starts_with("PICAFIJA_")).map(String::from).collect()
}

fn files_in(folder: &Path) -> BTreeSet<String> {
    folder
        .read_dir()
        .unwrap()
        .map(|file| file.unwrap().file_name().into_string().unwrap())
        .collect()
}

#[tokio::test]
async fn an_empty_variable_is_unset() {
    let variables = variables_of("serve").await;
    assert!(variables.len() >= 25, "{variables:?}");
    for empty in ["", " \n", "\"\""] {
        let folder = tempdir().unwrap();
        let run = |arguments: &[&str]| {
            let mut command = picafija(folder.path());
            command.envs(variables.iter().map(|name| (name, empty))).args(arguments);
            command
        };
        let server = Process::start(&mut run(&["--listen", "127.0.0.1:0"])).await;
        assert!(server.greeting.ends_with("/picafija.db"), "{}", server.greeting);
        started_match(&server.url, Rules::default()).await;
        assert!(run(&["backup", "copy.db"]).status().await.unwrap().success());
        assert!(complaint(run(&["migrate"]).env("PICAFIJA_TO", empty)).await.contains("--to"));
    }
}

#[tokio::test]
async fn a_variable_may_have_quotes_or_a_newline() {
    for form in ["{}\n", "{}\r\n", " {} ", "\"{}\"", "'{}'"] {
        let folder = tempdir().unwrap();
        let mut command = picafija(folder.path());
        for (name, value) in [
            ("PICAFIJA_LISTEN", "127.0.0.1:0"),
            ("PICAFIJA_DATABASE", "games.db"),
            ("PICAFIJA_PLATFORM_KEY", "old,new"),
            ("PICAFIJA_NO_GUESTS", "true"),
            ("PICAFIJA_RATE_LIMIT", "10"),
            ("PICAFIJA_KEEP_ENDED", "90d"),
            ("PICAFIJA_LOG_FORMAT", "json"),
            ("PICAFIJA_ALLOW_ORIGIN", "https://a.example,https://b.example"),
        ] {
            command.env(name, form.replace("{}", value));
        }
        let server = Process::start(&mut command).await;
        assert!(files_in(folder.path()).iter().all(|name| name.starts_with("games.db")));
        assert!(server.greeting.ends_with("/games.db"), "{:?}", server.greeting);
        for key in ["old", "new"] {
            Results::after("", &server.url, key).await.unwrap();
        }
        let guest = Caller::new(&server.url).create("", Rules::default()).await;
        assert_eq!(reason(guest), "TOKEN_MISSING");
    }
}

#[tokio::test]
async fn a_key_in_quotes_works_with_them_too_and_the_log_says_so() {
    let folder = tempdir().unwrap();
    let keys = [("PICAFIJA_PLATFORM_KEY", "\"hunter2\",")];
    let mut server = Process::start(picafija(folder.path()).envs(keys)).await;
    for key in ["hunter2", "\"hunter2\""] {
        Results::after("", &server.url, key).await.unwrap();
    }
    assert!(!server.log_until("a platform key is in quotes").await.contains("hunter2"));
}

#[tokio::test]
async fn a_complaint_names_the_variable() {
    let folder = tempdir().unwrap();
    for (name, value) in [
        ("PICAFIJA_LISTEN", "127.0.0.1:99999"),
        ("PICAFIJA_DATABASE", "sqlite:///games.db"),
        ("PICAFIJA_DATABASE", "missing/games.db"),
        ("PICAFIJA_EXPIRE_AFTER", "soon"),
        ("PICAFIJA_EXPIRE_AFTER", "0s"),
        ("PICAFIJA_COMPUTER_DELAY_MS", "60001"),
        ("PICAFIJA_PLATFORM_KEY", "hunter2 again"),
        ("PICAFIJA_PLATFORM_KEY_FILE", "missing"),
        ("PICAFIJA_PUBLIC_URL", "example.com"),
        ("PICAFIJA_NO_GUESTS", "maybe"),
        ("PICAFIJA_NO_GUESTS", "yes"),
        ("PICAFIJA_ALLOW_ORIGIN", "example.com"),
        ("PICAFIJA_FRAME_ORIGIN", "example.com"),
        ("PICAFIJA_JWT_ISSUER", "https://id.example"),
        ("PICAFIJA_JWT_SUBJECT_CLAIM", "uid"),
        ("PICAFIJA_JWT_SECRET", "https://id.example/hunter2.json"),
        ("PICAFIJA_JWT_SECRET", crate::BINARY),
        ("PICAFIJA_JWT_SECRET_FILE", "missing"),
        ("PICAFIJA_RATE_LIMIT", "many"),
        ("PICAFIJA_TRUSTED_PROXY", "nginx"),
        ("PICAFIJA_TLS_KEY", "key.pem"),
        ("PICAFIJA_METRICS_LISTEN", "127.0.0.1:99999"),
        ("PICAFIJA_KEEP_ENDED", "0s"),
        ("PICAFIJA_SHUTDOWN_DELAY", "11m"),
        ("PICAFIJA_LOG_LEVEL", "loud"),
    ] {
        let line = complaint(picafija(folder.path()).env(name, value)).await;
        assert!(line.contains(name) && !line.contains("hunter2"), "{name}: {line}");
    }
    assert_eq!(files_in(folder.path()), BTreeSet::new());
}

#[tokio::test]
async fn a_flag_comes_before_its_variable_and_a_mistyped_variable_is_logged() {
    let folder = tempdir().unwrap();
    let mut command = picafija(folder.path());
    command.envs([("PICAFIJA_RATE_LIMIT", "many"), ("PICAFIJA_DATABSE", "hunter2")]);
    let mut server = Process::start(command.args(["--rate-limit", "5"])).await;
    assert!(!server.log_until("PICAFIJA_DATABSE").await.contains("hunter2"));
}

#[tokio::test]
async fn help_shows_no_secret_and_offers_only_what_works() {
    let secrets = ["PICAFIJA_DATABASE", "PICAFIJA_PLATFORM_KEY", "PICAFIJA_JWT_SECRET"];
    let secrets = secrets.map(|name| (name, "hunter2"));
    assert!(!help("serve", &secrets).await.contains("hunter2"));
    for command in ["backup", "restore"] {
        let help = help(command, &secrets).await;
        assert!(help.contains("--database <PATH>"), "{help}");
        for unwanted in ["hunter2", ":memory:", "postgres", "made if need be"] {
            assert!(!help.contains(unwanted), "{help}");
        }
    }
}

#[tokio::test]
async fn a_file_that_was_made_under_a_mistaken_name_is_still_served() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let (ana, _) = started_match(&server.url, Rules::default()).await;
    server.signal("TERM").await;
    fs::rename(folder.path().join("picafija.db"), folder.path().join("games.db\n")).unwrap();

    let mut command = picafija(folder.path());
    command.env("PICAFIJA_DATABASE", "games.db\n");
    let mut server = Process::start(&mut command).await;
    ana.at(&server.url).guess(MISS, 1).await.unwrap();
    server.log_until("looks mistaken").await;
    server.kill().await;

    fs::write(folder.path().join("games.db"), "").unwrap();
    assert!(complaint(&mut command).await.contains(r#"both "games.db\n" and "games.db" exist"#));
}

//! The files in `deploy/`. No container engine or service manager runs here, so these tests take
//! what each file would run, and run it themselves.

mod containers;
mod nginx;

use std::fs;

use tempfile::tempdir;

use crate::{BINARY, program};

/// A deployed file's text, with each of its addresses or paths changed to one of the test's.
fn adapted(text: &str, changes: &[(&str, &str)]) -> String {
    changes.iter().fold(text.to_owned(), |text, (deployed, here)| {
        assert!(text.contains(deployed), "no {deployed} in {text}");
        text.replace(deployed, here)
    })
}

#[tokio::test]
#[ignore = "needs systemd-analyze: tests/run runs it"]
async fn systemd_understands_the_unit_which_never_stops_trying() {
    let unit = include_str!("../../../deploy/picafija.service");
    let (general, service) = unit.split_once("[Service]").unwrap();
    assert!(general.contains("\nStartLimitIntervalSec=0\n"));
    assert!(service.contains("\nRestart=on-failure\n"));

    let folder = tempdir().unwrap();
    let file = folder.path().join("picafija.service");
    fs::write(&file, adapted(unit, &[("/usr/local/bin/picafija", BINARY)])).unwrap();
    let mut verify = program("systemd-analyze", folder.path());
    let output = verify.arg("verify").arg(&file).output().await.unwrap();
    let complaints = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success() && !complaints.contains("picafija.service"), "{complaints}");
}

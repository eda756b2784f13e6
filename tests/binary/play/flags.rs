//! The values that the terminal game's flags take.

use tempfile::tempdir;

use super::Person;
use crate::{Process, complaint, picafija};

#[tokio::test]
async fn yes_is_taken_in_either_language() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let ana = Person::at(&server);
    for (answer, refuses) in [("no", true), ("sí", false), ("NO", true), ("Si", false)] {
        let profile = ana.run(&["profile", "--takes-challenges", answer]).await;
        assert_eq!(profile.contains("Takes no challenges."), refuses, "{answer}");
    }
}

#[tokio::test]
async fn a_wrong_value_is_told_what_would_do() {
    let folder = tempdir().unwrap();
    for (words, locale, advice) in [
        ("leaderboard --top 0", "C", "use a whole number, 1 or more"),
        ("leaderboard --top 0", "es_CO.UTF-8", "usa un número entero"),
        ("create --turn-seconds 99999999999", "C", "from 0 to 86400"),
        ("profile --takes-challenges maybe", "C", "use yes or no"),
    ] {
        let mut command = picafija(folder.path());
        let said =
            complaint(command.arg("play").args(words.split(' ')).env("LC_ALL", locale)).await;
        assert!(said.contains(advice), "{said}");
    }
}

//! Damage in the store fails the rooms that it touches, and nothing else.

mod archive;

use std::{collections::BTreeSet, time::Duration};

use futures_util::future::join_all;
use picafija::proto::*;

use self::archive::*;
use crate::{TestServer, log::Log, platform::*, results::*, support::*};

type Codes = BTreeSet<String>;

/// A server on an archive that has a page zeroed.
struct Trial<'a> {
    archive: &'a Archive,
    server: TestServer,
    log: Log,
}

impl<'a> Trial<'a> {
    /// Starts the server, once a backup has been taken and seen to serve too.
    async fn start(archive: &'a Archive, table_or_index: &str, place: Place) -> Self {
        println!("zeroing a page of {table_or_index}: {place:?}");
        let log = Log::from_now();
        let storage = archive.with_zeroed_page(table_or_index, place);
        let restored = TestServer::on(with_key(), storage.backup().await).await;
        archive.mover.at(&restored.url).guess(MISS, 1).await.unwrap();
        restored.stop().await;
        Self { archive, server: TestServer::on(with_key(), storage).await, log }
    }

    fn old_codes(&self) -> Codes {
        self.archive.results.iter().map(code_of).collect()
    }

    /// The old rooms that cannot be looked at. Each says that it is damaged, and the log names it.
    async fn failing_rooms(&self) -> Codes {
        let spectator = Caller::new(&self.server.url);
        let look = async |code: String| (spectator.in_room(&code).look().await, code);
        let mut failing = Codes::new();
        for (looked, code) in join_all(self.old_codes().into_iter().map(look)).await {
            if looked.is_err() {
                assert_eq!(reason(looked), "ROOM_DAMAGED");
                assert!(self.log.has(&code));
                failing.insert(code);
            }
        }
        failing
    }

    /// The old rooms in a list, over all its pages.
    async fn listed(&self, phase: Phase, player_id: &str) -> Codes {
        let backend = Backend::of(&self.server);
        let (phase, player_id) = (phase.into(), player_id.into());
        let mut request =
            ListRoomsRequest { phase, player_id, page_size: 100, ..Default::default() };
        let mut codes = Codes::new();
        loop {
            let page = backend.list(request.clone()).await.unwrap();
            codes.extend(page.rooms.into_iter().map(|room| room.code));
            request.page_token = page.next_page_token;
            if request.page_token.is_empty() {
                return &codes & &self.old_codes();
            }
        }
    }

    async fn check_that_lists_lack_only(&self, failing: &Codes) {
        let platforms = self.archive.results.iter().filter(|old| !old.external_id.is_empty());
        let anas: Codes = platforms.map(code_of).collect();
        for phase in [Phase::Unspecified, Phase::Ended] {
            assert_eq!(self.listed(phase, "").await, &self.old_codes() - failing);
            assert_eq!(self.listed(phase, "ana").await, &anas - failing);
        }
    }

    /// Plays a guess, and ends a new match. Returns the results that come before that match's.
    async fn play_on(&self) -> Vec<MatchResult> {
        self.archive.mover.at(&self.server.url).guess(MISS, 1).await.unwrap();
        end_one(&Backend::of(&self.server), "new").await;
        let mut stream = results(&self.server, "").await.unwrap();
        let mut earlier = Vec::new();
        loop {
            match take(&mut stream, 1).await.remove(0) {
                result if result.external_id == "new" => return earlier,
                result => earlier.push(result),
            }
        }
    }

    /// Repeats the request that made each old room, which uses every page of the tables of
    /// requests, and of the indexes of external ids and of tokens.
    async fn repeat_old_requests(&self) {
        let backend = Backend::of(&self.server);
        for repeated in join_all(platforms_requests().map(|old| backend.create(old))).await {
            assert!(self.old_codes().contains(&repeated.unwrap().room.unwrap().code));
        }
        let connection = Caller::new(&self.server.url);
        let repeat = async |old: &Caller| {
            let mut guest = old.via(connection.channel.clone());
            assert_eq!(guest.create_with(guests_request()).await.unwrap().code, old.room);
            assert_eq!(guest.my_rooms(0, "").await.unwrap().rooms.len(), 1);
        };
        join_all(self.archive.guests.iter().map(repeat)).await;
    }

    /// Runs retention until it has passed every result, and returns the server.
    async fn run_retention(self) -> TestServer {
        let builder = with_key().keep_ended(Duration::from_secs(1));
        let server = TestServer::on(builder, self.server.stop().await).await;
        let caught_up = format!("consumers WHERE name = 'retention' AND position > {OLD_MATCHES}");
        until(async || server.storage.count(&caught_up).await == 1).await;
        self.archive.mover.at(&server.url).resign().await.unwrap();
        server
    }
}

fn code_of(result: &MatchResult) -> String {
    result.room.as_ref().unwrap().code.clone()
}

/// The rooms whose result is no longer what it was. None may be missing or out of order.
fn changed(results: &[MatchResult], archive: &Archive) -> Codes {
    assert!(
        results.iter().map(|new| &new.cursor).eq(archive.results.iter().map(|old| &old.cursor))
    );
    let pairs = results.iter().zip(&archive.results);
    pairs.filter(|(new, old)| new != old).map(|(new, _)| code_of(new)).collect()
}

#[tokio::test]
async fn a_zeroed_page_of_old_rooms_or_their_logs_fails_only_those_rooms() {
    let archive = Archive::new().await;
    for table in ["rooms", "heads", "events"] {
        for place in [Place::First, Place::Middle] {
            let trial = Trial::start(&archive, table, place).await;
            let named_by_backup = trial.old_codes().into_iter().filter(|code| trial.log.has(code));
            let named_by_backup: Codes = named_by_backup.collect();
            let failing = trial.failing_rooms().await;
            assert!((1..OLD_MATCHES / 3).contains(&failing.len()), "{failing:?}");
            assert_eq!(named_by_backup, failing);
            trial.check_that_lists_lack_only(&failing).await;

            let results = trial.play_on().await;
            assert_eq!(changed(&results, &archive), failing);
            for (new, old) in results.iter().zip(&archive.results) {
                let outcome = |result: &MatchResult| result.room.clone().unwrap().outcome;
                assert_eq!((outcome(new), &new.external_id), (outcome(old), &old.external_id));
            }
            assert!(trial.run_retention().await.storage.count("results").await <= 1);
        }
    }
}

#[tokio::test]
async fn a_zeroed_page_of_external_ids_costs_only_those_results_their_references() {
    let archive = Archive::new().await;
    for place in [Place::First, Place::Middle] {
        let trial = Trial::start(&archive, "tickets", place).await;
        assert_eq!(trial.failing_rooms().await, Codes::new());
        trial.check_that_lists_lack_only(&Codes::new()).await;
        let results = trial.play_on().await;
        let changed = changed(&results, &archive);
        assert!((1..OLD_MATCHES / 3).contains(&changed.len()), "{changed:?}");
        assert!(changed.iter().all(|code| trial.log.has(code)));
        assert!(results.iter().zip(&archive.results).all(|(new, old)| new.room == old.room));
        trial.run_retention().await;
    }
}

#[tokio::test]
async fn a_zeroed_page_of_results_loses_only_those_and_the_log_has_their_positions() {
    let archive = Archive::new().await;
    for place in [Place::First, Place::Middle] {
        let trial = Trial::start(&archive, "results", place).await;
        assert_eq!(trial.failing_rooms().await, Codes::new());
        trial.check_that_lists_lack_only(&Codes::new()).await;
        let kept = trial.play_on().await;
        assert!((OLD_MATCHES - 10..OLD_MATCHES).contains(&kept.len()));
        assert!(kept.iter().eq(archive.results.iter().filter(|old| kept.contains(old))));
        for (position, lost) in (1..).zip(&archive.results).filter(|(_, old)| !kept.contains(old)) {
            assert!(trial.log.has(&format!(r#""result":{position}}}"#)));
            assert_eq!(reason(results(&trial.server, &lost.cursor).await), "FIELD_INVALID");
        }
        trial.run_retention().await;
    }
}

#[tokio::test]
async fn a_zeroed_page_of_seat_tokens_stops_no_match_from_getting_new_ones() {
    let archive = Archive::new().await;
    let trial = Trial::start(&archive, "passes", Place::Middle).await;
    trial.repeat_old_requests().await;
    assert_eq!(trial.failing_rooms().await, Codes::new());
    assert_eq!(trial.play_on().await, archive.results);
    trial.run_retention().await;
}

/// Each of these can be made again from another, so its damage costs nothing.
async fn check_that_nothing_is_lost(tables_and_indexes: &[&str]) {
    let archive = Archive::new().await;
    for table_or_index in tables_and_indexes {
        let trial = Trial::start(&archive, table_or_index, Place::First).await;
        assert_eq!(trial.failing_rooms().await, Codes::new());
        trial.repeat_old_requests().await;
        trial.check_that_lists_lack_only(&Codes::new()).await;
        assert_eq!(trial.play_on().await, archive.results);

        let server = trial.run_retention().await;
        for table in ["tickets", "passes", "requests"] {
            assert_eq!(server.storage.count(table).await, 0);
        }
        let copy = server.storage.backup().await;
        assert_eq!(copy.count("pragma_integrity_check WHERE integrity_check != 'ok'").await, 0);
    }
}

#[tokio::test]
async fn a_zeroed_page_of_an_index_of_rooms_or_of_a_platforms_rows_costs_nothing() {
    let unique = ["sqlite_autoindex_rooms_1", "sqlite_autoindex_tickets_1"];
    check_that_nothing_is_lost(&[unique, ["rooms_by_phase", "passes_by_room"]].concat()).await;
}

#[tokio::test]
async fn a_zeroed_page_of_seats_or_of_request_ids_costs_nothing() {
    check_that_nothing_is_lost(&["seats", "seats_by_room", "requests", "requests_by_room"]).await;
}

#[tokio::test]
async fn aborting_a_damaged_live_room_ends_it_and_gives_one_result() {
    let server = TestServer::with(with_key()).await;
    let [ana, _] = Backend::of(&server).seats(between("m", ["ana", "beto"])).await;
    let storage = server.stop().await;
    storage.execute("DELETE FROM events WHERE seq = 1").await;
    let server = TestServer::on(with_key(), storage).await;
    let (backend, ana) = (Backend::of(&server), ana.at(&server.url));
    assert_eq!(reason(ana.secret(ANAS_SECRET).await), "ROOM_DAMAGED");

    let aborts = join_all((0..4).map(|_| backend.abort(&ana.room))).await;
    let rooms: Vec<_> = aborts.into_iter().map(Result::unwrap).collect();
    assert!(rooms.iter().all(|room| (&room.code, room.phase()) == (&ana.room, Phase::Ended)));
    let aborted = Some(Outcome { reason: EndReason::Aborted.into(), ..Default::default() });
    let room = rooms.into_iter().find(|room| room.outcome == aborted).unwrap();

    let result = take(&mut results(&server, "").await.unwrap(), 1).await.remove(0);
    assert_eq!((&*result.external_id, result.room), ("m", Some(room)));
    assert_eq!(server.storage.count("results").await, 1);
    assert_eq!(server.storage.count("alarms").await, 0);
    assert_eq!(reason(ana.secret(ANAS_SECRET).await), "ROOM_DAMAGED");
}

#[tokio::test]
async fn a_result_whose_row_has_come_to_name_another_room_shows_nothing_of_it() {
    for damage in ["room = (SELECT max(id) FROM rooms)", "code = '00000000'"] {
        let server = TestServer::with(with_key()).await;
        end_one(&Backend::of(&server), "first").await;
        end_one(&Backend::of(&server), "second").await;
        server.storage.execute(&format!("UPDATE results SET {damage} WHERE position = 1")).await;
        let read = take(&mut results(&server, "").await.unwrap(), 2).await;
        let unknown = Room { phase: Phase::Ended.into(), ..Default::default() };
        assert_eq!((&read[0].room, &*read[0].external_id), (&Some(unknown), ""));
        assert_eq!(read[1].external_id, "second");
    }
}

//! What the store must do on either engine. `PICAFIJA_TEST_STORE=postgres` runs it on PostgreSQL.

#[allow(dead_code, reason = "the other suites use the rest")]
#[path = "../../tests/support/storage.rs"]
mod storage;

use futures_util::future::join_all;

use self::storage::Storage;
use super::{engine::cells, sqlite::Sqlite, tables::Table as StoredTable, *};
use crate::{
    clock::{Clock, SystemClock},
    game::{Entry, Match, RoomCode, Time, tests::*},
};

/// A store with one room, and the log of a match of which it has only the first entry.
struct Fixture {
    store: Store,
    storage: Storage,
    clock: Arc<dyn Clock>,
    room: StoredRoom,
    log: Vec<Entry>,
}

fn new_room(id: i64, log: &[Entry]) -> NewRoom {
    let code = RoomCode::parse(&format!("{id:08}")).unwrap();
    NewRoom { id: RoomId(id), code, log: log.into(), game: Match::replay(setup(10, 0, false), log) }
}

fn opening(room: &NewRoom) -> Transaction {
    let mut transaction = Transaction::default();
    transaction.open_room(room);
    transaction
}

impl Fixture {
    async fn new() -> Self {
        let storage = Storage::chosen().await;
        let (engine, clock) = match &storage {
            #[cfg(feature = "postgres")]
            Storage::Postgres(url) => postgres::open(url).await.unwrap(),
            _ => {
                let clock: Arc<dyn Clock> = Arc::new(SystemClock::new());
                (Sqlite::open(&storage.location(), clock.clone()).await.unwrap().engine(), clock)
            }
        };
        let store = Store::open(engine, Default::default()).await.unwrap();
        store.identity().await.unwrap();
        let mut board = Board::playing(setup(10, 0, false));
        board.guess(ANA, MISS);
        let first = new_room(1, &board.log[..1]);
        store.commit(opening(&first)).await.unwrap();
        let room = store.room(first.code).await.unwrap().unwrap();
        Self { store, storage, clock, room, log: board.log }
    }

    /// The append that takes the room from its first entry to its first `length`.
    fn append(&self, length: usize) -> Transaction {
        let mut transaction = Transaction::default();
        transaction.append(Append {
            room: self.room.id,
            code: self.room.code,
            after: self.room.head,
            entries: &self.log[1..length],
            game: &Match::replay(setup(10, 0, false), &self.log[..length]),
            alarm: AlarmChange::Keep,
            history: HistoryId(1),
        });
        transaction
    }

    async fn stored(&self) -> Result<Vec<Entry>> {
        Ok(self.store.room(self.room.code).await?.unwrap().log)
    }

    /// SQL for some bytes.
    fn literal(&self, bytes: &[u8]) -> String {
        let hex: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
        match self.storage {
            Storage::Sqlite(_) => format!("x'{hex}'"),
            Storage::Postgres(_) => format!("'\\x{hex}'"),
        }
    }
}

#[tokio::test]
async fn of_two_appends_after_one_head_the_second_writes_nothing() {
    let it = Fixture::new().await;
    let outcomes = tokio::join!(it.store.commit(it.append(2)), it.store.commit(it.append(4)));
    assert_eq!(outcomes, (Ok(()), Err(StoreError::Conflict)));
    assert_eq!(it.stored().await.unwrap(), it.log[..2]);
    let (code, first_head) = (it.room.code, it.room.head);
    let Ok(Tail::Continues(entries, head)) = it.store.tail(code, first_head).await else {
        panic!()
    };
    assert_eq!(entries, it.log[1..2]);
    assert_eq!(it.store.tail(code, head).await, Ok(Tail::Continues(Vec::new(), head)));
}

#[tokio::test]
async fn an_append_extends_only_the_log_that_it_was_decided_on() {
    let it = Fixture::new().await;
    let mut deletion = Transaction::default();
    deletion.delete_room(it.room.id);
    it.store.commit(deletion).await.unwrap();
    assert_eq!(it.store.tail(it.room.code, it.room.head).await, Ok(Tail::Gone));
    assert_eq!(it.store.commit(it.append(2)).await, Err(StoreError::Conflict));

    // The same id, code and length, and another first entry.
    let twin = new_room(1, &[Entry { time: Time(1), ..it.log[0].clone() }]);
    it.store.commit(opening(&twin)).await.unwrap();
    assert_eq!(it.store.tail(it.room.code, it.room.head).await, Ok(Tail::Differs));
    assert_eq!(it.store.commit(it.append(2)).await, Err(StoreError::Conflict));
}

#[tokio::test]
async fn a_taken_code_or_id_fails_its_own_transaction_and_no_other_in_the_commit() {
    let it = Fixture::new().await;
    let mut rooms: Vec<_> = (2..20).map(|id| new_room(id, &it.log[..1])).collect();
    rooms[3].code = it.room.code;
    rooms[9].id = it.room.id;
    let outcomes = join_all(rooms.iter().map(|room| it.store.commit(opening(room)))).await;
    for (place, outcome) in outcomes.into_iter().enumerate() {
        assert_eq!(outcome.err(), [3, 9].contains(&place).then_some(StoreError::Conflict));
    }
    for table in ["rooms", "heads", "events", "seats", "alarms"] {
        assert_eq!(it.storage.count(table).await, 17, "{table}");
    }
}

#[tokio::test]
async fn an_append_and_its_rematch_land_together_or_not_at_all() {
    let it = Fixture::new().await;
    for (id, outcome) in
        [(1, Err(StoreError::Conflict)), (2, Ok(())), (3, Err(StoreError::Conflict))]
    {
        let mut transaction = it.append(3);
        transaction.open_room(&new_room(id, &it.log[..2]));
        assert_eq!(it.store.commit(transaction).await, outcome);
        let (events, rooms) = if id == 1 { (1, 1) } else { (3, 2) };
        assert_eq!(
            (it.stored().await.unwrap().len(), it.storage.count("rooms").await),
            (events, rooms)
        );
    }
}

#[tokio::test]
async fn transactions_on_one_row_in_one_commit_each_see_the_one_before() {
    let it = Fixture::new().await;
    let step = |from: i64| {
        let mut transaction = Transaction::default();
        transaction.require(StoredTable::Counters, cells! { name: "pairing", value: from });
        transaction.update(
            StoredTable::Counters,
            cells! { name: "pairing" },
            cells! { value: from + 1 },
        );
        it.store.commit(transaction)
    };
    let outcomes = join_all([0, 1, 1, 2].map(step)).await;
    assert_eq!(outcomes, [Ok(()), Ok(()), Err(StoreError::Conflict), Ok(())]);
}

#[tokio::test]
async fn a_transaction_that_has_expired_is_not_applied() {
    let it = Fixture::new().await;
    let minute = std::time::Duration::from_secs(60);
    for (expiry, outcome) in
        [(it.clock.now() - minute, Err(StoreError::Conflict)), (it.clock.now() + minute, Ok(()))]
    {
        let transaction = Transaction { expires_at: Some(expiry), ..it.append(2) };
        assert_eq!(it.store.commit(transaction).await, outcome);
    }
}

#[tokio::test]
async fn a_trial_write_leaves_nothing_behind() {
    let it = Fixture::new().await;
    it.store.try_a_write().await.unwrap();
    assert_eq!(it.storage.count("events").await, 1);
}

#[tokio::test]
async fn every_flip_of_one_bit_of_a_record_or_a_setup_is_damage() {
    let it = Fixture::new().await;
    it.store.commit(it.append(it.log.len())).await.unwrap();
    let setup = record::encode_setup(*it.room.game.setup());
    let last = record::encode_entry(&it.log[5]);
    for (update, bytes) in
        [("rooms SET setup = ?", setup), ("events SET record = ? WHERE seq = 6", last)]
    {
        let store = async |bytes: &[u8]| {
            it.storage
                .execute(&format!("UPDATE {}", update.replace('?', &it.literal(bytes))))
                .await;
        };
        for bit in 0..8 * bytes.len() {
            let mut flipped = bytes.clone();
            flipped[bit / 8] ^= 1 << (bit % 8);
            store(&flipped).await;
            assert!(
                matches!(it.stored().await, Err(StoreError::Damaged(_))),
                "{update}: bit {bit}"
            );
        }
        store(&bytes).await;
        assert_eq!(it.stored().await.unwrap(), it.log);
    }
}

#[tokio::test]
async fn damage_cannot_pass_for_a_shorter_log_another_order_or_another_room() {
    for damage in [
        "DELETE FROM events WHERE seq = 6",
        "DELETE FROM events WHERE seq = 3",
        "DELETE FROM events",
        "DELETE FROM heads",
        "DELETE FROM events WHERE seq = 6; UPDATE heads SET seq = 5",
        "UPDATE events SET seq = -1 WHERE seq = 2",
        "UPDATE events SET seq = 4294967302 WHERE seq = 6",
        "UPDATE events SET room = 9 WHERE seq = 6",
        "UPDATE events SET seq = seq + 10 WHERE seq IN (3, 4);
         UPDATE events SET seq = 17 - seq WHERE seq > 10",
        "UPDATE rooms SET phase = 4",
        "UPDATE rooms SET code = '00000002'",
    ] {
        let it = Fixture::new().await;
        it.store.commit(it.append(it.log.len())).await.unwrap();
        it.storage.execute(damage).await;
        let read = it.store.room_by_id(it.room.id).await;
        assert!(matches!(read, Err(StoreError::Damaged(_))), "{damage}");
    }
}

#[tokio::test]
async fn a_changed_external_reference_is_damage() {
    let it = Fixture::new().await;
    let reference =
        ExternalRef { external_id: "m".into(), metadata: [("a".into(), "b".into())].into() };
    let mut transaction = Transaction::default();
    transaction.add_external_ref(it.room.id, &reference);
    it.store.commit(transaction).await.unwrap();
    assert_eq!(it.store.external_ref(it.room.id).await, Ok(Some(reference)));
    it.storage.execute("UPDATE tickets SET external_id = 'n'").await;
    assert!(matches!(it.store.external_ref(it.room.id).await, Err(StoreError::Damaged(_))));
}

#[cfg(feature = "postgres")]
#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn an_exchange_brings_the_moves_and_presence_of_other_nodes_with_nobody_listening() {
    let Storage::Postgres(url) = Storage::postgres().await else { unreachable!() };
    let open =
        async || Store::open(postgres::open(&url).await.unwrap().0, Default::default()).await;
    let (here, there) = (open().await.unwrap(), open().await.unwrap());
    let (ours, theirs) = (here.peers().unwrap(), there.peers().unwrap());
    let nobody = PresenceChanges { rooms: Vec::new(), players: Vec::new() };
    assert!(ours.exchange(&nobody).await.unwrap().was_out_of_touch);

    let code = RoomCode::from_random([0; 8]);
    let moved = Notice::Moved { code, seq: 7 };
    there.commit(Transaction { notices: vec![moved], ..Transaction::default() }).await.unwrap();
    let seats = crate::game::BySeat { one: false, two: true };
    let player = crate::game::ProfileId::of(crate::game::tests::BETO);
    let beto = PresenceChanges { rooms: vec![(code, seats)], players: vec![(player, true)] };
    assert_eq!(theirs.exchange(&beto).await.unwrap().notices, []);
    let news = ours.exchange(&nobody).await.unwrap();
    assert_eq!(news.notices, [moved, Notice::Presence { code }]);
    assert!(news.nodes_changed && !news.was_out_of_touch);
    assert_eq!(ours.connected(code).await, Ok(seats));
    assert_eq!(ours.is_online(player).await, Ok(true));

    theirs.leave().await;
    assert!(ours.exchange(&nobody).await.unwrap().nodes_changed);
    assert_eq!(ours.connected(code).await, Ok(Default::default()));
    assert_eq!(ours.is_online(player).await, Ok(false));
}

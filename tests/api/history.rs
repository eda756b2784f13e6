use picafija::{Code, proto::*};

use crate::{TestServer, support::*};

#[tokio::test]
async fn a_review_agrees_with_a_count_by_brute_force() {
    let server = TestServer::start().await;
    let (ana, beto) = started_match(&server.url, Rules::default()).await;
    for (anas, betos) in [("0123", "5678"), ("4567", "5678"), ("0156", "1243")] {
        ana.guess(anas, 0).await.unwrap();
        beto.guess(betos, 0).await.unwrap();
    }
    ana.guess(BETOS_SECRET, 0).await.unwrap();

    let review = Caller::new(&server.url).in_room(&ana.room).review().await.unwrap();
    let attempts = ana.look().await.unwrap().attempts;
    assert_eq!(review.len(), 7);
    let mut possible: [Vec<Code>; 2] = [Code::all().collect(), Code::all().collect()];
    for (index, (reviewed, attempt)) in review.iter().zip(attempts).enumerate() {
        let (possible, guess) = (&mut possible[index % 2], attempt.guess.parse().unwrap());
        assert_eq!(
            (reviewed.possible_before as usize, reviewed.was_possible),
            (possible.len(), possible.contains(&guess))
        );
        possible.retain(|secret| {
            let score = secret.score(guess);
            (score.fijas.into(), score.picas.into()) == (attempt.fijas, attempt.picas)
        });
        assert_eq!(
            (reviewed.possible_after as usize, &reviewed.attempt),
            (possible.len(), &Some(attempt))
        );
        reviewed.best_guess.parse::<Code>().unwrap();
    }
}

#[tokio::test]
async fn my_rooms_come_newest_first_in_pages_that_new_rooms_do_not_shift() {
    let server = TestServer::start().await;
    let (_, mut beto) = started_match(&server.url, Rules::default()).await;
    seated_pair(&server.url, Rules::default()).await;
    let mut codes = vec![beto.room.clone()];
    for _ in 0..3 {
        codes.insert(0, beto.create("", Rules::default()).await.unwrap().code);
    }

    let first = beto.my_rooms(2, "").await.unwrap();
    beto.create("", Rules::default()).await.unwrap();
    let last = beto.my_rooms(2, &first.next_page_token).await.unwrap();
    assert!(first.rooms.iter().chain(&last.rooms).map(|room| &room.code).eq(&codes));
    assert_eq!((&*last.next_page_token, &*last.rooms[1].your_secret), ("", BETOS_SECRET));
    assert_eq!(reason(Caller::new(&server.url).my_rooms(0, "").await), "TOKEN_MISSING");
}

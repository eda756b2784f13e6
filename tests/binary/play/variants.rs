use super::*;

#[tokio::test]
async fn a_variant_is_told_to_whoever_joins_and_played_and_reviewed_by_its_own_rules() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let mut ana =
        play(&server, &["create", "--name", "Ana", "--variant", "Mastermind", "--length", "6"]);
    let room = ana.last_word().await;
    let mut beto = play(&server, &["join", &room, "--name", "Beto", "--language", "es"]);
    beto.until("Los códigos tienen seis cifras del 1 al 6, que pueden repetirse.").await;
    beto.send("1122\n112270\n11 22 33\n111111\n666665").await;
    beto.until("Usa exactamente seis cifras.").await;
    beto.until("Usa solo las cifras del 1 al 6.").await;
    ana.send("666665\n112234\n111111").await;
    assert!(beto.rest().await.ends_with("¡Ganaste!\n"));
    assert!(ana.rest().await.contains("Ana: 112234 → 0 picas, 5 fijas"));

    let review = play(&server, &["review", &room]).rest().await;
    assert!(review.contains("  1  112234     0      5     46656 →    30  "), "{review}");
    assert!(review.contains("~ An estimate"), "{review}");
}

#[tokio::test]
async fn a_random_secret_fits_the_variant_and_an_impossible_one_is_refused() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let mut game = play(&server, &["computer", "perfect", "--variant", "three-digits"]);
    game.send("random").await;
    assert_eq!(game.until("Your secret is ").await.len(), "Your secret is 123.".len());

    let mut command = picafija(folder.path());
    command.args(["play", "create", "--length", "6", "--digit-count", "5"]);
    let refusal = complaint(command.env("PICAFIJA_SERVER", &server.url).env("LC_ALL", "C")).await;
    assert!(refusal.contains("too few digits to fill a code"), "{refusal}");
}

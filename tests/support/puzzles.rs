//! The calls of `PuzzleService`, one line each.

use picafija::proto::{puzzle_service_client::PuzzleServiceClient, *};
use tonic::Status;

use super::Caller;

/// A code that is not `secret`, but has the same digits.
pub fn miss_of(secret: &str) -> String {
    secret.chars().rev().collect()
}

impl Caller {
    pub async fn puzzle(&self, date: &str) -> Result<Puzzle, Status> {
        let request = self.request(GetPuzzleRequest { date: date.into() });
        let answer = PuzzleServiceClient::new(self.channel.clone()).get_puzzle(request).await?;
        Ok(answer.into_inner().puzzle.unwrap())
    }

    pub async fn guess_puzzle(&self, date: &str, guess: &str, turn: u32) -> Result<Puzzle, Status> {
        let request =
            self.request(GuessPuzzleRequest { date: date.into(), guess: guess.into(), turn });
        let answer = PuzzleServiceClient::new(self.channel.clone()).guess_puzzle(request).await?;
        Ok(answer.into_inner().puzzle.unwrap())
    }

    /// Makes the same guess until the puzzle is finished.
    pub async fn finish_puzzle(&self, date: &str, guess: &str) -> Puzzle {
        loop {
            let puzzle = self.guess_puzzle(date, guess, 0).await.unwrap();
            if puzzle.finished {
                return puzzle;
            }
        }
    }

    /// A date's secret. A new guest finishes the puzzle to learn it, and is erased to leave no count.
    pub async fn puzzle_secret(&self, date: &str) -> String {
        let scout = self.guest("Scout").await;
        let secret = scout.finish_puzzle(date, "0123").await.secret;
        scout.delete_profile().await.unwrap();
        secret
    }
}

//! The daily puzzle.

use tonic::transport::Channel;

use super::{
    Client, Result,
    game::call,
    link::{Link, present},
    retry::Repeat,
};
use crate::proto::{puzzle_service_client::PuzzleServiceClient, *};

fn service(link: &Link) -> PuzzleServiceClient<Channel> {
    PuzzleServiceClient::with_origin(link.channel.clone(), link.origin.clone())
}

impl Client {
    /// Reads the puzzle of a date such as `2026-03-01`. An empty `date` means today in UTC.
    pub async fn get_puzzle(&self, date: &str) -> Result<Puzzle> {
        present(call!(self.get_puzzle(GetPuzzleRequest { date: date.into() }), Repeat::Safe).puzzle)
    }

    /// Guesses a date's secret. With both `date` and `turn`, the guess's number from 1, it is
    /// retried and still played only once. Otherwise it is not retried after an outage.
    pub async fn guess_puzzle(&self, date: &str, guess: &str, turn: u32) -> Result<Puzzle> {
        let request = GuessPuzzleRequest { date: date.into(), guess: guess.into(), turn };
        let repeat = if turn > 0 && !date.is_empty() { Repeat::Safe } else { Repeat::Unsafe };
        present(call!(self.guess_puzzle(request), repeat).puzzle)
    }
}

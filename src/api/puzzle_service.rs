//! `PuzzleService`. Each call checks its token, then its arguments, and only then asks a service.

use std::sync::Arc;

use tonic::Request;

use super::{
    Callers, Calls, arguments,
    call::{Answer, Call},
    caller::NO_ROOM,
    wire,
};
use crate::{
    proto::{puzzle_service_server::PuzzleService, *},
    service::Services,
};

pub struct PuzzleApi {
    pub services: Arc<Services>,
    pub callers: Arc<Callers>,
    pub calls: Calls,
}

#[tonic::async_trait]
impl PuzzleService for PuzzleApi {
    async fn get_puzzle(&self, request: Request<GetPuzzleRequest>) -> Answer<GetPuzzleResponse> {
        let handler = |call: Call, request: GetPuzzleRequest| async move {
            let viewer = self.callers.viewer(&call, NO_ROOM).await?;
            let day = arguments::day(&request.date, call.source.arrived_at)?;
            let puzzle = self.services.puzzles.look(call.source, day, viewer).await?;
            Ok(GetPuzzleResponse { puzzle: Some(wire::puzzle(puzzle)) })
        };
        self.calls.answer("GetPuzzle", request, handler).await
    }

    async fn guess_puzzle(
        &self,
        request: Request<GuessPuzzleRequest>,
    ) -> Answer<GuessPuzzleResponse> {
        let handler = |call: Call, request: GuessPuzzleRequest| async move {
            let player = self.callers.oneself(&call).await?.key;
            let day = arguments::day(&request.date, call.source.arrived_at)?;
            let guess = arguments::puzzle_guess(&request.guess)?;
            let turn = (request.turn != 0).then_some(request.turn);
            let puzzle = self.services.puzzles.guess(call.source, day, player, guess, turn).await?;
            Ok(GuessPuzzleResponse { puzzle: Some(wire::puzzle(puzzle)) })
        };
        self.calls.answer("GuessPuzzle", request, handler).await
    }
}

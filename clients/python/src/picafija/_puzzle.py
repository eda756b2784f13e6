"""PuzzleService's calls, and which of them are safe to repeat."""

from ._rpc import Call
from .v1 import puzzle_service_pb2 as api


def get_puzzle(date: str = "") -> Call[api.GetPuzzleResponse, api.Puzzle]:
    """Reads the puzzle of a date such as "2026-03-01", by default today's in UTC."""
    return Call(api.GetPuzzleRequest(date=date), api.GetPuzzleResponse, lambda r: r.puzzle)


def guess_puzzle(date: str, guess: str, turn: int = 0) -> Call[api.GuessPuzzleResponse, api.Puzzle]:
    """Guesses a date's secret. With `date` and `turn`, it is retried and still played only once."""
    request = api.GuessPuzzleRequest(date=date, guess=guess, turn=turn)
    repeatable = turn > 0 and date != ""
    return Call(request, api.GuessPuzzleResponse, lambda r: r.puzzle, repeatable=repeatable)

import datetime

from google.protobuf import timestamp_pb2 as _timestamp_pb2
from picafija.v1 import game_service_pb2 as _game_service_pb2
from picafija.v1 import room_pb2 as _room_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Puzzle(_message.Message):
    __slots__ = ("date", "attempts", "finished", "solved", "secret", "review", "streak", "your_counts", "everyones_counts", "practice", "now")
    DATE_FIELD_NUMBER: _ClassVar[int]
    ATTEMPTS_FIELD_NUMBER: _ClassVar[int]
    FINISHED_FIELD_NUMBER: _ClassVar[int]
    SOLVED_FIELD_NUMBER: _ClassVar[int]
    SECRET_FIELD_NUMBER: _ClassVar[int]
    REVIEW_FIELD_NUMBER: _ClassVar[int]
    STREAK_FIELD_NUMBER: _ClassVar[int]
    YOUR_COUNTS_FIELD_NUMBER: _ClassVar[int]
    EVERYONES_COUNTS_FIELD_NUMBER: _ClassVar[int]
    PRACTICE_FIELD_NUMBER: _ClassVar[int]
    NOW_FIELD_NUMBER: _ClassVar[int]
    date: str
    attempts: _containers.RepeatedCompositeFieldContainer[_room_pb2.Attempt]
    finished: bool
    solved: bool
    secret: str
    review: _containers.RepeatedCompositeFieldContainer[_game_service_pb2.ReviewedAttempt]
    streak: int
    your_counts: GuessCounts
    everyones_counts: GuessCounts
    practice: bool
    now: _timestamp_pb2.Timestamp
    def __init__(self, date: _Optional[str] = ..., attempts: _Optional[_Iterable[_Union[_room_pb2.Attempt, _Mapping]]] = ..., finished: _Optional[bool] = ..., solved: _Optional[bool] = ..., secret: _Optional[str] = ..., review: _Optional[_Iterable[_Union[_game_service_pb2.ReviewedAttempt, _Mapping]]] = ..., streak: _Optional[int] = ..., your_counts: _Optional[_Union[GuessCounts, _Mapping]] = ..., everyones_counts: _Optional[_Union[GuessCounts, _Mapping]] = ..., practice: _Optional[bool] = ..., now: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ...) -> None: ...

class GuessCounts(_message.Message):
    __slots__ = ("solved_in", "unsolved")
    SOLVED_IN_FIELD_NUMBER: _ClassVar[int]
    UNSOLVED_FIELD_NUMBER: _ClassVar[int]
    solved_in: _containers.RepeatedScalarFieldContainer[int]
    unsolved: int
    def __init__(self, solved_in: _Optional[_Iterable[int]] = ..., unsolved: _Optional[int] = ...) -> None: ...

class GetPuzzleRequest(_message.Message):
    __slots__ = ("date",)
    DATE_FIELD_NUMBER: _ClassVar[int]
    date: str
    def __init__(self, date: _Optional[str] = ...) -> None: ...

class GetPuzzleResponse(_message.Message):
    __slots__ = ("puzzle",)
    PUZZLE_FIELD_NUMBER: _ClassVar[int]
    puzzle: Puzzle
    def __init__(self, puzzle: _Optional[_Union[Puzzle, _Mapping]] = ...) -> None: ...

class GuessPuzzleRequest(_message.Message):
    __slots__ = ("date", "guess", "turn")
    DATE_FIELD_NUMBER: _ClassVar[int]
    GUESS_FIELD_NUMBER: _ClassVar[int]
    TURN_FIELD_NUMBER: _ClassVar[int]
    date: str
    guess: str
    turn: int
    def __init__(self, date: _Optional[str] = ..., guess: _Optional[str] = ..., turn: _Optional[int] = ...) -> None: ...

class GuessPuzzleResponse(_message.Message):
    __slots__ = ("puzzle",)
    PUZZLE_FIELD_NUMBER: _ClassVar[int]
    puzzle: Puzzle
    def __init__(self, puzzle: _Optional[_Union[Puzzle, _Mapping]] = ...) -> None: ...

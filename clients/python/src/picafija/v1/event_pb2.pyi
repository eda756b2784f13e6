import datetime

from google.protobuf import timestamp_pb2 as _timestamp_pb2
from picafija.v1 import room_pb2 as _room_pb2
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Event(_message.Message):
    __slots__ = ("seq", "time", "player_joined", "secret_submitted", "match_started", "guess_scored", "turn_timed_out", "deadline_extended", "match_ended", "rematch_offered", "rematch_started", "rematch_declined")
    SEQ_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    PLAYER_JOINED_FIELD_NUMBER: _ClassVar[int]
    SECRET_SUBMITTED_FIELD_NUMBER: _ClassVar[int]
    MATCH_STARTED_FIELD_NUMBER: _ClassVar[int]
    GUESS_SCORED_FIELD_NUMBER: _ClassVar[int]
    TURN_TIMED_OUT_FIELD_NUMBER: _ClassVar[int]
    DEADLINE_EXTENDED_FIELD_NUMBER: _ClassVar[int]
    MATCH_ENDED_FIELD_NUMBER: _ClassVar[int]
    REMATCH_OFFERED_FIELD_NUMBER: _ClassVar[int]
    REMATCH_STARTED_FIELD_NUMBER: _ClassVar[int]
    REMATCH_DECLINED_FIELD_NUMBER: _ClassVar[int]
    seq: int
    time: _timestamp_pb2.Timestamp
    player_joined: PlayerJoined
    secret_submitted: SecretSubmitted
    match_started: MatchStarted
    guess_scored: GuessScored
    turn_timed_out: TurnTimedOut
    deadline_extended: DeadlineExtended
    match_ended: MatchEnded
    rematch_offered: RematchOffered
    rematch_started: RematchStarted
    rematch_declined: RematchDeclined
    def __init__(self, seq: _Optional[int] = ..., time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., player_joined: _Optional[_Union[PlayerJoined, _Mapping]] = ..., secret_submitted: _Optional[_Union[SecretSubmitted, _Mapping]] = ..., match_started: _Optional[_Union[MatchStarted, _Mapping]] = ..., guess_scored: _Optional[_Union[GuessScored, _Mapping]] = ..., turn_timed_out: _Optional[_Union[TurnTimedOut, _Mapping]] = ..., deadline_extended: _Optional[_Union[DeadlineExtended, _Mapping]] = ..., match_ended: _Optional[_Union[MatchEnded, _Mapping]] = ..., rematch_offered: _Optional[_Union[RematchOffered, _Mapping]] = ..., rematch_started: _Optional[_Union[RematchStarted, _Mapping]] = ..., rematch_declined: _Optional[_Union[RematchDeclined, _Mapping]] = ...) -> None: ...

class PlayerJoined(_message.Message):
    __slots__ = ("player", "secret_deadline", "invited")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    SECRET_DEADLINE_FIELD_NUMBER: _ClassVar[int]
    INVITED_FIELD_NUMBER: _ClassVar[int]
    player: _room_pb2.Player
    secret_deadline: _timestamp_pb2.Timestamp
    invited: _room_pb2.Player
    def __init__(self, player: _Optional[_Union[_room_pb2.Player, _Mapping]] = ..., secret_deadline: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., invited: _Optional[_Union[_room_pb2.Player, _Mapping]] = ...) -> None: ...

class SecretSubmitted(_message.Message):
    __slots__ = ("seat",)
    SEAT_FIELD_NUMBER: _ClassVar[int]
    seat: _room_pb2.Seat
    def __init__(self, seat: _Optional[_Union[_room_pb2.Seat, str]] = ...) -> None: ...

class MatchStarted(_message.Message):
    __slots__ = ("turn",)
    TURN_FIELD_NUMBER: _ClassVar[int]
    turn: _room_pb2.Turn
    def __init__(self, turn: _Optional[_Union[_room_pb2.Turn, _Mapping]] = ...) -> None: ...

class GuessScored(_message.Message):
    __slots__ = ("attempt", "next_turn")
    ATTEMPT_FIELD_NUMBER: _ClassVar[int]
    NEXT_TURN_FIELD_NUMBER: _ClassVar[int]
    attempt: _room_pb2.Attempt
    next_turn: _room_pb2.Turn
    def __init__(self, attempt: _Optional[_Union[_room_pb2.Attempt, _Mapping]] = ..., next_turn: _Optional[_Union[_room_pb2.Turn, _Mapping]] = ...) -> None: ...

class TurnTimedOut(_message.Message):
    __slots__ = ("turn", "next_turn")
    TURN_FIELD_NUMBER: _ClassVar[int]
    NEXT_TURN_FIELD_NUMBER: _ClassVar[int]
    turn: _room_pb2.Turn
    next_turn: _room_pb2.Turn
    def __init__(self, turn: _Optional[_Union[_room_pb2.Turn, _Mapping]] = ..., next_turn: _Optional[_Union[_room_pb2.Turn, _Mapping]] = ...) -> None: ...

class DeadlineExtended(_message.Message):
    __slots__ = ("deadline",)
    DEADLINE_FIELD_NUMBER: _ClassVar[int]
    deadline: _timestamp_pb2.Timestamp
    def __init__(self, deadline: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ...) -> None: ...

class MatchEnded(_message.Message):
    __slots__ = ("outcome",)
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    outcome: _room_pb2.Outcome
    def __init__(self, outcome: _Optional[_Union[_room_pb2.Outcome, _Mapping]] = ...) -> None: ...

class RematchOffered(_message.Message):
    __slots__ = ("seat",)
    SEAT_FIELD_NUMBER: _ClassVar[int]
    seat: _room_pb2.Seat
    def __init__(self, seat: _Optional[_Union[_room_pb2.Seat, str]] = ...) -> None: ...

class RematchDeclined(_message.Message):
    __slots__ = ("seat",)
    SEAT_FIELD_NUMBER: _ClassVar[int]
    seat: _room_pb2.Seat
    def __init__(self, seat: _Optional[_Union[_room_pb2.Seat, str]] = ...) -> None: ...

class RematchStarted(_message.Message):
    __slots__ = ("room_code",)
    ROOM_CODE_FIELD_NUMBER: _ClassVar[int]
    room_code: str
    def __init__(self, room_code: _Optional[str] = ...) -> None: ...

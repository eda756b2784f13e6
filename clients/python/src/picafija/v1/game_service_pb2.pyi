import datetime

from google.protobuf import timestamp_pb2 as _timestamp_pb2
from picafija.v1 import event_pb2 as _event_pb2
from picafija.v1 import room_pb2 as _room_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class CreateRoomRequest(_message.Message):
    __slots__ = ("player_name", "rules", "listed", "computer", "request_id", "opponent", "rated", "variant")
    PLAYER_NAME_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    LISTED_FIELD_NUMBER: _ClassVar[int]
    COMPUTER_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    OPPONENT_FIELD_NUMBER: _ClassVar[int]
    RATED_FIELD_NUMBER: _ClassVar[int]
    VARIANT_FIELD_NUMBER: _ClassVar[int]
    player_name: str
    rules: _room_pb2.Rules
    listed: bool
    computer: _room_pb2.Level
    request_id: str
    opponent: str
    rated: bool
    variant: _room_pb2.Variant
    def __init__(self, player_name: _Optional[str] = ..., rules: _Optional[_Union[_room_pb2.Rules, _Mapping]] = ..., listed: _Optional[bool] = ..., computer: _Optional[_Union[_room_pb2.Level, str]] = ..., request_id: _Optional[str] = ..., opponent: _Optional[str] = ..., rated: _Optional[bool] = ..., variant: _Optional[_Union[_room_pb2.Variant, _Mapping]] = ...) -> None: ...

class CreateRoomResponse(_message.Message):
    __slots__ = ("token", "room")
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    token: str
    room: _room_pb2.Room
    def __init__(self, token: _Optional[str] = ..., room: _Optional[_Union[_room_pb2.Room, _Mapping]] = ...) -> None: ...

class JoinRoomRequest(_message.Message):
    __slots__ = ("room_code", "player_name")
    ROOM_CODE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_NAME_FIELD_NUMBER: _ClassVar[int]
    room_code: str
    player_name: str
    def __init__(self, room_code: _Optional[str] = ..., player_name: _Optional[str] = ...) -> None: ...

class JoinRoomResponse(_message.Message):
    __slots__ = ("token", "room")
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    token: str
    room: _room_pb2.Room
    def __init__(self, token: _Optional[str] = ..., room: _Optional[_Union[_room_pb2.Room, _Mapping]] = ...) -> None: ...

class SubmitSecretRequest(_message.Message):
    __slots__ = ("room_code", "secret")
    ROOM_CODE_FIELD_NUMBER: _ClassVar[int]
    SECRET_FIELD_NUMBER: _ClassVar[int]
    room_code: str
    secret: str
    def __init__(self, room_code: _Optional[str] = ..., secret: _Optional[str] = ...) -> None: ...

class SubmitSecretResponse(_message.Message):
    __slots__ = ("room",)
    ROOM_FIELD_NUMBER: _ClassVar[int]
    room: _room_pb2.Room
    def __init__(self, room: _Optional[_Union[_room_pb2.Room, _Mapping]] = ...) -> None: ...

class GuessRequest(_message.Message):
    __slots__ = ("room_code", "guess", "turn")
    ROOM_CODE_FIELD_NUMBER: _ClassVar[int]
    GUESS_FIELD_NUMBER: _ClassVar[int]
    TURN_FIELD_NUMBER: _ClassVar[int]
    room_code: str
    guess: str
    turn: int
    def __init__(self, room_code: _Optional[str] = ..., guess: _Optional[str] = ..., turn: _Optional[int] = ...) -> None: ...

class GuessResponse(_message.Message):
    __slots__ = ("attempt",)
    ATTEMPT_FIELD_NUMBER: _ClassVar[int]
    attempt: _room_pb2.Attempt
    def __init__(self, attempt: _Optional[_Union[_room_pb2.Attempt, _Mapping]] = ...) -> None: ...

class EventsRequest(_message.Message):
    __slots__ = ("room_code", "after_seq", "await_rematch", "history")
    ROOM_CODE_FIELD_NUMBER: _ClassVar[int]
    AFTER_SEQ_FIELD_NUMBER: _ClassVar[int]
    AWAIT_REMATCH_FIELD_NUMBER: _ClassVar[int]
    HISTORY_FIELD_NUMBER: _ClassVar[int]
    room_code: str
    after_seq: int
    await_rematch: bool
    history: str
    def __init__(self, room_code: _Optional[str] = ..., after_seq: _Optional[int] = ..., await_rematch: _Optional[bool] = ..., history: _Optional[str] = ...) -> None: ...

class EventsResponse(_message.Message):
    __slots__ = ("snapshot", "event", "presence", "heartbeat")
    SNAPSHOT_FIELD_NUMBER: _ClassVar[int]
    EVENT_FIELD_NUMBER: _ClassVar[int]
    PRESENCE_FIELD_NUMBER: _ClassVar[int]
    HEARTBEAT_FIELD_NUMBER: _ClassVar[int]
    snapshot: _room_pb2.Room
    event: _event_pb2.Event
    presence: Presence
    heartbeat: Heartbeat
    def __init__(self, snapshot: _Optional[_Union[_room_pb2.Room, _Mapping]] = ..., event: _Optional[_Union[_event_pb2.Event, _Mapping]] = ..., presence: _Optional[_Union[Presence, _Mapping]] = ..., heartbeat: _Optional[_Union[Heartbeat, _Mapping]] = ...) -> None: ...

class Presence(_message.Message):
    __slots__ = ("connected",)
    CONNECTED_FIELD_NUMBER: _ClassVar[int]
    connected: _containers.RepeatedScalarFieldContainer[_room_pb2.Seat]
    def __init__(self, connected: _Optional[_Iterable[_Union[_room_pb2.Seat, str]]] = ...) -> None: ...

class Heartbeat(_message.Message):
    __slots__ = ("now", "seq")
    NOW_FIELD_NUMBER: _ClassVar[int]
    SEQ_FIELD_NUMBER: _ClassVar[int]
    now: _timestamp_pb2.Timestamp
    seq: int
    def __init__(self, now: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., seq: _Optional[int] = ...) -> None: ...

class GetRoomRequest(_message.Message):
    __slots__ = ("room_code",)
    ROOM_CODE_FIELD_NUMBER: _ClassVar[int]
    room_code: str
    def __init__(self, room_code: _Optional[str] = ...) -> None: ...

class GetRoomResponse(_message.Message):
    __slots__ = ("room",)
    ROOM_FIELD_NUMBER: _ClassVar[int]
    room: _room_pb2.Room
    def __init__(self, room: _Optional[_Union[_room_pb2.Room, _Mapping]] = ...) -> None: ...

class ResignRequest(_message.Message):
    __slots__ = ("room_code",)
    ROOM_CODE_FIELD_NUMBER: _ClassVar[int]
    room_code: str
    def __init__(self, room_code: _Optional[str] = ...) -> None: ...

class ResignResponse(_message.Message):
    __slots__ = ("room",)
    ROOM_FIELD_NUMBER: _ClassVar[int]
    room: _room_pb2.Room
    def __init__(self, room: _Optional[_Union[_room_pb2.Room, _Mapping]] = ...) -> None: ...

class RematchRequest(_message.Message):
    __slots__ = ("room_code", "decline")
    ROOM_CODE_FIELD_NUMBER: _ClassVar[int]
    DECLINE_FIELD_NUMBER: _ClassVar[int]
    room_code: str
    decline: bool
    def __init__(self, room_code: _Optional[str] = ..., decline: _Optional[bool] = ...) -> None: ...

class RematchResponse(_message.Message):
    __slots__ = ("room_code",)
    ROOM_CODE_FIELD_NUMBER: _ClassVar[int]
    room_code: str
    def __init__(self, room_code: _Optional[str] = ...) -> None: ...

class FindMatchRequest(_message.Message):
    __slots__ = ("player_name", "rules", "request_id")
    PLAYER_NAME_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    player_name: str
    rules: _room_pb2.Rules
    request_id: str
    def __init__(self, player_name: _Optional[str] = ..., rules: _Optional[_Union[_room_pb2.Rules, _Mapping]] = ..., request_id: _Optional[str] = ...) -> None: ...

class FindMatchResponse(_message.Message):
    __slots__ = ("token", "room")
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    token: str
    room: _room_pb2.Room
    def __init__(self, token: _Optional[str] = ..., room: _Optional[_Union[_room_pb2.Room, _Mapping]] = ...) -> None: ...

class ReviewMatchRequest(_message.Message):
    __slots__ = ("room_code",)
    ROOM_CODE_FIELD_NUMBER: _ClassVar[int]
    room_code: str
    def __init__(self, room_code: _Optional[str] = ...) -> None: ...

class ReviewMatchResponse(_message.Message):
    __slots__ = ("attempts",)
    ATTEMPTS_FIELD_NUMBER: _ClassVar[int]
    attempts: _containers.RepeatedCompositeFieldContainer[ReviewedAttempt]
    def __init__(self, attempts: _Optional[_Iterable[_Union[ReviewedAttempt, _Mapping]]] = ...) -> None: ...

class ReviewedAttempt(_message.Message):
    __slots__ = ("attempt", "possible_before", "possible_after", "was_possible", "best_guess", "best_guess_is_estimate")
    ATTEMPT_FIELD_NUMBER: _ClassVar[int]
    POSSIBLE_BEFORE_FIELD_NUMBER: _ClassVar[int]
    POSSIBLE_AFTER_FIELD_NUMBER: _ClassVar[int]
    WAS_POSSIBLE_FIELD_NUMBER: _ClassVar[int]
    BEST_GUESS_FIELD_NUMBER: _ClassVar[int]
    BEST_GUESS_IS_ESTIMATE_FIELD_NUMBER: _ClassVar[int]
    attempt: _room_pb2.Attempt
    possible_before: int
    possible_after: int
    was_possible: bool
    best_guess: str
    best_guess_is_estimate: bool
    def __init__(self, attempt: _Optional[_Union[_room_pb2.Attempt, _Mapping]] = ..., possible_before: _Optional[int] = ..., possible_after: _Optional[int] = ..., was_possible: _Optional[bool] = ..., best_guess: _Optional[str] = ..., best_guess_is_estimate: _Optional[bool] = ...) -> None: ...

class ListMyRoomsRequest(_message.Message):
    __slots__ = ("page_size", "page_token", "unfinished")
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    UNFINISHED_FIELD_NUMBER: _ClassVar[int]
    page_size: int
    page_token: str
    unfinished: bool
    def __init__(self, page_size: _Optional[int] = ..., page_token: _Optional[str] = ..., unfinished: _Optional[bool] = ...) -> None: ...

class ListMyRoomsResponse(_message.Message):
    __slots__ = ("rooms", "next_page_token")
    ROOMS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    rooms: _containers.RepeatedCompositeFieldContainer[_room_pb2.Room]
    next_page_token: str
    def __init__(self, rooms: _Optional[_Iterable[_Union[_room_pb2.Room, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

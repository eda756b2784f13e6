import datetime

from google.protobuf import timestamp_pb2 as _timestamp_pb2
from picafija.v1 import platform_service_pb2 as _platform_service_pb2
from picafija.v1 import player_service_pb2 as _player_service_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class CreatePlayerRequest(_message.Message):
    __slots__ = ("id", "name", "bot")
    ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    BOT_FIELD_NUMBER: _ClassVar[int]
    id: str
    name: str
    bot: bool
    def __init__(self, id: _Optional[str] = ..., name: _Optional[str] = ..., bot: _Optional[bool] = ...) -> None: ...

class CreatePlayerResponse(_message.Message):
    __slots__ = ("token", "profile")
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    PROFILE_FIELD_NUMBER: _ClassVar[int]
    token: str
    profile: _player_service_pb2.Profile
    def __init__(self, token: _Optional[str] = ..., profile: _Optional[_Union[_player_service_pb2.Profile, _Mapping]] = ...) -> None: ...

class BanPlayerRequest(_message.Message):
    __slots__ = ("profile_id", "lift")
    PROFILE_ID_FIELD_NUMBER: _ClassVar[int]
    LIFT_FIELD_NUMBER: _ClassVar[int]
    profile_id: str
    lift: bool
    def __init__(self, profile_id: _Optional[str] = ..., lift: _Optional[bool] = ...) -> None: ...

class BanPlayerResponse(_message.Message):
    __slots__ = ("profile",)
    PROFILE_FIELD_NUMBER: _ClassVar[int]
    profile: _player_service_pb2.Profile
    def __init__(self, profile: _Optional[_Union[_player_service_pb2.Profile, _Mapping]] = ...) -> None: ...

class ErasePlayerRequest(_message.Message):
    __slots__ = ("profile_id",)
    PROFILE_ID_FIELD_NUMBER: _ClassVar[int]
    profile_id: str
    def __init__(self, profile_id: _Optional[str] = ...) -> None: ...

class ErasePlayerResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class FindPlayersRequest(_message.Message):
    __slots__ = ("query",)
    QUERY_FIELD_NUMBER: _ClassVar[int]
    query: str
    def __init__(self, query: _Optional[str] = ...) -> None: ...

class FindPlayersResponse(_message.Message):
    __slots__ = ("profiles",)
    PROFILES_FIELD_NUMBER: _ClassVar[int]
    profiles: _containers.RepeatedCompositeFieldContainer[_player_service_pb2.Profile]
    def __init__(self, profiles: _Optional[_Iterable[_Union[_player_service_pb2.Profile, _Mapping]]] = ...) -> None: ...

class ListResultsRequest(_message.Message):
    __slots__ = ("after_cursor", "page_size")
    AFTER_CURSOR_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    after_cursor: str
    page_size: int
    def __init__(self, after_cursor: _Optional[str] = ..., page_size: _Optional[int] = ...) -> None: ...

class ListResultsResponse(_message.Message):
    __slots__ = ("results",)
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    results: _containers.RepeatedCompositeFieldContainer[_platform_service_pb2.MatchResult]
    def __init__(self, results: _Optional[_Iterable[_Union[_platform_service_pb2.MatchResult, _Mapping]]] = ...) -> None: ...

class GetStatusRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetStatusResponse(_message.Message):
    __slots__ = ("version", "now", "storage", "rooms", "players_online", "seekers", "nodes", "webhook", "guess_seconds")
    VERSION_FIELD_NUMBER: _ClassVar[int]
    NOW_FIELD_NUMBER: _ClassVar[int]
    STORAGE_FIELD_NUMBER: _ClassVar[int]
    ROOMS_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_ONLINE_FIELD_NUMBER: _ClassVar[int]
    SEEKERS_FIELD_NUMBER: _ClassVar[int]
    NODES_FIELD_NUMBER: _ClassVar[int]
    WEBHOOK_FIELD_NUMBER: _ClassVar[int]
    GUESS_SECONDS_FIELD_NUMBER: _ClassVar[int]
    version: str
    now: _timestamp_pb2.Timestamp
    storage: StorageStatus
    rooms: RoomCounts
    players_online: int
    seekers: int
    nodes: int
    webhook: WebhookStatus
    guess_seconds: _containers.RepeatedCompositeFieldContainer[GuessSecond]
    def __init__(self, version: _Optional[str] = ..., now: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., storage: _Optional[_Union[StorageStatus, _Mapping]] = ..., rooms: _Optional[_Union[RoomCounts, _Mapping]] = ..., players_online: _Optional[int] = ..., seekers: _Optional[int] = ..., nodes: _Optional[int] = ..., webhook: _Optional[_Union[WebhookStatus, _Mapping]] = ..., guess_seconds: _Optional[_Iterable[_Union[GuessSecond, _Mapping]]] = ...) -> None: ...

class StorageStatus(_message.Message):
    __slots__ = ("description", "up")
    DESCRIPTION_FIELD_NUMBER: _ClassVar[int]
    UP_FIELD_NUMBER: _ClassVar[int]
    description: str
    up: bool
    def __init__(self, description: _Optional[str] = ..., up: _Optional[bool] = ...) -> None: ...

class RoomCounts(_message.Message):
    __slots__ = ("waiting", "choosing", "playing")
    WAITING_FIELD_NUMBER: _ClassVar[int]
    CHOOSING_FIELD_NUMBER: _ClassVar[int]
    PLAYING_FIELD_NUMBER: _ClassVar[int]
    waiting: int
    choosing: int
    playing: int
    def __init__(self, waiting: _Optional[int] = ..., choosing: _Optional[int] = ..., playing: _Optional[int] = ...) -> None: ...

class WebhookStatus(_message.Message):
    __slots__ = ("origin", "backlog", "oldest_ended_at", "failed_tries", "failure", "retry_at")
    ORIGIN_FIELD_NUMBER: _ClassVar[int]
    BACKLOG_FIELD_NUMBER: _ClassVar[int]
    OLDEST_ENDED_AT_FIELD_NUMBER: _ClassVar[int]
    FAILED_TRIES_FIELD_NUMBER: _ClassVar[int]
    FAILURE_FIELD_NUMBER: _ClassVar[int]
    RETRY_AT_FIELD_NUMBER: _ClassVar[int]
    origin: str
    backlog: int
    oldest_ended_at: _timestamp_pb2.Timestamp
    failed_tries: int
    failure: str
    retry_at: _timestamp_pb2.Timestamp
    def __init__(self, origin: _Optional[str] = ..., backlog: _Optional[int] = ..., oldest_ended_at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., failed_tries: _Optional[int] = ..., failure: _Optional[str] = ..., retry_at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ...) -> None: ...

class GuessSecond(_message.Message):
    __slots__ = ("guesses", "p50_microseconds", "p99_microseconds")
    GUESSES_FIELD_NUMBER: _ClassVar[int]
    P50_MICROSECONDS_FIELD_NUMBER: _ClassVar[int]
    P99_MICROSECONDS_FIELD_NUMBER: _ClassVar[int]
    guesses: int
    p50_microseconds: int
    p99_microseconds: int
    def __init__(self, guesses: _Optional[int] = ..., p50_microseconds: _Optional[int] = ..., p99_microseconds: _Optional[int] = ...) -> None: ...

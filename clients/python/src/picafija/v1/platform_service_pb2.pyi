from picafija.v1 import game_service_pb2 as _game_service_pb2
from picafija.v1 import room_pb2 as _room_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class CreateMatchRequest(_message.Message):
    __slots__ = ("external_id", "players", "rules", "metadata", "rated", "variant")
    class MetadataEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    EXTERNAL_ID_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    METADATA_FIELD_NUMBER: _ClassVar[int]
    RATED_FIELD_NUMBER: _ClassVar[int]
    VARIANT_FIELD_NUMBER: _ClassVar[int]
    external_id: str
    players: _containers.RepeatedCompositeFieldContainer[PlatformPlayer]
    rules: _room_pb2.Rules
    metadata: _containers.ScalarMap[str, str]
    rated: bool
    variant: _room_pb2.Variant
    def __init__(self, external_id: _Optional[str] = ..., players: _Optional[_Iterable[_Union[PlatformPlayer, _Mapping]]] = ..., rules: _Optional[_Union[_room_pb2.Rules, _Mapping]] = ..., metadata: _Optional[_Mapping[str, str]] = ..., rated: _Optional[bool] = ..., variant: _Optional[_Union[_room_pb2.Variant, _Mapping]] = ...) -> None: ...

class PlatformPlayer(_message.Message):
    __slots__ = ("id", "name")
    ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    id: str
    name: str
    def __init__(self, id: _Optional[str] = ..., name: _Optional[str] = ...) -> None: ...

class CreateMatchResponse(_message.Message):
    __slots__ = ("room", "seats")
    ROOM_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    room: _room_pb2.Room
    seats: _containers.RepeatedCompositeFieldContainer[SeatAccess]
    def __init__(self, room: _Optional[_Union[_room_pb2.Room, _Mapping]] = ..., seats: _Optional[_Iterable[_Union[SeatAccess, _Mapping]]] = ...) -> None: ...

class SeatAccess(_message.Message):
    __slots__ = ("seat", "token", "join_url")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    JOIN_URL_FIELD_NUMBER: _ClassVar[int]
    seat: _room_pb2.Seat
    token: str
    join_url: str
    def __init__(self, seat: _Optional[_Union[_room_pb2.Seat, str]] = ..., token: _Optional[str] = ..., join_url: _Optional[str] = ...) -> None: ...

class ResultsRequest(_message.Message):
    __slots__ = ("after_cursor",)
    AFTER_CURSOR_FIELD_NUMBER: _ClassVar[int]
    after_cursor: str
    def __init__(self, after_cursor: _Optional[str] = ...) -> None: ...

class ResultsResponse(_message.Message):
    __slots__ = ("result", "heartbeat")
    RESULT_FIELD_NUMBER: _ClassVar[int]
    HEARTBEAT_FIELD_NUMBER: _ClassVar[int]
    result: MatchResult
    heartbeat: _game_service_pb2.Heartbeat
    def __init__(self, result: _Optional[_Union[MatchResult, _Mapping]] = ..., heartbeat: _Optional[_Union[_game_service_pb2.Heartbeat, _Mapping]] = ...) -> None: ...

class MatchResult(_message.Message):
    __slots__ = ("cursor", "room", "external_id", "metadata")
    class MetadataEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    CURSOR_FIELD_NUMBER: _ClassVar[int]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    EXTERNAL_ID_FIELD_NUMBER: _ClassVar[int]
    METADATA_FIELD_NUMBER: _ClassVar[int]
    cursor: str
    room: _room_pb2.Room
    external_id: str
    metadata: _containers.ScalarMap[str, str]
    def __init__(self, cursor: _Optional[str] = ..., room: _Optional[_Union[_room_pb2.Room, _Mapping]] = ..., external_id: _Optional[str] = ..., metadata: _Optional[_Mapping[str, str]] = ...) -> None: ...

class ListRoomsRequest(_message.Message):
    __slots__ = ("phase", "player_id", "page_size", "page_token", "profile_id")
    PHASE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    PROFILE_ID_FIELD_NUMBER: _ClassVar[int]
    phase: _room_pb2.Phase
    player_id: str
    page_size: int
    page_token: str
    profile_id: str
    def __init__(self, phase: _Optional[_Union[_room_pb2.Phase, str]] = ..., player_id: _Optional[str] = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ..., profile_id: _Optional[str] = ...) -> None: ...

class ListRoomsResponse(_message.Message):
    __slots__ = ("rooms", "next_page_token")
    ROOMS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    rooms: _containers.RepeatedCompositeFieldContainer[_room_pb2.Room]
    next_page_token: str
    def __init__(self, rooms: _Optional[_Iterable[_Union[_room_pb2.Room, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class AbortMatchRequest(_message.Message):
    __slots__ = ("room_code",)
    ROOM_CODE_FIELD_NUMBER: _ClassVar[int]
    room_code: str
    def __init__(self, room_code: _Optional[str] = ...) -> None: ...

class AbortMatchResponse(_message.Message):
    __slots__ = ("room",)
    ROOM_FIELD_NUMBER: _ClassVar[int]
    room: _room_pb2.Room
    def __init__(self, room: _Optional[_Union[_room_pb2.Room, _Mapping]] = ...) -> None: ...

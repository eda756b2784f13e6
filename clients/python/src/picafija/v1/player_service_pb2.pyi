from picafija.v1 import game_service_pb2 as _game_service_pb2
from picafija.v1 import room_pb2 as _room_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Profile(_message.Message):
    __slots__ = ("profile_id", "name", "bot", "takes_challenges", "online", "rating", "rank", "wins", "losses", "draws", "banned")
    PROFILE_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    BOT_FIELD_NUMBER: _ClassVar[int]
    TAKES_CHALLENGES_FIELD_NUMBER: _ClassVar[int]
    ONLINE_FIELD_NUMBER: _ClassVar[int]
    RATING_FIELD_NUMBER: _ClassVar[int]
    RANK_FIELD_NUMBER: _ClassVar[int]
    WINS_FIELD_NUMBER: _ClassVar[int]
    LOSSES_FIELD_NUMBER: _ClassVar[int]
    DRAWS_FIELD_NUMBER: _ClassVar[int]
    BANNED_FIELD_NUMBER: _ClassVar[int]
    profile_id: str
    name: str
    bot: bool
    takes_challenges: bool
    online: bool
    rating: Rating
    rank: int
    wins: int
    losses: int
    draws: int
    banned: bool
    def __init__(self, profile_id: _Optional[str] = ..., name: _Optional[str] = ..., bot: _Optional[bool] = ..., takes_challenges: _Optional[bool] = ..., online: _Optional[bool] = ..., rating: _Optional[_Union[Rating, _Mapping]] = ..., rank: _Optional[int] = ..., wins: _Optional[int] = ..., losses: _Optional[int] = ..., draws: _Optional[int] = ..., banned: _Optional[bool] = ...) -> None: ...

class Rating(_message.Message):
    __slots__ = ("value", "deviation", "provisional")
    VALUE_FIELD_NUMBER: _ClassVar[int]
    DEVIATION_FIELD_NUMBER: _ClassVar[int]
    PROVISIONAL_FIELD_NUMBER: _ClassVar[int]
    value: int
    deviation: int
    provisional: bool
    def __init__(self, value: _Optional[int] = ..., deviation: _Optional[int] = ..., provisional: _Optional[bool] = ...) -> None: ...

class GetProfileRequest(_message.Message):
    __slots__ = ("profile_id",)
    PROFILE_ID_FIELD_NUMBER: _ClassVar[int]
    profile_id: str
    def __init__(self, profile_id: _Optional[str] = ...) -> None: ...

class GetProfileResponse(_message.Message):
    __slots__ = ("profile",)
    PROFILE_FIELD_NUMBER: _ClassVar[int]
    profile: Profile
    def __init__(self, profile: _Optional[_Union[Profile, _Mapping]] = ...) -> None: ...

class UpdateProfileRequest(_message.Message):
    __slots__ = ("name", "bot", "takes_challenges")
    NAME_FIELD_NUMBER: _ClassVar[int]
    BOT_FIELD_NUMBER: _ClassVar[int]
    TAKES_CHALLENGES_FIELD_NUMBER: _ClassVar[int]
    name: str
    bot: bool
    takes_challenges: bool
    def __init__(self, name: _Optional[str] = ..., bot: _Optional[bool] = ..., takes_challenges: _Optional[bool] = ...) -> None: ...

class UpdateProfileResponse(_message.Message):
    __slots__ = ("token", "profile")
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    PROFILE_FIELD_NUMBER: _ClassVar[int]
    token: str
    profile: Profile
    def __init__(self, token: _Optional[str] = ..., profile: _Optional[_Union[Profile, _Mapping]] = ...) -> None: ...

class CreateTokenRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class CreateTokenResponse(_message.Message):
    __slots__ = ("token",)
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    token: str
    def __init__(self, token: _Optional[str] = ...) -> None: ...

class RevokeTokensRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class RevokeTokensResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class DeleteProfileRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class DeleteProfileResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InboxRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InboxResponse(_message.Message):
    __slots__ = ("snapshot", "room", "heartbeat")
    SNAPSHOT_FIELD_NUMBER: _ClassVar[int]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    HEARTBEAT_FIELD_NUMBER: _ClassVar[int]
    snapshot: InboxSnapshot
    room: _room_pb2.Room
    heartbeat: _game_service_pb2.Heartbeat
    def __init__(self, snapshot: _Optional[_Union[InboxSnapshot, _Mapping]] = ..., room: _Optional[_Union[_room_pb2.Room, _Mapping]] = ..., heartbeat: _Optional[_Union[_game_service_pb2.Heartbeat, _Mapping]] = ...) -> None: ...

class InboxSnapshot(_message.Message):
    __slots__ = ("rooms",)
    ROOMS_FIELD_NUMBER: _ClassVar[int]
    rooms: _containers.RepeatedCompositeFieldContainer[_room_pb2.Room]
    def __init__(self, rooms: _Optional[_Iterable[_Union[_room_pb2.Room, _Mapping]]] = ...) -> None: ...

class SeekRequest(_message.Message):
    __slots__ = ("rules", "rated", "player_name", "variant")
    RULES_FIELD_NUMBER: _ClassVar[int]
    RATED_FIELD_NUMBER: _ClassVar[int]
    PLAYER_NAME_FIELD_NUMBER: _ClassVar[int]
    VARIANT_FIELD_NUMBER: _ClassVar[int]
    rules: _room_pb2.Rules
    rated: bool
    player_name: str
    variant: _room_pb2.Variant
    def __init__(self, rules: _Optional[_Union[_room_pb2.Rules, _Mapping]] = ..., rated: _Optional[bool] = ..., player_name: _Optional[str] = ..., variant: _Optional[_Union[_room_pb2.Variant, _Mapping]] = ...) -> None: ...

class SeekResponse(_message.Message):
    __slots__ = ("waiting", "room", "heartbeat")
    WAITING_FIELD_NUMBER: _ClassVar[int]
    ROOM_FIELD_NUMBER: _ClassVar[int]
    HEARTBEAT_FIELD_NUMBER: _ClassVar[int]
    waiting: Waiting
    room: _room_pb2.Room
    heartbeat: _game_service_pb2.Heartbeat
    def __init__(self, waiting: _Optional[_Union[Waiting, _Mapping]] = ..., room: _Optional[_Union[_room_pb2.Room, _Mapping]] = ..., heartbeat: _Optional[_Union[_game_service_pb2.Heartbeat, _Mapping]] = ...) -> None: ...

class Waiting(_message.Message):
    __slots__ = ("seekers",)
    SEEKERS_FIELD_NUMBER: _ClassVar[int]
    seekers: int
    def __init__(self, seekers: _Optional[int] = ...) -> None: ...

class GetLeaderboardRequest(_message.Message):
    __slots__ = ("bots", "page_size", "page_token")
    BOTS_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    bots: bool
    page_size: int
    page_token: str
    def __init__(self, bots: _Optional[bool] = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...

class GetLeaderboardResponse(_message.Message):
    __slots__ = ("profiles", "next_page_token")
    PROFILES_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    profiles: _containers.RepeatedCompositeFieldContainer[Profile]
    next_page_token: str
    def __init__(self, profiles: _Optional[_Iterable[_Union[Profile, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

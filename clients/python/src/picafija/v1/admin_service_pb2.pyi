from picafija.v1 import player_service_pb2 as _player_service_pb2
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Mapping as _Mapping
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

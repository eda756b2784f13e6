import datetime

from google.protobuf import duration_pb2 as _duration_pb2
from picafija.v1 import game_service_pb2 as _game_service_pb2
from picafija.v1 import player_service_pb2 as _player_service_pb2
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class PlayRequest(_message.Message):
    __slots__ = ("id", "token", "language", "events", "submit_secret", "guess", "resign", "inbox", "seek", "cancel")
    ID_FIELD_NUMBER: _ClassVar[int]
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    SUBMIT_SECRET_FIELD_NUMBER: _ClassVar[int]
    GUESS_FIELD_NUMBER: _ClassVar[int]
    RESIGN_FIELD_NUMBER: _ClassVar[int]
    INBOX_FIELD_NUMBER: _ClassVar[int]
    SEEK_FIELD_NUMBER: _ClassVar[int]
    CANCEL_FIELD_NUMBER: _ClassVar[int]
    id: int
    token: str
    language: str
    events: _game_service_pb2.EventsRequest
    submit_secret: _game_service_pb2.SubmitSecretRequest
    guess: _game_service_pb2.GuessRequest
    resign: _game_service_pb2.ResignRequest
    inbox: _player_service_pb2.InboxRequest
    seek: _player_service_pb2.SeekRequest
    cancel: int
    def __init__(self, id: _Optional[int] = ..., token: _Optional[str] = ..., language: _Optional[str] = ..., events: _Optional[_Union[_game_service_pb2.EventsRequest, _Mapping]] = ..., submit_secret: _Optional[_Union[_game_service_pb2.SubmitSecretRequest, _Mapping]] = ..., guess: _Optional[_Union[_game_service_pb2.GuessRequest, _Mapping]] = ..., resign: _Optional[_Union[_game_service_pb2.ResignRequest, _Mapping]] = ..., inbox: _Optional[_Union[_player_service_pb2.InboxRequest, _Mapping]] = ..., seek: _Optional[_Union[_player_service_pb2.SeekRequest, _Mapping]] = ..., cancel: _Optional[int] = ...) -> None: ...

class PlayResponse(_message.Message):
    __slots__ = ("id", "events", "submit_secret", "guess", "resign", "inbox", "seek", "refusal", "end")
    ID_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    SUBMIT_SECRET_FIELD_NUMBER: _ClassVar[int]
    GUESS_FIELD_NUMBER: _ClassVar[int]
    RESIGN_FIELD_NUMBER: _ClassVar[int]
    INBOX_FIELD_NUMBER: _ClassVar[int]
    SEEK_FIELD_NUMBER: _ClassVar[int]
    REFUSAL_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    id: int
    events: _game_service_pb2.EventsResponse
    submit_secret: _game_service_pb2.SubmitSecretResponse
    guess: _game_service_pb2.GuessResponse
    resign: _game_service_pb2.ResignResponse
    inbox: _player_service_pb2.InboxResponse
    seek: _player_service_pb2.SeekResponse
    refusal: Refusal
    end: SubscriptionEnd
    def __init__(self, id: _Optional[int] = ..., events: _Optional[_Union[_game_service_pb2.EventsResponse, _Mapping]] = ..., submit_secret: _Optional[_Union[_game_service_pb2.SubmitSecretResponse, _Mapping]] = ..., guess: _Optional[_Union[_game_service_pb2.GuessResponse, _Mapping]] = ..., resign: _Optional[_Union[_game_service_pb2.ResignResponse, _Mapping]] = ..., inbox: _Optional[_Union[_player_service_pb2.InboxResponse, _Mapping]] = ..., seek: _Optional[_Union[_player_service_pb2.SeekResponse, _Mapping]] = ..., refusal: _Optional[_Union[Refusal, _Mapping]] = ..., end: _Optional[_Union[SubscriptionEnd, _Mapping]] = ...) -> None: ...

class Refusal(_message.Message):
    __slots__ = ("code", "reason", "message", "localized_message", "field", "retry_after")
    CODE_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    LOCALIZED_MESSAGE_FIELD_NUMBER: _ClassVar[int]
    FIELD_FIELD_NUMBER: _ClassVar[int]
    RETRY_AFTER_FIELD_NUMBER: _ClassVar[int]
    code: int
    reason: str
    message: str
    localized_message: str
    field: str
    retry_after: _duration_pb2.Duration
    def __init__(self, code: _Optional[int] = ..., reason: _Optional[str] = ..., message: _Optional[str] = ..., localized_message: _Optional[str] = ..., field: _Optional[str] = ..., retry_after: _Optional[_Union[datetime.timedelta, _duration_pb2.Duration, _Mapping]] = ...) -> None: ...

class SubscriptionEnd(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

import datetime

from google.protobuf import timestamp_pb2 as _timestamp_pb2
from picafija.v1 import game_service_pb2 as _game_service_pb2
from picafija.v1 import room_pb2 as _room_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class TournamentFormat(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    TOURNAMENT_FORMAT_UNSPECIFIED: _ClassVar[TournamentFormat]
    TOURNAMENT_FORMAT_ROUND_ROBIN: _ClassVar[TournamentFormat]
    TOURNAMENT_FORMAT_ARENA: _ClassVar[TournamentFormat]

class TournamentPhase(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    TOURNAMENT_PHASE_UNSPECIFIED: _ClassVar[TournamentPhase]
    TOURNAMENT_PHASE_OPEN: _ClassVar[TournamentPhase]
    TOURNAMENT_PHASE_RUNNING: _ClassVar[TournamentPhase]
    TOURNAMENT_PHASE_ENDED: _ClassVar[TournamentPhase]
    TOURNAMENT_PHASE_CANCELLED: _ClassVar[TournamentPhase]
TOURNAMENT_FORMAT_UNSPECIFIED: TournamentFormat
TOURNAMENT_FORMAT_ROUND_ROBIN: TournamentFormat
TOURNAMENT_FORMAT_ARENA: TournamentFormat
TOURNAMENT_PHASE_UNSPECIFIED: TournamentPhase
TOURNAMENT_PHASE_OPEN: TournamentPhase
TOURNAMENT_PHASE_RUNNING: TournamentPhase
TOURNAMENT_PHASE_ENDED: TournamentPhase
TOURNAMENT_PHASE_CANCELLED: TournamentPhase

class Tournament(_message.Message):
    __slots__ = ("code", "name", "format", "rules", "variant", "rated", "phase", "standings", "matches_per_pair", "duration_seconds", "starts_at", "ends_at", "listed", "player_count", "finished_matches", "live_matches", "total_matches", "you_organise", "your_room_codes", "created_at", "now")
    CODE_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    FORMAT_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    VARIANT_FIELD_NUMBER: _ClassVar[int]
    RATED_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    STANDINGS_FIELD_NUMBER: _ClassVar[int]
    MATCHES_PER_PAIR_FIELD_NUMBER: _ClassVar[int]
    DURATION_SECONDS_FIELD_NUMBER: _ClassVar[int]
    STARTS_AT_FIELD_NUMBER: _ClassVar[int]
    ENDS_AT_FIELD_NUMBER: _ClassVar[int]
    LISTED_FIELD_NUMBER: _ClassVar[int]
    PLAYER_COUNT_FIELD_NUMBER: _ClassVar[int]
    FINISHED_MATCHES_FIELD_NUMBER: _ClassVar[int]
    LIVE_MATCHES_FIELD_NUMBER: _ClassVar[int]
    TOTAL_MATCHES_FIELD_NUMBER: _ClassVar[int]
    YOU_ORGANISE_FIELD_NUMBER: _ClassVar[int]
    YOUR_ROOM_CODES_FIELD_NUMBER: _ClassVar[int]
    CREATED_AT_FIELD_NUMBER: _ClassVar[int]
    NOW_FIELD_NUMBER: _ClassVar[int]
    code: str
    name: str
    format: TournamentFormat
    rules: _room_pb2.Rules
    variant: _room_pb2.Variant
    rated: bool
    phase: TournamentPhase
    standings: _containers.RepeatedCompositeFieldContainer[Standing]
    matches_per_pair: int
    duration_seconds: int
    starts_at: _timestamp_pb2.Timestamp
    ends_at: _timestamp_pb2.Timestamp
    listed: bool
    player_count: int
    finished_matches: int
    live_matches: int
    total_matches: int
    you_organise: bool
    your_room_codes: _containers.RepeatedScalarFieldContainer[str]
    created_at: _timestamp_pb2.Timestamp
    now: _timestamp_pb2.Timestamp
    def __init__(self, code: _Optional[str] = ..., name: _Optional[str] = ..., format: _Optional[_Union[TournamentFormat, str]] = ..., rules: _Optional[_Union[_room_pb2.Rules, _Mapping]] = ..., variant: _Optional[_Union[_room_pb2.Variant, _Mapping]] = ..., rated: _Optional[bool] = ..., phase: _Optional[_Union[TournamentPhase, str]] = ..., standings: _Optional[_Iterable[_Union[Standing, _Mapping]]] = ..., matches_per_pair: _Optional[int] = ..., duration_seconds: _Optional[int] = ..., starts_at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., ends_at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., listed: _Optional[bool] = ..., player_count: _Optional[int] = ..., finished_matches: _Optional[int] = ..., live_matches: _Optional[int] = ..., total_matches: _Optional[int] = ..., you_organise: _Optional[bool] = ..., your_room_codes: _Optional[_Iterable[str]] = ..., created_at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., now: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ...) -> None: ...

class Standing(_message.Message):
    __slots__ = ("profile_id", "name", "rank", "points", "wins", "draws", "losses", "number", "bot", "you", "withdrawn", "live_matches", "on_a_streak", "head_to_head", "sonneborn_berger", "encounters")
    PROFILE_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    RANK_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    WINS_FIELD_NUMBER: _ClassVar[int]
    DRAWS_FIELD_NUMBER: _ClassVar[int]
    LOSSES_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    BOT_FIELD_NUMBER: _ClassVar[int]
    YOU_FIELD_NUMBER: _ClassVar[int]
    WITHDRAWN_FIELD_NUMBER: _ClassVar[int]
    LIVE_MATCHES_FIELD_NUMBER: _ClassVar[int]
    ON_A_STREAK_FIELD_NUMBER: _ClassVar[int]
    HEAD_TO_HEAD_FIELD_NUMBER: _ClassVar[int]
    SONNEBORN_BERGER_FIELD_NUMBER: _ClassVar[int]
    ENCOUNTERS_FIELD_NUMBER: _ClassVar[int]
    profile_id: str
    name: str
    rank: int
    points: int
    wins: int
    draws: int
    losses: int
    number: int
    bot: bool
    you: bool
    withdrawn: bool
    live_matches: int
    on_a_streak: bool
    head_to_head: int
    sonneborn_berger: int
    encounters: _containers.RepeatedCompositeFieldContainer[Encounter]
    def __init__(self, profile_id: _Optional[str] = ..., name: _Optional[str] = ..., rank: _Optional[int] = ..., points: _Optional[int] = ..., wins: _Optional[int] = ..., draws: _Optional[int] = ..., losses: _Optional[int] = ..., number: _Optional[int] = ..., bot: _Optional[bool] = ..., you: _Optional[bool] = ..., withdrawn: _Optional[bool] = ..., live_matches: _Optional[int] = ..., on_a_streak: _Optional[bool] = ..., head_to_head: _Optional[int] = ..., sonneborn_berger: _Optional[int] = ..., encounters: _Optional[_Iterable[_Union[Encounter, _Mapping]]] = ...) -> None: ...

class Encounter(_message.Message):
    __slots__ = ("opponent", "wins", "draws", "losses")
    OPPONENT_FIELD_NUMBER: _ClassVar[int]
    WINS_FIELD_NUMBER: _ClassVar[int]
    DRAWS_FIELD_NUMBER: _ClassVar[int]
    LOSSES_FIELD_NUMBER: _ClassVar[int]
    opponent: int
    wins: int
    draws: int
    losses: int
    def __init__(self, opponent: _Optional[int] = ..., wins: _Optional[int] = ..., draws: _Optional[int] = ..., losses: _Optional[int] = ...) -> None: ...

class CreateTournamentRequest(_message.Message):
    __slots__ = ("name", "format", "rules", "variant", "rated", "matches_per_pair", "duration_seconds", "starts_at", "listed", "request_id")
    NAME_FIELD_NUMBER: _ClassVar[int]
    FORMAT_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    VARIANT_FIELD_NUMBER: _ClassVar[int]
    RATED_FIELD_NUMBER: _ClassVar[int]
    MATCHES_PER_PAIR_FIELD_NUMBER: _ClassVar[int]
    DURATION_SECONDS_FIELD_NUMBER: _ClassVar[int]
    STARTS_AT_FIELD_NUMBER: _ClassVar[int]
    LISTED_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    name: str
    format: TournamentFormat
    rules: _room_pb2.Rules
    variant: _room_pb2.Variant
    rated: bool
    matches_per_pair: int
    duration_seconds: int
    starts_at: _timestamp_pb2.Timestamp
    listed: bool
    request_id: str
    def __init__(self, name: _Optional[str] = ..., format: _Optional[_Union[TournamentFormat, str]] = ..., rules: _Optional[_Union[_room_pb2.Rules, _Mapping]] = ..., variant: _Optional[_Union[_room_pb2.Variant, _Mapping]] = ..., rated: _Optional[bool] = ..., matches_per_pair: _Optional[int] = ..., duration_seconds: _Optional[int] = ..., starts_at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., listed: _Optional[bool] = ..., request_id: _Optional[str] = ...) -> None: ...

class CreateTournamentResponse(_message.Message):
    __slots__ = ("tournament",)
    TOURNAMENT_FIELD_NUMBER: _ClassVar[int]
    tournament: Tournament
    def __init__(self, tournament: _Optional[_Union[Tournament, _Mapping]] = ...) -> None: ...

class JoinTournamentRequest(_message.Message):
    __slots__ = ("code", "player_name")
    CODE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_NAME_FIELD_NUMBER: _ClassVar[int]
    code: str
    player_name: str
    def __init__(self, code: _Optional[str] = ..., player_name: _Optional[str] = ...) -> None: ...

class JoinTournamentResponse(_message.Message):
    __slots__ = ("tournament",)
    TOURNAMENT_FIELD_NUMBER: _ClassVar[int]
    tournament: Tournament
    def __init__(self, tournament: _Optional[_Union[Tournament, _Mapping]] = ...) -> None: ...

class LeaveTournamentRequest(_message.Message):
    __slots__ = ("code", "profile_id")
    CODE_FIELD_NUMBER: _ClassVar[int]
    PROFILE_ID_FIELD_NUMBER: _ClassVar[int]
    code: str
    profile_id: str
    def __init__(self, code: _Optional[str] = ..., profile_id: _Optional[str] = ...) -> None: ...

class LeaveTournamentResponse(_message.Message):
    __slots__ = ("tournament",)
    TOURNAMENT_FIELD_NUMBER: _ClassVar[int]
    tournament: Tournament
    def __init__(self, tournament: _Optional[_Union[Tournament, _Mapping]] = ...) -> None: ...

class StartTournamentRequest(_message.Message):
    __slots__ = ("code",)
    CODE_FIELD_NUMBER: _ClassVar[int]
    code: str
    def __init__(self, code: _Optional[str] = ...) -> None: ...

class StartTournamentResponse(_message.Message):
    __slots__ = ("tournament",)
    TOURNAMENT_FIELD_NUMBER: _ClassVar[int]
    tournament: Tournament
    def __init__(self, tournament: _Optional[_Union[Tournament, _Mapping]] = ...) -> None: ...

class CancelTournamentRequest(_message.Message):
    __slots__ = ("code",)
    CODE_FIELD_NUMBER: _ClassVar[int]
    code: str
    def __init__(self, code: _Optional[str] = ...) -> None: ...

class CancelTournamentResponse(_message.Message):
    __slots__ = ("tournament",)
    TOURNAMENT_FIELD_NUMBER: _ClassVar[int]
    tournament: Tournament
    def __init__(self, tournament: _Optional[_Union[Tournament, _Mapping]] = ...) -> None: ...

class GetTournamentRequest(_message.Message):
    __slots__ = ("code",)
    CODE_FIELD_NUMBER: _ClassVar[int]
    code: str
    def __init__(self, code: _Optional[str] = ...) -> None: ...

class GetTournamentResponse(_message.Message):
    __slots__ = ("tournament",)
    TOURNAMENT_FIELD_NUMBER: _ClassVar[int]
    tournament: Tournament
    def __init__(self, tournament: _Optional[_Union[Tournament, _Mapping]] = ...) -> None: ...

class WatchTournamentRequest(_message.Message):
    __slots__ = ("code",)
    CODE_FIELD_NUMBER: _ClassVar[int]
    code: str
    def __init__(self, code: _Optional[str] = ...) -> None: ...

class WatchTournamentResponse(_message.Message):
    __slots__ = ("tournament", "heartbeat")
    TOURNAMENT_FIELD_NUMBER: _ClassVar[int]
    HEARTBEAT_FIELD_NUMBER: _ClassVar[int]
    tournament: Tournament
    heartbeat: _game_service_pb2.Heartbeat
    def __init__(self, tournament: _Optional[_Union[Tournament, _Mapping]] = ..., heartbeat: _Optional[_Union[_game_service_pb2.Heartbeat, _Mapping]] = ...) -> None: ...

class ListTournamentsRequest(_message.Message):
    __slots__ = ("page_size", "page_token", "unfinished", "yours")
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    UNFINISHED_FIELD_NUMBER: _ClassVar[int]
    YOURS_FIELD_NUMBER: _ClassVar[int]
    page_size: int
    page_token: str
    unfinished: bool
    yours: bool
    def __init__(self, page_size: _Optional[int] = ..., page_token: _Optional[str] = ..., unfinished: _Optional[bool] = ..., yours: _Optional[bool] = ...) -> None: ...

class ListTournamentsResponse(_message.Message):
    __slots__ = ("tournaments", "next_page_token")
    TOURNAMENTS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    tournaments: _containers.RepeatedCompositeFieldContainer[Tournament]
    next_page_token: str
    def __init__(self, tournaments: _Optional[_Iterable[_Union[Tournament, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class ListLiveRoomsRequest(_message.Message):
    __slots__ = ("tournament_code", "page_size")
    TOURNAMENT_CODE_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    tournament_code: str
    page_size: int
    def __init__(self, tournament_code: _Optional[str] = ..., page_size: _Optional[int] = ...) -> None: ...

class ListLiveRoomsResponse(_message.Message):
    __slots__ = ("rooms",)
    ROOMS_FIELD_NUMBER: _ClassVar[int]
    rooms: _containers.RepeatedCompositeFieldContainer[_room_pb2.Room]
    def __init__(self, rooms: _Optional[_Iterable[_Union[_room_pb2.Room, _Mapping]]] = ...) -> None: ...

import datetime

from google.protobuf import timestamp_pb2 as _timestamp_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Seat(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SEAT_UNSPECIFIED: _ClassVar[Seat]
    SEAT_ONE: _ClassVar[Seat]
    SEAT_TWO: _ClassVar[Seat]

class Phase(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    PHASE_UNSPECIFIED: _ClassVar[Phase]
    PHASE_WAITING: _ClassVar[Phase]
    PHASE_CHOOSING: _ClassVar[Phase]
    PHASE_PLAYING: _ClassVar[Phase]
    PHASE_ENDED: _ClassVar[Phase]

class EndReason(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    END_REASON_UNSPECIFIED: _ClassVar[EndReason]
    END_REASON_SOLVED: _ClassVar[EndReason]
    END_REASON_BOTH_SOLVED: _ClassVar[EndReason]
    END_REASON_RESIGNED: _ClassVar[EndReason]
    END_REASON_ABANDONED: _ClassVar[EndReason]
    END_REASON_TURN_LIMIT: _ClassVar[EndReason]
    END_REASON_ABORTED: _ClassVar[EndReason]
    END_REASON_EXPIRED: _ClassVar[EndReason]

class Level(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    LEVEL_UNSPECIFIED: _ClassVar[Level]
    LEVEL_EASY: _ClassVar[Level]
    LEVEL_MEDIUM: _ClassVar[Level]
    LEVEL_HARD: _ClassVar[Level]
    LEVEL_PERFECT: _ClassVar[Level]
SEAT_UNSPECIFIED: Seat
SEAT_ONE: Seat
SEAT_TWO: Seat
PHASE_UNSPECIFIED: Phase
PHASE_WAITING: Phase
PHASE_CHOOSING: Phase
PHASE_PLAYING: Phase
PHASE_ENDED: Phase
END_REASON_UNSPECIFIED: EndReason
END_REASON_SOLVED: EndReason
END_REASON_BOTH_SOLVED: EndReason
END_REASON_RESIGNED: EndReason
END_REASON_ABANDONED: EndReason
END_REASON_TURN_LIMIT: EndReason
END_REASON_ABORTED: EndReason
END_REASON_EXPIRED: EndReason
LEVEL_UNSPECIFIED: Level
LEVEL_EASY: Level
LEVEL_MEDIUM: Level
LEVEL_HARD: Level
LEVEL_PERFECT: Level

class Room(_message.Message):
    __slots__ = ("code", "rules", "phase", "players", "attempts", "turn", "secret_deadline", "outcome", "seq", "now", "your_seat", "your_secret", "rematch_offered_by", "rematch_room_code", "series", "listed", "platform_match", "history", "rated", "invited", "rating_changes", "created_at", "rematch_declined_by", "from_seek", "variant", "tournament_code")
    CODE_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    ATTEMPTS_FIELD_NUMBER: _ClassVar[int]
    TURN_FIELD_NUMBER: _ClassVar[int]
    SECRET_DEADLINE_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    SEQ_FIELD_NUMBER: _ClassVar[int]
    NOW_FIELD_NUMBER: _ClassVar[int]
    YOUR_SEAT_FIELD_NUMBER: _ClassVar[int]
    YOUR_SECRET_FIELD_NUMBER: _ClassVar[int]
    REMATCH_OFFERED_BY_FIELD_NUMBER: _ClassVar[int]
    REMATCH_ROOM_CODE_FIELD_NUMBER: _ClassVar[int]
    SERIES_FIELD_NUMBER: _ClassVar[int]
    LISTED_FIELD_NUMBER: _ClassVar[int]
    PLATFORM_MATCH_FIELD_NUMBER: _ClassVar[int]
    HISTORY_FIELD_NUMBER: _ClassVar[int]
    RATED_FIELD_NUMBER: _ClassVar[int]
    INVITED_FIELD_NUMBER: _ClassVar[int]
    RATING_CHANGES_FIELD_NUMBER: _ClassVar[int]
    CREATED_AT_FIELD_NUMBER: _ClassVar[int]
    REMATCH_DECLINED_BY_FIELD_NUMBER: _ClassVar[int]
    FROM_SEEK_FIELD_NUMBER: _ClassVar[int]
    VARIANT_FIELD_NUMBER: _ClassVar[int]
    TOURNAMENT_CODE_FIELD_NUMBER: _ClassVar[int]
    code: str
    rules: Rules
    phase: Phase
    players: _containers.RepeatedCompositeFieldContainer[Player]
    attempts: _containers.RepeatedCompositeFieldContainer[Attempt]
    turn: Turn
    secret_deadline: _timestamp_pb2.Timestamp
    outcome: Outcome
    seq: int
    now: _timestamp_pb2.Timestamp
    your_seat: Seat
    your_secret: str
    rematch_offered_by: Seat
    rematch_room_code: str
    series: Series
    listed: bool
    platform_match: bool
    history: str
    rated: bool
    invited: Player
    rating_changes: _containers.RepeatedCompositeFieldContainer[RatingChange]
    created_at: _timestamp_pb2.Timestamp
    rematch_declined_by: Seat
    from_seek: bool
    variant: Variant
    tournament_code: str
    def __init__(self, code: _Optional[str] = ..., rules: _Optional[_Union[Rules, _Mapping]] = ..., phase: _Optional[_Union[Phase, str]] = ..., players: _Optional[_Iterable[_Union[Player, _Mapping]]] = ..., attempts: _Optional[_Iterable[_Union[Attempt, _Mapping]]] = ..., turn: _Optional[_Union[Turn, _Mapping]] = ..., secret_deadline: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., outcome: _Optional[_Union[Outcome, _Mapping]] = ..., seq: _Optional[int] = ..., now: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., your_seat: _Optional[_Union[Seat, str]] = ..., your_secret: _Optional[str] = ..., rematch_offered_by: _Optional[_Union[Seat, str]] = ..., rematch_room_code: _Optional[str] = ..., series: _Optional[_Union[Series, _Mapping]] = ..., listed: _Optional[bool] = ..., platform_match: _Optional[bool] = ..., history: _Optional[str] = ..., rated: _Optional[bool] = ..., invited: _Optional[_Union[Player, _Mapping]] = ..., rating_changes: _Optional[_Iterable[_Union[RatingChange, _Mapping]]] = ..., created_at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., rematch_declined_by: _Optional[_Union[Seat, str]] = ..., from_seek: _Optional[bool] = ..., variant: _Optional[_Union[Variant, _Mapping]] = ..., tournament_code: _Optional[str] = ...) -> None: ...

class RatingChange(_message.Message):
    __slots__ = ("seat", "before", "after")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    BEFORE_FIELD_NUMBER: _ClassVar[int]
    AFTER_FIELD_NUMBER: _ClassVar[int]
    seat: Seat
    before: int
    after: int
    def __init__(self, seat: _Optional[_Union[Seat, str]] = ..., before: _Optional[int] = ..., after: _Optional[int] = ...) -> None: ...

class Series(_message.Message):
    __slots__ = ("seat_one_wins", "seat_two_wins", "undecided")
    SEAT_ONE_WINS_FIELD_NUMBER: _ClassVar[int]
    SEAT_TWO_WINS_FIELD_NUMBER: _ClassVar[int]
    UNDECIDED_FIELD_NUMBER: _ClassVar[int]
    seat_one_wins: int
    seat_two_wins: int
    undecided: int
    def __init__(self, seat_one_wins: _Optional[int] = ..., seat_two_wins: _Optional[int] = ..., undecided: _Optional[int] = ...) -> None: ...

class Rules(_message.Message):
    __slots__ = ("turn_seconds", "secret_seconds", "equal_turns")
    TURN_SECONDS_FIELD_NUMBER: _ClassVar[int]
    SECRET_SECONDS_FIELD_NUMBER: _ClassVar[int]
    EQUAL_TURNS_FIELD_NUMBER: _ClassVar[int]
    turn_seconds: int
    secret_seconds: int
    equal_turns: bool
    def __init__(self, turn_seconds: _Optional[int] = ..., secret_seconds: _Optional[int] = ..., equal_turns: _Optional[bool] = ...) -> None: ...

class Variant(_message.Message):
    __slots__ = ("length", "digit_count", "repeats")
    LENGTH_FIELD_NUMBER: _ClassVar[int]
    DIGIT_COUNT_FIELD_NUMBER: _ClassVar[int]
    REPEATS_FIELD_NUMBER: _ClassVar[int]
    length: int
    digit_count: int
    repeats: bool
    def __init__(self, length: _Optional[int] = ..., digit_count: _Optional[int] = ..., repeats: _Optional[bool] = ...) -> None: ...

class Player(_message.Message):
    __slots__ = ("seat", "name", "ready", "connected", "computer", "id", "profile_id", "rating", "bot")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    READY_FIELD_NUMBER: _ClassVar[int]
    CONNECTED_FIELD_NUMBER: _ClassVar[int]
    COMPUTER_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    PROFILE_ID_FIELD_NUMBER: _ClassVar[int]
    RATING_FIELD_NUMBER: _ClassVar[int]
    BOT_FIELD_NUMBER: _ClassVar[int]
    seat: Seat
    name: str
    ready: bool
    connected: bool
    computer: Level
    id: str
    profile_id: str
    rating: int
    bot: bool
    def __init__(self, seat: _Optional[_Union[Seat, str]] = ..., name: _Optional[str] = ..., ready: _Optional[bool] = ..., connected: _Optional[bool] = ..., computer: _Optional[_Union[Level, str]] = ..., id: _Optional[str] = ..., profile_id: _Optional[str] = ..., rating: _Optional[int] = ..., bot: _Optional[bool] = ...) -> None: ...

class Turn(_message.Message):
    __slots__ = ("seat", "number", "deadline")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    DEADLINE_FIELD_NUMBER: _ClassVar[int]
    seat: Seat
    number: int
    deadline: _timestamp_pb2.Timestamp
    def __init__(self, seat: _Optional[_Union[Seat, str]] = ..., number: _Optional[int] = ..., deadline: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ...) -> None: ...

class Attempt(_message.Message):
    __slots__ = ("seat", "turn", "guess", "fijas", "picas")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    TURN_FIELD_NUMBER: _ClassVar[int]
    GUESS_FIELD_NUMBER: _ClassVar[int]
    FIJAS_FIELD_NUMBER: _ClassVar[int]
    PICAS_FIELD_NUMBER: _ClassVar[int]
    seat: Seat
    turn: int
    guess: str
    fijas: int
    picas: int
    def __init__(self, seat: _Optional[_Union[Seat, str]] = ..., turn: _Optional[int] = ..., guess: _Optional[str] = ..., fijas: _Optional[int] = ..., picas: _Optional[int] = ...) -> None: ...

class Outcome(_message.Message):
    __slots__ = ("winner", "reason", "secrets")
    WINNER_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    SECRETS_FIELD_NUMBER: _ClassVar[int]
    winner: Seat
    reason: EndReason
    secrets: _containers.RepeatedCompositeFieldContainer[RevealedSecret]
    def __init__(self, winner: _Optional[_Union[Seat, str]] = ..., reason: _Optional[_Union[EndReason, str]] = ..., secrets: _Optional[_Iterable[_Union[RevealedSecret, _Mapping]]] = ...) -> None: ...

class RevealedSecret(_message.Message):
    __slots__ = ("seat", "secret")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    SECRET_FIELD_NUMBER: _ClassVar[int]
    seat: Seat
    secret: str
    def __init__(self, seat: _Optional[_Union[Seat, str]] = ..., secret: _Optional[str] = ...) -> None: ...

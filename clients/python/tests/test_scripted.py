"""What the real server cannot be made to send, from a scripted one on a real socket."""

import time
from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest
from google.protobuf.duration_pb2 import Duration
from google.rpc.error_details_pb2 import ErrorInfo, RetryInfo
from google.rpc.status_pb2 import Status

from picafija import Event, Reconnecting, RefusedError, Room, Seat, TransientError, Turn
from picafija.v1.game_service_pb2 import (
    CreateRoomRequest,
    EventsRequest,
    EventsResponse,
    FindMatchRequest,
    GetRoomResponse,
)
from picafija.v1.player_service_pb2 import InboxResponse

ADVISED_SECONDS = 0.4  # Longer than the client's own first pause.
UNKNOWN_FIELD = b"\x9a\x06\x00"  # Number 99, empty.


class Refusal:
    """An error as the real server words it, with `wait` seconds as its advice."""

    def __init__(self, code, reason, wait=None, **metadata):
        self.code = code
        self.status = Status(code=code.value[0], message=reason)
        self.status.details.add().Pack(ErrorInfo(reason=reason, metadata=metadata))
        if wait is not None:
            delay = Duration()
            delay.FromMilliseconds(int(wait * 1000))
            self.status.details.add().Pack(RetryInfo(retry_delay=delay))

    def end(self, context):
        details = self.status.SerializeToString()
        context.set_trailing_metadata([("grpc-status-details-bin", details)])
        context.abort(self.code, self.status.message)


SEQ_AHEAD = Refusal(grpc.StatusCode.OUT_OF_RANGE, "SEQ_AHEAD")


class Script(grpc.GenericRpcHandler):
    """Answers each call with the next list of messages and refusals. None in it is UNAVAILABLE."""

    def __init__(self):
        self.answers, self.requests, self.times = [], [], []

    def service(self, _):
        return grpc.unary_stream_rpc_method_handler(self.answer)

    def answer(self, request, context):
        self.requests.append(request)
        self.times.append(time.monotonic())
        for message in self.answers.pop(0):
            if message is None:
                context.abort(grpc.StatusCode.UNAVAILABLE, "Not now.")
            if isinstance(message, Refusal):
                message.end(context)
            yield message if isinstance(message, bytes) else message.SerializeToString()

    def place_asked(self, call_number):
        """Where that call, which must be to Events, asked to start."""
        request = EventsRequest.FromString(self.requests[call_number])
        return request.after_seq if request.HasField("after_seq") else None, request.history


def room_at_turn(number, history):
    turn = Turn(seat=Seat.SEAT_ONE, number=number)
    return Room(your_seat=Seat.SEAT_ONE, turn=turn, seq=3 + 2 * number, history=history)


@pytest.fixture
def script():
    script = Script()
    with ThreadPoolExecutor(2) as threads:
        server = grpc.server(threads, [script])
        script.url = f"http://127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
        server.start()
        yield script
        server.stop(None).wait()


@pytest.mark.parametrize(
    ("token", "call"),
    [
        ("", lambda client: client.create_room()),
        (None, lambda client: client.guess("ROOM", "1234")),
        ("", lambda client: client.join_room("ROOM")),
        ("", lambda client: client.find_match()),
        ("", lambda client: client.update_profile(name="Ana")),
        (None, lambda client: client.guess_puzzle("2026-03-01", "1234")),
        (None, lambda client: client.guess_puzzle("", "1234", 1)),
        (None, lambda client: client.create_token()),
        (None, lambda client: client.delete_profile()),
    ],
)
def test_an_unsafe_call_is_sent_once(script, connect, token, call):
    script.answers = [[None], [b""]]
    with pytest.raises(TransientError, match="Not now"):
        call(connect(script.url, token))
    assert len(script.requests) == 1


@pytest.mark.parametrize(
    "call",
    [
        lambda client: client.guess("ROOM", "1234", 1),
        lambda client: client.guess_puzzle("2026-03-01", "1234", 1),
        lambda client: client.join_room("ROOM"),
        lambda client: client.update_profile(name="Ana"),
        lambda client: client.revoke_tokens(),
    ],
)
def test_a_safe_call_is_sent_again_unchanged(script, connect, call):
    script.answers = [[None], [b""]]
    call(connect(script.url))
    first, second = script.requests
    assert first == second


def test_retries_end(script, connect):
    script.answers = [[None]] * 10
    with pytest.raises(TransientError, match="Not now"):
        connect(script.url, retry_for=0.3).get_room("ROOM")
    assert len(script.requests) <= 4


def test_unknown_kinds_are_passed_over_and_their_seq_is_kept(script, connect):
    newer = Event.FromString(Event(seq=7).SerializeToString() + UNKNOWN_FIELD)
    script.answers = [
        [UNKNOWN_FIELD, b"", EventsResponse(event=newer).SerializeToString(), None],
        [],
    ]
    event, notice = connect(script.url).events("ROOM")
    assert (event.seq, event.WhichOneof("kind")) == (7, None)
    assert isinstance(notice, Reconnecting)
    assert EventsRequest.FromString(script.requests[1]).after_seq == 7


@pytest.mark.parametrize(
    ("method", "request_type"),
    [("create_room", CreateRoomRequest), ("find_match", FindMatchRequest)],
)
def test_each_call_has_its_own_request_id_and_keeps_it(script, connect, method, request_type):
    script.answers = [[None], [b""]] * 3
    call = getattr(connect(script.url), method)
    call()
    call()
    call(request_id="mine")
    ids = [request_type.FromString(request).request_id for request in script.requests]
    first, second = ids[0], ids[2]
    assert ids == [first, first, second, second, "mine", "mine"]
    assert len({first, second, ""}) == 3


@pytest.mark.parametrize(
    ("code", "reason", "turn"),
    [
        (grpc.StatusCode.UNAVAILABLE, "ROOM_TOO_NEW", 1),
        (grpc.StatusCode.RESOURCE_EXHAUSTED, "SERVER_FULL", 0),
    ],
)
def test_a_call_waits_as_long_as_it_is_advised(script, connect, code, reason, turn):
    script.answers = [[Refusal(code, reason, ADVISED_SECONDS)], [b""]]
    connect(script.url).guess("ROOM", "1234", turn)
    assert script.times[1] - script.times[0] >= ADVISED_SECONDS


def test_advice_beyond_the_patience_fails_at_once_with_its_details(script, connect):
    code = grpc.StatusCode.RESOURCE_EXHAUSTED
    script.answers = [[Refusal(code, "RATE_LIMITED", 61.5, resume_cursor="here")], [b""]]
    with pytest.raises(RefusedError) as refusal:
        connect(script.url).get_room("ROOM")
    assert refusal.value.retry_after == 61.5
    assert refusal.value.metadata == {"resume_cursor": "here"}


def test_a_stream_waits_out_a_limit(script, connect):
    full = Refusal(grpc.StatusCode.RESOURCE_EXHAUSTED, "TOO_MANY_STREAMS", ADVISED_SECONDS)
    script.answers = [[full], [EventsResponse(event=Event(seq=5))]]
    notice, event = connect(script.url).events("ROOM", after_seq=4, history="old")
    assert (notice.error.reason, event.seq) == ("TOO_MANY_STREAMS", 5)
    assert script.place_asked(1) == (4, "old")
    assert script.times[1] - script.times[0] >= ADVISED_SECONDS


def test_turns_come_again_when_the_server_goes_back(script, connect):
    rooms = [room_at_turn(3, "first"), room_at_turn(2, "second"), room_at_turn(2, "third")]
    script.answers = [
        [EventsResponse(snapshot=rooms[0]), None],
        [GetRoomResponse(room=rooms[0])],
        [SEQ_AHEAD],  # The reopened stream is refused.
        [EventsResponse(snapshot=rooms[1]), SEQ_AHEAD],  # The open stream is ended.
        [GetRoomResponse(room=rooms[1])],
        [EventsResponse(snapshot=rooms[2])],
        [GetRoomResponse(room=rooms[2])],
    ]
    assert list(connect(script.url).turns("ROOM")) == rooms
    assert [script.place_asked(call) for call in (2, 3, 5)] == [(9, "first"), *[(None, "")] * 2]


def test_a_callers_history_leads_to_a_snapshot_on_the_first_open(script, connect):
    script.answers = [[SEQ_AHEAD], [EventsResponse(snapshot=room_at_turn(1, "new"))]]
    _, room = connect(script.url).events("ROOM", after_seq=9, history="old")
    assert room == room_at_turn(1, "new")
    assert script.place_asked(0) == (9, "old")


def test_a_stream_from_a_bare_seq_learns_the_history(script, connect):
    script.answers = [
        [GetRoomResponse(room=room_at_turn(1, "old"))],
        [EventsResponse(event=Event(seq=5)), None],
        [],
    ]
    list(connect(script.url).events("ROOM", after_seq=4))
    assert script.place_asked(2) == (5, "old")


def test_a_made_up_seq_is_an_error_even_if_the_history_cannot_be_learned(script, connect):
    script.answers = [[None], [SEQ_AHEAD]]
    with pytest.raises(RefusedError, match="SEQ_AHEAD"):
        next(connect(script.url).events("ROOM", after_seq=99))


def test_an_inbox_passes_over_unknown_kinds_and_outlasts_an_end(script, connect):
    first, second = (InboxResponse(room=Room(code=code)) for code in "AB")
    script.answers = [[UNKNOWN_FIELD, first], [second]]
    inbox = connect(script.url).inbox()
    assert next(inbox).code == "A"
    assert isinstance(next(inbox), Reconnecting)
    assert next(inbox).code == "B"

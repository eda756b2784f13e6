"""What the real server cannot be made to send, from a scripted one on a real socket."""

from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest

from picafija import Event, Reconnecting, TransientError
from picafija.v1.game_service_pb2 import EventsRequest, EventsResponse

UNKNOWN_FIELD = b"\x9a\x06\x00"  # Number 99, empty.


class Script(grpc.GenericRpcHandler):
    """Answers each call with the next list of messages. None in it is UNAVAILABLE."""

    def __init__(self):
        self.answers, self.requests = [], []

    def service(self, _):
        return grpc.unary_stream_rpc_method_handler(self.answer)

    def answer(self, request, context):
        self.requests.append(request)
        for message in self.answers.pop(0):
            if message is None:
                context.abort(grpc.StatusCode.UNAVAILABLE, "Not now.")
            yield message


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
        (None, lambda client: client.create_room()),
        (None, lambda client: client.guess("ROOM", "1234")),
        ("", lambda client: client.join_room("ROOM")),
        ("", lambda client: client.find_match()),
    ],
)
def test_an_unsafe_call_is_sent_once(script, connect, token, call):
    script.answers = [[None], [b""]]
    with pytest.raises(TransientError, match="Not now"):
        call(connect(script.url, token))
    assert len(script.requests) == 1


@pytest.mark.parametrize(
    "call",
    [lambda client: client.guess("ROOM", "1234", 1), lambda client: client.join_room("ROOM")],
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

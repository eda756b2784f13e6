import json
import time

import grpc
import jwt
import pytest
import trustme
from cryptography.hazmat.primitives.asymmetric import ec

from picafija import (
    Client,
    EndReason,
    Event,
    Level,
    Phase,
    Reconnecting,
    RefusedError,
    Rules,
    Seat,
    TransientError,
)


def test_a_quick_match_its_review_and_its_rematch(server, connect):
    one, two = connect(server.start()), connect(server.url)
    code = one.find_match(player_name="Ana", rules=Rules(turn_seconds=90)).code
    assert two.find_match(rules=Rules(turn_seconds=90)).players[0].name == "Ana"
    one.submit_secret(code, "1234")
    assert two.submit_secret(code, "5678").phase == Phase.PHASE_PLAYING
    attempt = one.guess(code, "5687")
    assert (attempt.fijas, attempt.picas) == (2, 2)
    assert two.resign(code).outcome.reason == EndReason.END_REASON_RESIGNED
    assert [reviewed.attempt for reviewed in one.review_match(code)] == [attempt]
    assert one.rematch(code) is None
    rematch = two.rematch(code)
    page = one.list_my_rooms(page_size=1)
    rest = one.list_my_rooms(page_token=page.next_page_token)
    assert [room.code for room in (*page.rooms, *rest.rooms)] == [rematch, code]


def test_a_minted_token_is_kept_and_returns_to_its_seat(server, connect):
    code = connect(server.start()).create_room().code
    guest = connect(server.url, "")
    assert guest.get_room(code).your_seat == Seat.SEAT_UNSPECIFIED
    guest.join_room(code)
    assert connect(f"{server.url}/\n", f"{guest.token}\n").get_room(code).your_seat == Seat.SEAT_TWO


def test_a_refusal_carries_its_reason_field_and_language(server, connect):
    client = connect(server.start(), language="es")
    code = client.create_room().code
    with pytest.raises(RefusedError, match=r"dígito|cifra") as refusal:
        client.submit_secret(code, "1123")
    assert refusal.value.code == grpc.StatusCode.INVALID_ARGUMENT
    assert (refusal.value.reason, refusal.value.field) == ("CODE_REPEATED_DIGIT", "secret")
    with pytest.raises(RefusedError) as refusal:
        next(client.events(code, after_seq=99))
    assert refusal.value.reason == "SEQ_AHEAD"


def test_tls_needs_a_trusted_certificate(server, connect, tmp_path):
    authority, pem = trustme.CA(), tmp_path / "server.pem"
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
    url = server.start("--tls-cert", pem, "--tls-key", pem)
    client = connect(url, root_certificates=authority.cert_pem.bytes())
    assert client.create_room(computer=Level.LEVEL_EASY).phase == Phase.PHASE_CHOOSING
    with pytest.raises(TransientError, match="CERTIFICATE_VERIFY_FAILED"):
        connect(url, retry_for=0).create_room()


SIGNING_KEY = ec.generate_private_key(ec.SECP256R1())


def signed(lifetime):
    claims = {"iss": "id", "aud": "game", "sub": "ana", "exp": int(time.time()) + lifetime}
    return jwt.encode(claims, SIGNING_KEY, "ES256", {"kid": "k"})


@pytest.fixture
def accounts(tmp_path):
    """The flags of a server that takes those JWTs, and no guests."""
    jwks = tmp_path / "jwks.json"
    jwk = jwt.algorithms.ECAlgorithm.to_jwk(SIGNING_KEY.public_key(), as_dict=True)
    jwks.write_text(json.dumps({"keys": [{**jwk, "kid": "k"}]}))
    return ["--jwks", jwks, "--jwt-issuer", "id", "--jwt-audience", "game", "--no-guests"]


def test_a_refreshed_jwt_keeps_its_seat(server, connect, accounts):
    server.start(*accounts)
    client = connect(server.url, signed(600))
    room = client.create_room()
    assert room.players[0].id == "ana"
    client.token = signed(-600)
    with pytest.raises(RefusedError) as refusal:
        client.submit_secret(room.code, "1234")
    assert refusal.value.reason == "TOKEN_EXPIRED"
    client.token = signed(1200)
    assert client.submit_secret(room.code, "1234").your_secret == "1234"


def test_a_stream_reconnects_with_the_current_jwt(server, connect, accounts):
    client = connect(server.start(*accounts), signed(600))
    code = client.create_room().code
    updates = client.events(code)
    next(updates)

    # A JWT that is renewed during the outage is in time.
    client.token = signed(-600)
    server.kill()
    next(update for update in updates if isinstance(update, Reconnecting))
    client.token = signed(600)
    server.start(*accounts)
    client.submit_secret(code, "1234")
    assert next(update for update in updates if isinstance(update, Event)).seq == 2

    # One that is not renewed ends the stream.
    client.token = signed(-600)
    server.kill()
    server.start(*accounts)
    with pytest.raises(RefusedError) as refusal:
        list(updates)
    assert refusal.value.reason == "TOKEN_EXPIRED"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"url": "ftp://127.0.0.1:1"}, "URL must be"),
        ({"token": "two\nlines"}, "printable ASCII"),
        ({"root_certificates": b"pem"}, "needs an https"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    with pytest.raises(ValueError, match=cause):
        Client(**options)

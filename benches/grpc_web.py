"""Just enough protobuf and grpc-web to make the few calls that the benchmark times itself."""

import http.client
import statistics
import time
from contextlib import closing


def text_field(number: int, text: str) -> bytes:
    """A string field, of under 128 bytes."""
    return bytes([number << 3 | 2, len(text)]) + text.encode()


def number_field(number: int, value: int) -> bytes:
    """An integer field, under 128."""
    return bytes([number << 3, value])


def connect(url: str) -> http.client.HTTPConnection:
    return http.client.HTTPConnection(url.removeprefix("http://"))


def send(
    connection: http.client.HTTPConnection, method: str, message: bytes, token: str = ""
) -> http.client.HTTPResponse:
    """Begins a call of `Service/Method`, and fails if it is refused."""
    headers = {"content-type": "application/grpc-web"}
    if token:
        headers["authorization"] = f"Bearer {token}"
    frame = len(message).to_bytes(5) + message
    connection.request("POST", f"/picafija.v1.{method}", frame, headers)
    response = connection.getresponse()
    if refusal := response.getheader("grpc-message"):
        raise SystemExit(f"{method}: {refusal}")
    return response


def median_ms(url: str, method: str, message: bytes, expected: bytes, token: str = "") -> float:
    """The median time of a call, whose answer must hold the `expected` bytes."""
    times = []
    with closing(connect(url)) as connection:
        for _ in range(51):
            # Lists are made to rest between turns, and that is not what is being timed.
            time.sleep(0.01)
            began = time.perf_counter()
            answer = send(connection, method, message, token).read()
            times.append(time.perf_counter() - began)
            if expected not in answer:
                raise SystemExit(f"{method} did not answer with {expected!r}")
    return statistics.median(times) * 1000

"""What every client has: an address, a token, and its patience."""

import re
import secrets
from abc import ABC, abstractmethod
from functools import partial
from typing import Any, Generic, TypeVar

import grpc

from ._errors import PicafijaError
from ._retry import Backoff, call_may_retry
from ._rpc import Call
from ._server_url import USUAL_SERVER, parse_server_url

T = TypeVar("T")
Channel = TypeVar("Channel")
Options = list[tuple[str, int]]


class Connection(ABC, Generic[Channel]):
    def __init__(
        self,
        url: str = USUAL_SERVER,
        token: str | None = None,
        *,
        root_certificates: bytes | None = None,
        language: str | None = None,
        timeout: float = 10,
        retry_for: float = 60,
        silence: float = 25,
    ) -> None:
        """Connects on first use. Times are in seconds.

        Args:
            url: `HOST:PORT`, `http://HOST:PORT`, or `https://` for TLS. Empty for the default.
            token: A guest's token, a JWT, a seat's token or a platform's key. By default a new
                guest's. Empty for a spectator.
            root_certificates: The PEM certificates to trust, in place of the usual ones.
            language: The language of error messages, such as `es`.
            timeout: One try of a call that takes longer is taken for lost.
            retry_for: How long a call keeps trying. It fails at once if advised to wait longer.
            silence: A stream that is quiet for longer is reopened. Heartbeats come every 15 s.
        """
        self.token = secrets.token_urlsafe(32) if token is None else token
        self._language = language
        self._timeout = timeout
        self._retry_for = retry_for
        self._silence = silence
        options = [
            # By default gRPC waits up to two minutes to reconnect, and shares that wait.
            ("grpc.initial_reconnect_backoff_ms", 100),
            ("grpc.max_reconnect_backoff_ms", 2_000),
            ("grpc.use_local_subchannel_pool", 1),
            # Pings find a dead connection, on which a reopened stream would be silent too.
            ("grpc.keepalive_time_ms", int(silence * 1000)),
            ("grpc.keepalive_timeout_ms", int(timeout * 1000)),
            ("grpc.http2.ping_timeout_ms", int(timeout * 1000)),
            ("grpc.http2.max_pings_without_data", 0),
        ]
        self._channel = self._open(*_address(url, root_certificates), options)

    @abstractmethod
    def _open(
        self, target: str, tls: grpc.ChannelCredentials | None, options: Options
    ) -> Channel: ...

    @property
    def token(self) -> str:
        """Keep it, privately, to return to the same seats. Set it when a JWT is refreshed."""
        return self._token

    @token.setter
    def token(self, token: str) -> None:
        if not re.fullmatch("[!-~]*", token := token.strip()):
            raise ValueError("A token has only printable ASCII characters, and no spaces.")
        self._token = token

    def _metadata(self) -> tuple[tuple[str, str], ...]:
        headers = {
            "authorization": self.token and f"Bearer {self.token}",
            "accept-language": self._language,
        }
        return tuple((name, value) for name, value in headers.items() if value)

    def _backoff(self, call: Call[Any, T]) -> Backoff:
        safe = call.repeatable and (bool(self.token) or not call.mints_token)
        return Backoff(partial(call_may_retry, safe_to_repeat=safe), self._retry_for)

    def _is_renewed(self, sent_token: str, error: PicafijaError) -> bool:
        """Whether a stream ended because its token expired, and there is a newer one to send."""
        return error.reason == "TOKEN_EXPIRED" and self.token != sent_token

    def _answer(self, call: Call[Any, T], data: bytes) -> T:
        response = call.response.FromString(data)
        if call.mints_token and not self.token:
            self.token = response.token
        return call.answer(response)


def _address(url: str, roots: bytes | None) -> tuple[str, grpc.ChannelCredentials | None]:
    scheme, target = parse_server_url(url)
    secure = scheme == "https"
    if roots is not None and not secure:
        raise ValueError("root_certificates needs an https:// URL.")
    return target, grpc.ssl_channel_credentials(roots) if secure else None

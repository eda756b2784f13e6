"""Reading a server's URL as a person might give it."""

import re
from typing import NamedTuple
from urllib.parse import urlsplit

USUAL_SERVER = "http://127.0.0.1:50051"
"""Where a server listens when it is given no flags."""

_USUAL_PORTS = {"http": 80, "https": 443}
_HOST_AND_PORT = re.compile(r"(\[[^\]]+\]|[\w.-]+)(:\d+)?")
_INVALID = "The server's URL must be HOST:PORT, http://HOST:PORT or https://HOST:PORT."


class ServerUrl(NamedTuple):
    scheme: str
    """`http` or `https`."""
    address: str
    """`HOST:PORT`."""


def parse_server_url(text: str) -> ServerUrl:
    """Raises ValueError unless the text is empty or names a server."""
    url = text.strip() or USUAL_SERVER
    has_scheme = "://" in url
    try:
        parts = urlsplit(url if has_scheme else f"http://{url}")
        port = parts.port
    except ValueError:
        raise ValueError(_INVALID) from None
    # `urlsplit` drops a line break from the middle of a URL.
    is_one_line = len(url.splitlines()) == 1
    is_http = parts.scheme in _USUAL_PORTS
    if not (is_one_line and is_http and _HOST_AND_PORT.fullmatch(parts.netloc)) or port == 0:
        raise ValueError(_INVALID)
    if port:
        return ServerUrl(parts.scheme, parts.netloc)
    # With neither a scheme nor a port, only a name can be meant. `50051` and `http//…` are slips.
    if not has_scheme and (url.isdigit() or parts.path.strip("/")):
        raise ValueError(_INVALID)
    return ServerUrl(parts.scheme, f"{parts.netloc}:{_USUAL_PORTS[parts.scheme]}")

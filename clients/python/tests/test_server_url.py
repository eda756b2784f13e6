import json
from pathlib import Path

import pytest

from picafija._server_url import parse_server_url

TABLE = (Path(__file__).parents[2] / "server-urls.txt").read_text()
ROWS = [line.rsplit(maxsplit=1) for line in TABLE.splitlines() if line.startswith('"')]
assert ROWS


@pytest.mark.parametrize(("quoted", "meaning"), ROWS)
def test_a_url_means_what_it_does_to_every_client(quoted, meaning):
    text = json.loads(quoted)
    if meaning == "refused":
        with pytest.raises(ValueError, match="URL must be"):
            parse_server_url(text)
    else:
        assert "://".join(parse_server_url(text)) == meaning


def test_a_name_alone_means_port_80_as_in_the_first_release():
    assert parse_server_url("game.example") == ("http", "game.example:80")

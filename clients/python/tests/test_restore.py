"""A server that goes back to a backup in the middle of a match."""

import os
import subprocess


def test_a_match_goes_on_from_a_backup(server, connect, tmp_path):
    one, two = connect(server.start()), connect(server.url)
    code = one.create_room().code
    two.join_room(code)
    one.submit_secret(code, "1234")
    two.submit_secret(code, "5678")
    turns = one.turns(code)
    assert next(turns).turn.number == 1

    copy = tmp_path / "copy.db"
    backup = [os.environ["PICAFIJA_BINARY"], "backup", "--database", server.database, copy]
    subprocess.run(backup, check=True)
    one.guess(code, "9012", 1)
    two.guess(code, "9012", 1)
    undone = next(turns)
    assert undone.turn.number == 2

    server.kill()
    server.database = copy
    server.start()
    room = next(turns)
    assert (room.turn.number, len(room.attempts)) == (1, 0)
    one.guess(code, "5678", 1)
    assert list(turns) == []
    assert one.get_room(code).outcome.winner == room.your_seat
    assert room.history != undone.history

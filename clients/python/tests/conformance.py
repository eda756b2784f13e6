"""The scenario that every language's client plays: `conformance URL [ROOM]`."""

import sys

from picafija import Client, Event, RefusedError, Seat

with Client(sys.argv[1]) as client:
    room = client.join_room(sys.argv[2]) if sys.argv[2:] else client.create_room()
    print("room", room.code, flush=True)
    try:
        client.submit_secret(room.code, "1123")
    except RefusedError as error:
        print("refused", error.reason, flush=True)
    client.submit_secret(room.code, "1234" if room.your_seat == Seat.SEAT_ONE else "5678")

    for event in client.events(room.code, after_seq=0):
        if not isinstance(event, Event):
            continue
        print("event", event.seq, flush=True)
        for turn in (event.match_started.turn, event.guess_scored.next_turn):
            if turn.seat == room.your_seat:
                client.guess(room.code, input().strip(), turn.number)
        if event.HasField("match_ended"):
            print("winner", event.match_ended.outcome.winner, flush=True)

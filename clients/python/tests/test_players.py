"""Profiles, tokens, challenges, the inbox, seeks and the operator's calls."""

import asyncio
import signal

import pytest

from picafija import (
    AsyncClient,
    Client,
    EndReason,
    InboxSnapshot,
    Level,
    Phase,
    PlatformPlayer,
    Reconnecting,
    RefusedError,
    Room,
    Rules,
    Seat,
    Waiting,
)

KEY = "0123456789abcdef" * 4


def until(kind, updates, wanted=lambda _: True):
    return next(update for update in updates if isinstance(update, kind) and wanted(update))


def reason_of(call, *args, **options):
    with pytest.raises(RefusedError) as refusal:
        call(*args, **options)
    return refusal.value.reason


def test_a_profile_follows_its_tokens_until_it_is_deleted(server, connect):
    ana = connect(server.start(), "")
    profile = ana.update_profile(name="Ana", takes_challenges=False)
    assert (profile.name, profile.takes_challenges) == ("Ana", False)
    assert ana.update_profile(takes_challenges=True).name == "Ana"

    phone = connect(server.url, ana.create_token())
    assert phone.get_profile().profile_id == profile.profile_id
    ana.revoke_tokens()
    assert reason_of(phone.get_profile) == "TOKEN_INVALID"

    spectator = connect(server.url, "")
    assert spectator.get_profile(profile.profile_id).name == "Ana"
    assert list(spectator.get_leaderboard(bots=True).profiles) == []
    assert reason_of(spectator.get_leaderboard, page_token="?") == "FIELD_INVALID"
    ana.delete_profile()
    assert reason_of(spectator.get_profile, profile.profile_id) == "PROFILE_NOT_FOUND"


def test_an_operator_creates_bans_and_erases_a_player(server, connect):
    platform = connect(server.start("--platform-key", KEY), KEY, kind="Platform")
    created = platform.create_player("pupil-1", name="Ana", bot=True)
    profile_id = created.profile.profile_id
    ana = connect(server.url, created.token)
    assert (ana.get_profile().name, ana.get_profile().bot) == ("Ana", True)

    assert platform.ban_player(profile_id).banned
    assert reason_of(ana.create_room) == "BANNED"
    assert not platform.ban_player(profile_id, lift=True).banned
    assert ana.create_room(computer=Level.LEVEL_EASY, rated=True).rated
    players = [PlatformPlayer(id="pupil-1"), PlatformPlayer(id="pupil-2")]
    assert platform.create_match("final", players, rated=True).room.rated

    platform.erase_player(profile_id)
    assert reason_of(connect(server.url).get_profile, profile_id) == "PROFILE_NOT_FOUND"


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGTERM])
def test_an_inbox_brings_challenges_across_a_restart(server, connect, stop):
    ana, beto = connect(server.start()), connect(server.url)
    profile_id = beto.get_profile().profile_id
    inbox = beto.inbox()
    assert list(until(InboxSnapshot, inbox).rooms) == []
    code = ana.create_room(opponent=profile_id).code
    challenge = until(Room, inbox)
    assert (challenge.code, challenge.invited.profile_id) == (code, profile_id)

    server.process.send_signal(stop)
    server.process.communicate()
    until(Reconnecting, inbox)
    server.start()
    assert [room.code for room in until(InboxSnapshot, inbox).rooms] == [code]
    assert [room.code for room in beto.list_my_rooms(unfinished=True).rooms] == [code]
    beto.resign(code)
    assert until(Room, inbox).outcome.reason == EndReason.END_REASON_ABORTED


def test_a_rematch_can_be_declined(server, connect):
    ana, beto = connect(server.start()), connect(server.url)
    code = ana.create_room().code
    beto.join_room(code)
    ana.resign(code)
    ana.rematch(code)
    assert beto.rematch(code, decline=True) is None
    assert ana.get_room(code).rematch_declined_by == Seat.SEAT_TWO


def test_a_seek_goes_on_across_a_restart(server, connect):
    ana, beto = connect(server.start()), connect(server.url)
    search = ana.seek(rated=True, player_name="Ana")
    until(Waiting, search)
    server.kill()
    until(Reconnecting, search)
    server.start()
    until(Waiting, search)
    found = until(Room, beto.seek(rated=True))
    assert (found.phase, found.rated, found.players[0].name) == (Phase.PHASE_CHOOSING, True, "Ana")
    assert until(Room, search).code == found.code
    assert list(search) == []


def test_a_seek_finds_the_match_that_was_made_during_its_break(server, connect):
    ana, beto = connect(server.start()), connect(server.url)

    def pair():
        search = ana.seek()
        until(Waiting, search)
        return until(Room, beto.seek()).code

    earlier = pair()
    search = ana.seek()
    until(Waiting, search)
    server.kill()
    until(Reconnecting, search)
    server.start()
    # The broken search is not being read, so to it these were made during the break.
    missed = pair()
    ana.join_room(beto.create_room(opponent=ana.get_profile().profile_id).code)
    assert until(Room, search).code == missed != earlier


def test_a_seek_ends_when_it_is_closed_or_cancelled(server):
    async def seek_and_cancel(seekers_become):
        async with AsyncClient(server.url) as client:
            search = client.seek()
            await anext(search)
            reading = asyncio.ensure_future(anext(search))
            await asyncio.to_thread(seekers_become, 2)
            reading.cancel()
            await asyncio.to_thread(seekers_become, 1)
            assert reading.cancelled()

    with Client(server.start()) as onlooker, Client(server.url) as ana:
        counts = onlooker.seek(rules=Rules(turn_seconds=7))

        def seekers_become(count):
            until(Waiting, counts, lambda waiting: waiting.seekers == count)

        seekers_become(1)
        search = ana.seek()
        next(search)
        seekers_become(2)
        search.close()
        seekers_become(1)
        asyncio.run(seek_and_cancel(seekers_become))

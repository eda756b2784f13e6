# shellcheck shell=bash
# The tournaments that tests/released/record makes. Each step works on $tournament, a request that
# names it, and on its two players, $one and $two.

# open_tournament TOKEN FIELDS: creates one whose clocks outlast the recording, and has two guests join.
open_tournament() {
  local rules='"rules": {"turnSeconds": 1800, "secretSeconds": 1800}'
  organiser=$1 one=$(new_guest Olga) two=$(new_guest Pablo)
  tournament=$(call "$organiser" CreateTournament "{$rules, $2}" | jq -c '.tournament | {code}')
  call "$one" JoinTournament "$tournament" >/dev/null
  call "$two" JoinTournament "$tournament" >/dev/null
}

# organise METHOD
organise() { call "$organiser" "$1" "$tournament" >/dev/null; }

# await_tournament CONDITION: waits until jq finds the condition true of the tournament, as $one sees it.
await_tournament() { await ".tournament | $1" "$one" GetTournament "$tournament"; }

# await_pairing FINISHED: waits for the match that follows so many finished ones, and makes it the room.
await_pairing() {
  await_tournament "(.finishedMatches // 0) == $1 and .yourRoomCodes"
  # shellcheck disable=SC2034 # The steps in rooms.sh read it.
  room=$(call "$one" GetTournament "$tournament" | jq -r '.tournament.yourRoomCodes[0]')
  sort_seats
}

# Has an arena's players be online for just long enough to be paired once, and one of them resign.
play_once_in_arena() {
  local token watchers=()
  for token in "$one" "$two"; do
    grpcurl -plaintext -H "authorization: Bearer $token" -d "$tournament" -max-time 60 \
      "${address:?}" picafija.v1.TournamentService/WatchTournament >/dev/null &
    watchers+=($!)
  done
  organise StartTournament
  await_pairing 0
  kill "${watchers[@]}"
  await '.profile.online | not' "$one" GetProfile '{}'
  act "$two" Resign
  await_tournament '.finishedMatches == 1'
}

note_tournament() {
  note_call "$one" GetTournament "$tournament"
  note_call "$organiser" GetTournament "$tournament"
}

make_tournaments() {
  local round_robin='"format": "TOURNAMENT_FORMAT_ROUND_ROBIN"' arena='"format": "TOURNAMENT_FORMAT_ARENA"'
  local request

  open_tournament "$(new_guest Quique)" "$round_robin, \"name\": \"Ended\", \"listed\": true,
    \"variant\": {\"length\": 3}, \"requestId\": \"only-once\""
  organise StartTournament
  await_pairing 0
  act "$two" Resign
  await_tournament '.phase == "TOURNAMENT_PHASE_ENDED"'
  call "$two" DeleteProfile '{}' >/dev/null
  note_room "a round robin's, lost by a player who was then erased"
  note_tournament
  note_call "$organiser" CreateTournament "{$round_robin, \"requestId\": \"only-once\"}"

  open_tournament "$PLATFORM_KEY" "$round_robin, \"name\": \"Running\", \"listed\": true,
    \"rated\": true, \"matchesPerPair\": 2"
  organise StartTournament
  await_pairing 0
  act "$two" Resign
  await_pairing 1
  submit_secrets
  note_room "a running round robin's last"
  note_tournament
  note_call "" ListLiveRooms "$(jq -c '{tournamentCode: .code}' <<<"$tournament")"

  open_tournament "$(new_guest Rosa)" "$arena, \"name\": \"Ended arena\", \"durationSeconds\": 10"
  play_once_in_arena
  await_tournament '.phase == "TOURNAMENT_PHASE_ENDED"'
  note_tournament

  open_tournament "$PLATFORM_KEY" "$arena, \"name\": \"Running arena\", \"durationSeconds\": 86400"
  play_once_in_arena
  note_tournament

  open_tournament "$(new_guest Sara)" "$arena, \"name\": \"Cancelled\", \"listed\": true"
  request=$(jq -c --argjson player "$(naming "$two")" '. + $player' <<<"$tournament")
  call "$organiser" LeaveTournament "$request" >/dev/null
  organise CancelTournament
  note_tournament
  note_call "$one" ListTournaments '{"yours": true}'

  open_tournament "$(new_guest Tomás)" "$round_robin, \"startsAt\": \"${TODAY}T23:00:00Z\""
  call "$two" LeaveTournament "$tournament" >/dev/null
  # With one player, it is cancelled when it should start.
  note_same_day_call "$one" GetTournament "$tournament"

  note_pages "" ListTournaments '{"pageSize": 2}'
}

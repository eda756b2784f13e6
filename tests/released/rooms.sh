# shellcheck shell=bash
# The rooms that tests/released/record makes, one of each kind.
# Each step works on $room, whose seats have the tokens $one and $two. Seat one's secret is always
# 1234, and seat two's 5678.

new_token() { openssl rand -hex 16; }

# open_room [REQUEST [TOKEN]]
open_room() {
  one=${2:-$(new_token)} two=
  room=$(call "$one" CreateRoom "${1:-"{}"}" | jq -r .room.code)
}

# open_platform_match REQUEST
open_platform_match() {
  local created
  created=$(call "$PLATFORM_KEY" CreateMatch "$1")
  read -r room one two < <(jq -r '[.room.code, .seats[].token] | @tsv' <<<"$created")
}

# act TOKEN METHOD [FIELDS]: makes a call about the room.
act() { call "$1" "$2" "{\"roomCode\": \"$room\"${3:+, $3}}" >/dev/null; }

# join_room [NAME [TOKEN]]
join_room() {
  two=${2:-$(new_token)}
  act "$two" JoinRoom "\"playerName\": \"${1:-Beto}\""
}

secret() { act "$1" SubmitSecret "\"secret\": \"$2\""; }

guess() { act "$1" Guess "\"guess\": \"$2\""; }

submit_secrets() {
  secret "$one" 1234
  secret "$two" 5678
}

# start_match [RULES]
start_match() {
  open_room "{\"playerName\": \"Ana\", \"rules\": ${1:-"{}"}}"
  join_room
  submit_secrets
}

await_end() { act "" Events; }

# await_room CONDITION: waits until jq finds the condition true of the room.
await_room() { await ".room | $1" "" GetRoom "{\"roomCode\": \"$room\"}"; }

# sort_seats: swaps $one and $two, if the server has seated them the other way round.
sort_seats() {
  local seat
  seat=$(call "$one" GetRoom "{\"roomCode\": \"$room\"}" | jq -r .room.yourSeat)
  [[ $seat == SEAT_ONE ]] || read -r one two <<<"$two $one"
}

# seek_each_other REQUEST: has two new guests meet through Seek.
seek_each_other() {
  one=$(new_token) two=$(new_token)
  call "$one" Seek "$1" >/dev/null &
  room=$(call "$two" Seek "$1" | jq -r '.room.code // empty')
  wait $!
  sort_seats
}

# Both ask for a rematch, which becomes the room, with the seats swapped.
agree_on_rematch() {
  local next
  act "$one" Rematch
  next=$(call "$two" Rematch "{\"roomCode\": \"$room\"}" | jq -r .roomCode)
  note_room "$1"
  read -r room one two <<<"$next $two $one"
}

make_rooms_to_delete() {
  start_match
  act "$one" Resign
  open_platform_match '{"externalId": "deleted", "players": [{"id": "ana"}, {"id": "beto"}]}'
  act "$two" Resign
}

make_expired_room() {
  open_room
  await_end
  note_room "expired"
}

make_ended_rooms() {
  open_room '{"playerName": "Begoña 李 🎲"}'
  join_room "Íñigo" "$(account_token iñigo)"
  submit_secrets
  guess "$one" 8765
  guess "$two" 1243
  guess "$one" 5678
  note_room "solved, with names that are not ASCII"

  start_match '{"equalTurns": true}'
  guess "$one" 5678
  guess "$two" 1234
  note_room "both solved"

  start_match
  act "$one" Resign
  note_room "resigned"

  open_room
  secret "$one" 1234
  act "$one" Resign
  note_room "aborted by its creator"

  open_room '{"rules": {"secretSeconds": 1}}'
  secret "$one" 1234
  join_room
  await_end
  note_room "abandoned before the start"

  start_match '{"turnSeconds": 1}'
  await_end
  note_room "abandoned during play"

  start_match
  for _ in {1..100}; do
    guess "$one" 9012
    guess "$two" 9012
  done
  note_room "turn limit"

  open_platform_match '{"externalId": "final-año", "metadata": {"torneo": "Bogotá", "round": "3"},
    "players": [{"id": "ana", "name": "Ana"}, {"id": "beto", "name": "Beto"}]}'
  submit_secrets
  guess "$one" 5678
  note_room "a platform's, solved"

  open_platform_match '{"externalId": "called-off", "players": [{}, {}]}'
  act "$PLATFORM_KEY" AbortMatch
  note_room "a platform's, aborted"

  open_room '{"variant": {"length": 5, "digitCount": 6, "repeats": true}}'
  join_room
  secret "$one" 11226
  secret "$two" 65566
  guess "$one" 56666
  guess "$two" 21111
  guess "$one" 65566
  note_room "a variant, solved"
  note_call "" ReviewMatch "{\"roomCode\": \"$room\"}"

  open_room '{"requestId": "only-once"}'
  act "$one" Resign
  note_room "opened with a request id"
  note_call "$one" CreateRoom '{"requestId": "only-once"}'
}

make_rematches() {
  start_match
  guess "$one" 5678
  act "$two" Rematch
  note_room "rematch offered"

  start_match
  guess "$one" 5678
  act "$two" Rematch
  act "$one" Rematch '"decline": true'
  note_room "rematch declined"

  start_match
  guess "$one" 5678
  agree_on_rematch "first of a series"
  submit_secrets
  act "$two" Resign
  agree_on_rematch "second of a series"
  submit_secrets
  guess "$one" 9012
  note_room "third of a series"
}

# The clocks are long enough for the recording to finish first.
make_unfinished_rooms() {
  open_room '{"playerName": "Ana"}'
  secret "$one" 1234
  note_room "waiting"

  open_room
  join_room
  secret "$two" 9876
  secret "$two" 5678
  note_room "choosing, with a replaced secret"

  open_room '{"rules": {"secretSeconds": 1800}}'
  join_room
  note_room "choosing, with a clock"

  start_match
  guess "$one" 5687
  guess "$two" 1567
  note_room "playing"

  start_match '{"turnSeconds": 1800}'
  guess "$one" 5687
  note_room "playing, with a clock"

  start_match '{"equalTurns": true}'
  guess "$one" 5678
  note_room "seat two's last chance, with equal turns"

  open_room '{"variant": {"repeats": true}}'
  join_room
  submit_secrets
  guess "$one" 5687
  note_room "a variant, playing"

  seek_each_other '{"rated": true, "rules": {"turnSeconds": 1800, "secretSeconds": 1800}}'
  submit_secrets
  note_room "between seekers, rated"

  open_room '{"computer": "LEVEL_HARD"}'
  secret "$one" 1234
  guess "$one" 9012
  await_room '.turn.seat == "SEAT_ONE"'
  note_room "against the computer"

  open_room '{"playerName": "Ana"}' "$(account_token ana)"
  join_room Beto "$(account_token beto)"
  submit_secrets
  note_room "between accounts"

  local request='{"externalId": "semi-final", "metadata": {"round": "2"},
    "players": [{"id": "ana", "name": "Ana"}, {"name": "Carla"}]}'
  open_platform_match "$request"
  submit_secrets
  guess "$one" 9012
  note_room "a platform's, playing"
  # A repeat gives the same room. Its seats' tokens are new each time, so they are left out.
  call "$PLATFORM_KEY" CreateMatch "$request" | jq 'del(.seats)' |
    note_answers "$PLATFORM_KEY" CreateMatch "$request"

  request='{"playerName": "Ana", "rules": {"turnSeconds": 600, "secretSeconds": 600}}'
  one=$(new_token) two=
  room=$(call "$one" FindMatch "$request" | jq -r .room.code)
  note_room "waiting for a quick match"
  note_call "$one" FindMatch "$request"
}

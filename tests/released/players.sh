# shellcheck shell=bash
# What tests/released/record stores of players: tokens, challenges, puzzles, bans and ratings.

# new_guest NAME: prints the token of a new guest who has a profile.
new_guest() { call "" UpdateProfile "{\"name\": \"$1\"}" | jq -r .token; }

# profile_id TOKEN
profile_id() { call "$1" GetProfile '{}' | jq -r .profile.profileId; }

# naming TOKEN: prints a request that names the player's profile.
naming() { echo "{\"profileId\": \"$(profile_id "$1")\"}"; }

make_tokens() {
  local first kept added bot
  first=$(new_guest Delia)
  kept=$(call "$first" CreateToken '{}' | jq -r .token)
  call "$kept" RevokeTokens '{}' >/dev/null
  added=$(call "$kept" CreateToken '{}' | jq -r .token)
  call "$added" UpdateProfile '{"takesChallenges": false}' >/dev/null
  note_refusal "$first" GetProfile '{}'
  note_call "$kept" GetProfile '{}'
  note_call "$added" GetProfile '{}'

  bot=$(call "$PLATFORM_KEY" CreatePlayer '{"id": "robot", "name": "Robot", "bot": true}' | jq -r .token)
  open_room '{}' "$bot"
  join_room Delia "$added"
  submit_secrets
  note_room "between a platform's bot and a guest's second token"
  note_call "$PLATFORM_KEY" FindPlayers '{"query": "robot"}'
}

# challenge NAME: opens a room whose second seat is reserved for a new guest, $two.
challenge() {
  local invited
  invited=$(new_guest "$1")
  open_room "{\"opponent\": \"$(profile_id "$invited")\"}"
  two=$invited
}

make_challenges() {
  challenge Elena
  act "$two" Resign
  note_room "a challenge, declined"

  challenge Fabio
  join_room Fabio "$two"
  note_room "a challenge, accepted"

  challenge Gloria
  note_room "a challenge, waiting"
  note_call "$two" ListMyRooms '{"unfinished": true}'
}

# guess_puzzle TOKEN DATE GUESS: prints the secret, if that guess finished the puzzle.
guess_puzzle() {
  call "$1" GuessPuzzle "{\"date\": \"$2\", \"guess\": \"$3\"}" | jq -r '.puzzle.secret // ""'
}

# One player fails each puzzle, which reveals its secret, and another solves it.
make_puzzles() {
  local loser solver beginner date secret dates=(2025-01-01 "$(date -d "$TODAY -1 day" +%F)" "$TODAY")
  loser=$(new_guest Hugo) solver=$(new_guest Inés) beginner=$(new_guest Julia)
  for date in "${dates[@]}"; do
    secret=
    until [[ $secret ]]; do secret=$(guess_puzzle "$loser" "$date" 0123); done
    guess_puzzle "$solver" "$date" "${secret:1}${secret:0:1}" >/dev/null
    guess_puzzle "$solver" "$date" "$secret" >/dev/null
  done
  for date in "${dates[@]}"; do
    note_call "$solver" GetPuzzle "{\"date\": \"$date\"}"
  done
  note_call "$loser" GetPuzzle "{\"date\": \"$TODAY\"}"

  guess_puzzle "$beginner" "$TODAY" "${secret:1}${secret:0:1}" >/dev/null
  note_same_day_call "$beginner" GetPuzzle "{\"date\": \"$TODAY\"}"
  jq -nc --arg date "$TODAY" --arg secret "$secret" --arg token "$beginner" \
    '{$date, $secret, $token}' >"${notes:?}/puzzle.jsonl"
}

make_bans() {
  local request
  start_match
  call "$PLATFORM_KEY" BanPlayer "$(naming "$two")" >/dev/null
  note_room "resigned by a ban"
  note_refusal "$two" CreateRoom '{}'

  one=$(new_guest Karen)
  request=$(naming "$one")
  call "$PLATFORM_KEY" BanPlayer "$request" >/dev/null
  call "$PLATFORM_KEY" BanPlayer "$(jq -c '.lift = true' <<<"$request")" >/dev/null
  note_call "" GetProfile "$request"
}

make_erasures() {
  local request
  start_match
  guess "$one" 5687
  request=$(naming "$two")
  call "$two" DeleteProfile '{}' >/dev/null
  note_room "with a player who erased themselves"
  note_refusal "" GetProfile "$request"

  one=$(new_guest Luis)
  request=$(naming "$one")
  call "$PLATFORM_KEY" BanPlayer "$request" >/dev/null
  call "$PLATFORM_KEY" ErasePlayer "$request" >/dev/null
  # The ban has passed to the new player that the token stands for.
  note_refusal "$one" CreateRoom '{}'
}

make_ratings() {
  local round=0
  seek_each_other '{"rated": true}'
  submit_secrets
  act "$two" Resign
  note_room "between seekers, rated and resigned"

  open_room '{"computer": "LEVEL_EASY", "rated": true}'
  secret "$one" 1234
  act "$one" Resign
  note_room "against the computer, rated"

  # Two players take turns to win, until their ratings are sure enough for the leaderboard.
  until [[ $(call "" GetLeaderboard '{}' | jq '.profiles | length') == 2 ]]; do
    round=$((round + 1))
    open_platform_match "{\"externalId\": \"ladder-$round\", \"rated\": true,
      \"players\": [{\"id\": \"marta\"}, {\"id\": \"nico\"}]}"
    if ((round % 2)); then act "$one" Resign; else act "$two" Resign; fi
    await_room .ratingChanges
  done
  note_same_day_call "" GetLeaderboard '{}'
  note_call "$(account_token marta)" GetProfile '{}'
}

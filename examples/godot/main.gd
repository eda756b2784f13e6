# Plays one match against the computer, and shows each guess.
extends Label

# The refusals of a move that came too late. The room's events say what happened instead.
const TOO_LATE := ["MATCH_OVER", "NOT_YOUR_TURN", "WRONG_TURN_NUMBER"]

var _room_code := ""
var _seat := ""
var _secret := ""
# Both players' guesses so far, oldest first.
var _attempts := []

onready var _picafija: Node = $Picafija
onready var _session: Node = $Session


func _ready() -> void:
	randomize()
	_secret = _random_code()
	if OS.has_environment("PICAFIJA_SERVER"):
		_picafija.server = OS.get_environment("PICAFIJA_SERVER")
	var opening := {
		"playerName": "Godot", "computer": "LEVEL_MEDIUM", "requestId": _picafija.random_id()
	}
	var answer: Dictionary = yield(_picafija.send("GameService/CreateRoom", opening), "completed")
	if answer.has("code"):
		_fail(answer.message)
		return
	_room_code = answer.room.code
	_seat = answer.room.yourSeat
	_show("Room " + _room_code)
	_session.connect("opened", self, "_follow_room")
	_session.connect("responded", self, "_take_response")
	_session.connect("gave_up", self, "_fail")
	_session.open(_picafija.server, _picafija.token)


# The subscription starts with a snapshot, which says what is left to do after a break.
func _follow_room() -> void:
	_session.send({"events": {"roomCode": _room_code}})


# A move's answer needs nothing done, since its event follows.
func _take_response(response: Dictionary) -> void:
	var update: Dictionary = response.get("events", {})
	if update.has("snapshot"):
		_take_snapshot(update.snapshot)
	elif update.has("event"):
		_take_event(update.event)
	elif response.has("refusal") and not response.refusal.reason in TOO_LATE:
		_fail(response.refusal.message)


func _take_snapshot(room: Dictionary) -> void:
	var attempts: Array = room.get("attempts", [])
	for place in range(_attempts.size(), attempts.size()):
		_show_attempt(attempts[place])
	_attempts = attempts
	if room.has("outcome"):
		_finish(room.outcome)
	elif not room.has("yourSecret"):
		_session.send({"submitSecret": {"roomCode": _room_code, "secret": _secret}})
	else:
		_play_if_ours(room.get("turn", {}))


func _take_event(event: Dictionary) -> void:
	if event.has("matchStarted"):
		_play_if_ours(event.matchStarted.turn)
	elif event.has("guessScored"):
		_attempts.append(event.guessScored.attempt)
		_show_attempt(event.guessScored.attempt)
		_play_if_ours(event.guessScored.get("nextTurn", {}))
	elif event.has("turnTimedOut"):
		_play_if_ours(event.turnTimedOut.get("nextTurn", {}))
	elif event.has("matchEnded"):
		_finish(event.matchEnded.outcome)


# A guess that names its turn is played only once, however often it is sent.
func _play_if_ours(turn: Dictionary) -> void:
	if turn.get("seat") == _seat:
		var guess := {"roomCode": _room_code, "guess": _choose_guess(), "turn": turn.number}
		_session.send({"guess": guess})


# Any code that would have given each of our guesses its score.
func _choose_guess() -> String:
	var code := _random_code()
	while not _fits_our_scores(code):
		code = _random_code()
	return code


func _fits_our_scores(code: String) -> bool:
	for attempt in _attempts:
		if attempt.seat == _seat and _score(code, attempt.guess) != _score_in(attempt):
			return false
	return true


func _random_code() -> String:
	var digits := range(10)
	digits.shuffle()
	return "%d%d%d%d" % digits.slice(0, 3)


# The picas and the fijas that a guess gets.
func _score(secret: String, guess: String) -> Array:
	var picas := 0
	var fijas := 0
	for place in guess.length():
		if guess[place] == secret[place]:
			fijas += 1
		elif guess[place] in secret:
			picas += 1
	return [picas, fijas]


# An answer leaves out each field that is 0, and Godot reads every number as a float.
func _score_in(attempt: Dictionary) -> Array:
	return [int(attempt.get("picas", 0)), int(attempt.get("fijas", 0))]


func _show_attempt(attempt: Dictionary) -> void:
	var who := "Godot" if attempt.seat == _seat else "The computer"
	_show("%s guesses %s: picas %d, fijas %d" % ([who, attempt.guess] + _score_in(attempt)))


func _finish(outcome: Dictionary) -> void:
	if not outcome.has("winner"):
		_show("Nobody wins.")
	else:
		_show("Godot wins." if outcome.winner == _seat else "The computer wins.")
	_stop(0)


func _fail(message: String) -> void:
	_show(message)
	_stop(1)


func _stop(exit_code: int) -> void:
	_session.queue_free()
	# With no window there is nothing to look at, so it ends.
	if OS.get_name() == "Server":
		get_tree().quit(exit_code)


func _show(line: String) -> void:
	print(line)
	text += line + "\n"

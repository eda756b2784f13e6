# Plays one match against the computer, and shows each guess.
extends Label

const POLL_SECONDS := 0.2

var _room_code := ""
var _attempts_shown := 0

onready var _picafija: Node = $Picafija


func _ready() -> void:
	randomize()
	if OS.has_environment("PICAFIJA_SERVER"):
		_picafija.server = OS.get_environment("PICAFIJA_SERVER")
	var answer: Dictionary = yield(_play(), "completed")
	_show(answer.message if answer.has("code") else _ending_of(answer.room))
	# With no window there is nothing to look at, so it ends.
	if OS.get_name() == "Server":
		get_tree().quit(1 if answer.has("code") else 0)


# Gives the answer that has the ended room, or else the first refusal.
func _play() -> Dictionary:
	var opening := {
		"playerName": "Godot", "computer": "LEVEL_MEDIUM", "requestId": _picafija.random_id()
	}
	var answer: Dictionary = yield(_picafija.send("GameService/CreateRoom", opening), "completed")
	if answer.has("code"):
		return answer
	_room_code = answer.room.code
	_show("Room " + _room_code)
	answer = yield(_ask("SubmitSecret", {"secret": _random_code()}), "completed")
	while not answer.has("code"):
		var room: Dictionary = answer.room
		_show_attempts(room)
		if room.phase == "PHASE_ENDED":
			break
		if room.turn.seat == room.yourSeat:
			var guess := {"guess": _choose_guess(room), "turn": room.turn.number}
			# The room is read next, and shows what came of it.
			yield(_ask("Guess", guess), "completed")
		yield(get_tree().create_timer(POLL_SECONDS), "timeout")
		answer = yield(_ask("GetRoom", {}), "completed")
	return answer


func _ask(method: String, request: Dictionary) -> Dictionary:
	request.roomCode = _room_code
	return yield(_picafija.send("GameService/" + method, request), "completed")


# Any code that would have given each of our guesses its score.
func _choose_guess(room: Dictionary) -> String:
	var code := _random_code()
	while not _fits_our_scores(code, room):
		code = _random_code()
	return code


func _fits_our_scores(code: String, room: Dictionary) -> bool:
	for attempt in room.get("attempts", []):
		if attempt.seat == room.yourSeat and _score(code, attempt.guess) != _score_in(attempt):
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


func _show_attempts(room: Dictionary) -> void:
	var attempts: Array = room.get("attempts", [])
	for place in range(_attempts_shown, attempts.size()):
		var attempt: Dictionary = attempts[place]
		var who := "Godot" if attempt.seat == room.yourSeat else "The computer"
		_show("%s guesses %s: picas %d, fijas %d" % ([who, attempt.guess] + _score_in(attempt)))
	_attempts_shown = attempts.size()


func _ending_of(room: Dictionary) -> String:
	if not room.outcome.has("winner"):
		return "Nobody wins."
	return "Godot wins." if room.outcome.winner == room.yourSeat else "The computer wins."


func _show(line: String) -> void:
	print(line)
	text += line + "\n"

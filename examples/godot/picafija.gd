# Calls a picafija server in JSON, as one player. Add it to a scene as a node.
extends Node

# How often a call is sent before it is given up, a second apart.
const TRIES := 30
const TIMEOUT_SECONDS := 10

var server := "http://127.0.0.1:50051"
# Whoever has the token is this player. Save it to be the same player next time.
var token := random_id()


# Sends a request to a method such as "GameService/JoinRoom", and gives the answer. A refusal is a
# dictionary with a "code", a "message" and, if the server answered, a "reason".
# It tries again through an outage, so give a new room a "requestId".
func send(method: String, request: Dictionary) -> Dictionary:
	var answer := {}
	for _try in TRIES:
		answer = yield(_send_once(method, request), "completed")
		if not answer.get("code") in ["unavailable", "resource_exhausted"]:
			break
		yield(get_tree().create_timer(1), "timeout")
	return answer


func random_id() -> String:
	return Crypto.new().generate_random_bytes(16).hex_encode()


func _send_once(method: String, request: Dictionary) -> Dictionary:
	var http := HTTPRequest.new()
	http.timeout = TIMEOUT_SECONDS
	add_child(http)
	var url := "%s/picafija.v1.%s" % [server.trim_suffix("/"), method]
	var headers := ["content-type: application/json", "authorization: Bearer " + token]
	if http.request(url, headers, true, HTTPClient.METHOD_POST, to_json(request)) != OK:
		http.queue_free()
		# The caller yields on this function, so it must yield too.
		yield(get_tree(), "idle_frame")
		return {"code": "invalid_argument", "message": "%s is not an http URL." % server}

	# The signal's arguments are the result, the HTTP status, the headers and the body.
	var response: Array = yield(http, "request_completed")
	http.queue_free()
	var status: int = response[1]
	var body: String = response[3].get_string_from_utf8()
	if body.begins_with("{"):
		return parse_json(body)
	if status == 0 or status >= 500:
		return {"code": "unavailable", "message": "The server at %s did not answer." % server}
	return {"code": "unimplemented", "message": "%s is not a picafija server." % server}

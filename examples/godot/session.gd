# A player's WebSocket to a picafija server, in JSON. Add it to a scene as a node.
# It connects again after any break, and the server keeps nothing of the last session. So each time
# that "opened" is emitted, subscribe again, and make any move that is still due.
extends Node

signal opened
# A response, such as {"id": 1, "events": {...}} or {"id": 2, "refusal": {...}}.
signal responded(response)
# The server has stayed out of reach, and the node has stopped trying.
signal gave_up(message)

# How many connections in a row may fail, a second apart.
const TRIES := 30
# A subscription has a heartbeat every 15 s, so a longer silence is a dead connection.
const SILENCE_SECONDS := 25.0
# The gRPC codes of the refusals that pass with time: RESOURCE_EXHAUSTED and UNAVAILABLE.
const PASSING_CODES := [8, 14]
# The number by which Godot knows the server's end of a WebSocket.
const SERVER_PEER := 1

var _url := ""
var _token := ""
# It is null between connections.
var _socket: WebSocketClient
var _last_id := 0
var _failures := 0
var _silent_seconds := 0.0


# Connects to a server such as "http://127.0.0.1:50051", as the player who has the token.
func open(server: String, token: String) -> void:
	_url = "ws" + server.trim_prefix("http").trim_suffix("/") + "/play"
	_token = token
	_connect()


# Sends a request such as {"guess": {...}}. During a break it is dropped.
func send(request: Dictionary) -> void:
	if _socket == null or not _socket.get_peer(SERVER_PEER).is_connected_to_host():
		return
	_last_id += 1
	request.id = _last_id
	_write(request)


func _process(seconds: float) -> void:
	if _socket == null:
		return
	# This reference keeps the socket alive, since one of its signals may drop it.
	var socket := _socket
	_silent_seconds += seconds
	socket.poll()
	if _silent_seconds > SILENCE_SECONDS:
		_reconnect()


func _connect() -> void:
	_silent_seconds = 0.0
	_socket = WebSocketClient.new()
	_socket.connect("connection_established", self, "_on_established")
	_socket.connect("data_received", self, "_on_data")
	_socket.connect("connection_closed", self, "_reconnect")
	_socket.connect("connection_error", self, "_reconnect")
	if _socket.connect_to_url(_url) != OK:
		_reconnect()


func _on_established(_protocol: String) -> void:
	# The server answers text in JSON, and binary in protobuf.
	_socket.get_peer(SERVER_PEER).set_write_mode(WebSocketPeer.WRITE_MODE_TEXT)
	_write({"token": _token})
	emit_signal("opened")


func _on_data() -> void:
	if _socket == null:
		return
	var text := _socket.get_peer(SERVER_PEER).get_packet().get_string_from_utf8()
	var response: Dictionary = parse_json(text)
	_silent_seconds = 0.0
	if response.has("refusal") and int(response.refusal.code) in PASSING_CODES:
		_reconnect()
	else:
		_failures = 0
		emit_signal("responded", response)


func _reconnect(_was_clean := false) -> void:
	if _socket == null:
		return
	# Godot closes a socket that nothing refers to.
	_socket = null
	_failures += 1
	if _failures == TRIES:
		emit_signal("gave_up", "The WebSocket at %s did not answer." % _url)
	else:
		get_tree().create_timer(1).connect("timeout", self, "_connect")


func _write(request: Dictionary) -> void:
	_socket.get_peer(SERVER_PEER).put_packet(to_json(request).to_utf8())

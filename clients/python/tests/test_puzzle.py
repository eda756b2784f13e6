"""The daily puzzle."""

from picafija import candidates


def test_a_puzzle_is_played_to_its_end_and_a_repeat_plays_nothing(server, connect):
    client = connect(server.start())
    puzzle = client.get_puzzle()
    while not puzzle.finished:
        guess = candidates(puzzle)[0]
        puzzle = client.guess_puzzle(puzzle.date, guess, len(puzzle.attempts) + 1)
    assert (puzzle.secret, puzzle.streak) == (guess, 1)
    assert client.guess_puzzle(puzzle.date, "0123", 1).attempts == puzzle.attempts

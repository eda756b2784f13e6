"""The threads of one bot. They all stop together, at the first failure of any."""

import logging
import threading
from collections.abc import Callable
from typing import TypeVarTuple

from .._errors import PicafijaError
from .._retry import Backoff, stream_may_resume

Arguments = TypeVarTuple("Arguments")

ROOM_HAS_CHANGED = {
    "MATCH_NOT_OVER",
    "MATCH_NOT_STARTED",
    "MATCH_OVER",
    "NOT_A_PLAYER",
    "NOT_YOUR_TURN",
    "REMATCH_UNAVAILABLE",
    "ROOM_DAMAGED",
    "ROOM_FULL",
    "ROOM_NOT_FOUND",
    "SECRET_LOCKED",
    "WRONG_TURN_NUMBER",
}
"""The refusals that say only that one room has moved on, gone back or gone."""

SIGNAL_CHECK = 0.1
"""The seconds between the waiting thread's wake-ups. Asleep for good, it can miss a Ctrl-C."""

_log = logging.getLogger("picafija")


class Jobs:
    def __init__(self) -> None:
        self._stopped = threading.Event()
        self._failure: BaseException | None = None
        self._failure_lock = threading.Lock()

    @property
    def is_stopped(self) -> bool:
        return self._stopped.is_set()

    def start(self, job: Callable[[*Arguments], object], *arguments: *Arguments) -> None:
        """Runs a job on a daemon thread, so that a stuck chooser cannot keep the program alive."""

        def run() -> None:
            try:
                job(*arguments)
            except BaseException as failure:
                self._fail(failure)

        threading.Thread(target=run, name="picafija-bot", daemon=True).start()

    def persist(self, step: Callable[[*Arguments], object], *arguments: *Arguments) -> None:
        """Does a step, however long an outage lasts.

        It drops a step whose room has changed, since the inbox tells of any next move there.
        """
        backoff = Backoff(stream_may_resume)
        while not self.is_stopped:
            try:
                step(*arguments)
                return
            except PicafijaError as error:
                if error.reason in ROOM_HAS_CHANGED:
                    _log.info("The bot passes over a refusal: %s", error)
                    return
                self.sleep(backoff.after(error))

    def sleep(self, seconds: float) -> None:
        """Waits for that long, or until the jobs stop."""
        self._stopped.wait(seconds)

    def stop(self) -> None:
        self._stopped.set()

    def wait(self) -> None:
        """Waits until the jobs stop, and raises the failure that stopped them, if one did."""
        while not self.is_stopped:
            self.sleep(SIGNAL_CHECK)
        if self._failure is not None:
            raise self._failure

    def _fail(self, failure: BaseException) -> None:
        with self._failure_lock:
            if not self.is_stopped:
                self._failure = failure
                self.stop()

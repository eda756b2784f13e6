"""When to try again."""

import logging
import math
import random
import time
from collections.abc import Callable

import grpc

from ._errors import PicafijaError, TransientError

FIRST_PAUSE = 0.1
LONGEST_PAUSE = 3.0

_log = logging.getLogger("picafija")


def call_may_retry(error: PicafijaError, *, safe_to_repeat: bool) -> bool:
    """Whether to send a call again. A limit's refusal changed nothing, so any call may wait."""
    told_to_wait = is_over_a_limit(error) and error.retry_after is not None
    return told_to_wait or (safe_to_repeat and isinstance(error, TransientError))


def stream_may_resume(error: PicafijaError) -> bool:
    """Whether waiting may let a stream go on from where it was."""
    return isinstance(error, TransientError) or is_over_a_limit(error)


def is_over_a_limit(error: PicafijaError) -> bool:
    """Whether one of the server's limits refused the call, which then changed nothing."""
    return error.code == grpc.StatusCode.RESOURCE_EXHAUSTED


class Backoff:
    """Pauses that double, with jitter so that a restarted server is not met by everyone at once."""

    def __init__(
        self, may_retry: Callable[[PicafijaError], bool], patience: float = math.inf
    ) -> None:
        self._may_retry = may_retry
        self._give_up_at = time.monotonic() + patience
        self.reset()

    def reset(self) -> None:
        self._ceiling = FIRST_PAUSE

    def after(self, error: PicafijaError) -> float:
        """The seconds to wait before the next try. Raises `error` if there is to be none."""
        advised_wait = error.retry_after or 0
        patience_left = self._give_up_at - time.monotonic()
        if not self._may_retry(error) or advised_wait >= patience_left:
            raise error
        own_pause = random.uniform(self._ceiling / 2, self._ceiling)
        pause = min(advised_wait + own_pause, patience_left)
        self._ceiling = min(self._ceiling * 2, LONGEST_PAUSE)
        _log.info("Trying again in %.1f s: %s", pause, error)
        return pause

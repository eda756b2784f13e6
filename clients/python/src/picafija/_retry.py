"""When to try again."""

import logging
import math
import random
import time

from ._errors import PicafijaError, TransientError

FIRST_PAUSE = 0.1
LONGEST_PAUSE = 3.0

_log = logging.getLogger("picafija")


class Backoff:
    """Pauses that double, with jitter so that a restarted server is not met by everyone at once."""

    def __init__(self, patience: float = math.inf) -> None:
        self._give_up_at = time.monotonic() + patience
        self.reset()

    def reset(self) -> None:
        self._ceiling = FIRST_PAUSE

    def after(self, error: PicafijaError) -> float:
        """The seconds to wait before the next try. Raises `error` if there is to be none."""
        if not isinstance(error, TransientError) or time.monotonic() >= self._give_up_at:
            raise error
        pause = random.uniform(self._ceiling / 2, self._ceiling)
        self._ceiling = min(self._ceiling * 2, LONGEST_PAUSE)
        _log.info("Trying again in %.1f s: %s", pause, error)
        return pause

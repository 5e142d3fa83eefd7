"""tau2 sorts a trajectory by local-time stamps. This clock is UTC and never runs backwards, so order holds."""

import time
from datetime import datetime, timedelta, timezone

import tau2.orchestrator.orchestrator
import tau2.utils.utils

_STARTED = datetime.now(timezone.utc).replace(tzinfo=None)
_STARTED_TICKS = time.monotonic()


class _SteadyClock:
    @staticmethod
    def now() -> datetime:
        return _STARTED + timedelta(seconds=time.monotonic() - _STARTED_TICKS)


def install() -> None:
    tau2.utils.utils.datetime = tau2.orchestrator.orchestrator.datetime = _SteadyClock

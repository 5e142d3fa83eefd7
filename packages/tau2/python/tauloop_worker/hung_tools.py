"""Keeps one runaway tool from holding the interpreter, and so every episode."""

import faulthandler
import os
import re
import signal
from collections.abc import Callable
from typing import Any

# A pattern that repeats a group, or has three repetitions in one alternative, can take all but forever.
_BACKTRACKS = re.compile(r"\)[*+{]|([*+{][^|*+{]*){3}")


class HungTool(BaseException):
    """Not an Exception, which tau2 would hand to the agent as an ordinary tool error."""

    def __init__(self, tool: str, seconds: int) -> None:
        super().__init__(f"{tool} did not finish within {seconds} s of CPU time")


def may_hang(tool: str, arguments: dict[str, Any]) -> bool:
    """A power and a regular expression are the only unbounded work in tau2's tools."""
    if tool == "grep":
        return bool(_BACKTRACKS.search(str(arguments.get("pattern"))))
    return tool == "calculate" and "**" in str(arguments.get("expression"))


def check_finishes(tool: str, call: Callable[[], object]) -> None:
    """Tries the call in a copy of this process. The limit is CPU time, so a busy machine fails no episode."""
    seconds = 1 if tool == "calculate" else 10
    child = os.fork()
    if child == 0:
        try:
            os.closerange(0, 256)
            signal.setitimer(signal.ITIMER_PROF, seconds)
            call()
        finally:
            os._exit(0)
    ending = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if ending == -signal.SIGPROF:
        raise HungTool(tool, seconds)


def within_limits(tool: str, call: Callable[[], object]) -> object:
    """For a request that has a process to itself. A call that waits, or that no signal can stop, ends the process."""

    def stop(*_: object) -> None:
        raise HungTool(tool, 10)

    signal.signal(signal.SIGPROF, stop)
    signal.setitimer(signal.ITIMER_PROF, 10)
    faulthandler.dump_traceback_later(120, exit=True)
    try:
        return call()
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        faulthandler.cancel_dump_traceback_later()

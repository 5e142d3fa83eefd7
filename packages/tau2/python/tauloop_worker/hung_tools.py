"""Keeps one runaway `calculate` or `grep` from holding the interpreter, and so every episode."""

import os
import re
import signal
from collections.abc import Callable
from typing import Any

CPU_SECONDS = {"calculate": 1, "grep": 10}
# A pattern that repeats a group, or has three repetitions in one alternative, can take all but forever.
_BACKTRACKS = re.compile(r"\)[*+{]|([*+{][^|*+{]*){3}")


class HungTool(BaseException):
    """Not an Exception, which tau2 would hand to the agent as an ordinary tool error."""


def may_hang(tool: str, arguments: dict[str, Any]) -> bool:
    """A power and a regular expression are the only unbounded work in tau2's tools."""
    if tool == "grep":
        return bool(_BACKTRACKS.search(str(arguments.get("pattern"))))
    return tool == "calculate" and "**" in str(arguments.get("expression"))


def check_finishes(tool: str, call: Callable[[], object]) -> None:
    """Tries the call in a copy of this process. The limit is CPU time, so a busy machine fails no episode."""
    child = os.fork()
    if child == 0:
        try:
            os.closerange(0, 256)
            signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS[tool])
            call()
        finally:
            os._exit(0)
    ending = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if ending == -signal.SIGPROF:
        raise HungTool(f"{tool} did not finish within {CPU_SECONDS[tool]} s of CPU time")

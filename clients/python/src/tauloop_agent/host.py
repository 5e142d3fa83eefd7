"""Forks a process for each episode. It may load installed packages first, and never runs the agent's own code.

Its argument is a JSON file with its socket's `address`, its own `view`, packages' `places`, and what to `preload`.
"""

import contextlib
import encodings.idna  # noqa: F401 (every episode's first request would import it)
import gc
import json
import os
import select
import signal
import socket
import sys
from typing import Any, NoReturn

from . import files, preload
from .episode import Episode, line_of


def _keep_out_uncovered(places: list[str]) -> None:
    """Refuses to run a file that the candidate's hash does not cover."""
    covered = tuple(os.path.join(place, "") for place in places)

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event != "exec" and event != "import":
            return
        file = getattr(arguments[0], "co_filename", None) if event == "exec" else arguments[1]
        root = files.Files.view["root"]
        if not file or f"{os.path.abspath(file)}/".startswith((*covered, f"{root}/agent/")) or not os.path.isfile(file):
            return
        # Some libraries write a module as they start, and import it. The private home's links lead outside the root.
        if not f"{os.path.realpath(file)}/".startswith((*covered, f"{root}/")):
            raise ImportError(
                f"{file} is neither one of the candidate's files nor installed, so its hash does not cover it."
            )

    sys.addaudithook(audit)


def _serve(server: socket.socket) -> NoReturn:
    episodes: dict[int, socket.socket] = {}
    woken, waking = socket.socketpair()
    waking.setblocking(False)
    signal.set_wakeup_fd(waking.fileno(), warn_on_full_buffer=False)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    while True:
        ready = select.select([server, woken], [], [])[0]
        if woken in ready:
            woken.recv(4096)
            _report_ends(episodes)
        if server in ready:
            channel = server.accept()[0]
            if pid := os.fork():
                episodes[pid] = channel
                continue
            signal.set_wakeup_fd(-1)
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            for other in (server, woken, waking, *episodes.values()):
                other.close()
            # tauloop ends the episode by killing this group, which holds every program that it starts.
            os.setpgid(0, 0)
            preload.reseed()
            Episode(channel).run()


def _report_ends(episodes: dict[int, socket.socket]) -> None:
    with contextlib.suppress(ChildProcessError):
        while (ended := os.waitpid(-1, os.WNOHANG))[0]:
            code = os.waitstatus_to_exitcode(ended[1])
            how = {"code": code, "signal": None} if code >= 0 else {"code": None, "signal": signal.Signals(-code).name}
            if channel := episodes.pop(ended[0], None):
                with channel, contextlib.suppress(OSError):
                    channel.sendall(line_of("ended", how))


def main() -> None:
    with open(sys.argv[1], "rb") as file:
        settings = json.load(file)
    view = settings["view"]
    files.Files.enter(view, lambda _: None)
    files.install()
    preload.compile_in_memory(view["scratch"])
    _keep_out_uncovered([os.path.dirname(__file__), *settings["places"]])
    sys.path.insert(0, view["cwd"])
    if "preload" in settings and not preload.replay(settings["preload"]):
        os._exit(1)
    sys.path.remove(view["cwd"])

    server = socket.create_server(settings["address"], family=socket.AF_UNIX, backlog=2048)
    # Otherwise each episode's collector would touch, and so copy, every page.
    gc.freeze()
    os.write(3, line_of("ready", {}))
    os.close(3)
    _serve(server)

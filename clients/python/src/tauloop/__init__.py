"""tauloop from Python. Each method has its command's name, and returns its `--json`."""

from collections.abc import Mapping

from ._calls import Closing, Path
from ._client import Client
from ._methods import VERSION, WorkspaceMethods
from .refusal import Refusal
from .results import Result, Server

__all__ = ["Refusal", "Result", "Server", "Workspace", "open_workspace"]
__version__ = VERSION


class Workspace(WorkspaceMethods, Closing):
    """The development lane. The held-out one is in `tauloop.holdout`."""


def open_workspace(folder: Path = ".", *, env: Mapping[str, str] | None = None) -> Workspace:
    """Opens the workspace that `folder` is in, or a folder for `init` to make one. Relative paths start at `folder`.

    Keys and settings are read from `env`, or by default from `os.environ` as it is at each call.
    """
    return Workspace(Client(folder, env, VERSION))

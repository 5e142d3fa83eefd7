"""tauloop from Python. Each method has its command's name, and returns its `--json`."""

from ._calls import Closing, Path
from ._client import Client
from ._methods import VERSION, WorkspaceMethods
from .refusal import Refusal
from .results import Result, Server

__all__ = ["Refusal", "Result", "Server", "Workspace", "open_workspace"]
__version__ = VERSION


class Workspace(WorkspaceMethods, Closing):
    """The development lane. The held-out one is in `tauloop.holdout`."""


def open_workspace(folder: Path = ".") -> Workspace:
    """Opens the workspace that `folder` is in, or a folder for `init` to make one. Relative paths start at `folder`."""
    return Workspace(Client(folder, VERSION))

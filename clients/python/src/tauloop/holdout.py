"""The held-out lane. It stands apart, so that code which develops an agent need not import it."""

from ._calls import Closing, Path
from ._client import Client
from ._methods import VERSION, HoldoutMethods


class Holdout(HoldoutMethods, Closing):
    """Its methods are `freeze`, `assess` and the commands under `tauloop holdout`."""


def open_holdout(folder: Path = ".") -> Holdout:
    """Opens the held-out lane of the workspace that `folder` is in."""
    return Holdout(Client(folder, VERSION))

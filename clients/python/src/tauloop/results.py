from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, cast

if TYPE_CHECKING:
    from pandas import DataFrame


class Result(dict[str, Any]):
    """A command's `--json`. A notebook shows it as the command's view."""

    def __init__(self, answer: dict[str, Any]) -> None:
        super().__init__(answer["value"])
        self._html: str = answer["html"]
        self._rows = answer.get("rows")

    def _repr_html_(self) -> str:
        return self._html

    def to_frame(self) -> "DataFrame":
        """The rows of a `table`, with the columns of its CSV. Without pandas, they come as a list of dicts."""
        if self._rows is None:
            raise TypeError("This result has no rows. Use `table` or `episodes`.")
        frame = import_module("pandas").DataFrame if find_spec("pandas") else list
        return cast("DataFrame", frame(self._rows))


class Server(Result):
    """The result of `env`. It is served at `["url"]` until you close it, or its workspace."""

    close: Callable[[], str | None]

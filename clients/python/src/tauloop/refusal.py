from typing import Any


class Refusal(Exception):
    """tauloop declined to act, and nothing was spent or changed. `code` is stable, and `problems` say what to do."""

    def __init__(self, code: str, problems: list[dict[str, Any]], message: str = "") -> None:
        super().__init__(code, problems, message)
        self.code = code
        self.problems = problems
        self._message = message or "\n".join(f"{one['message']} {one.get('fix', '')}".strip() for one in problems)

    def __str__(self) -> str:
        return self._message

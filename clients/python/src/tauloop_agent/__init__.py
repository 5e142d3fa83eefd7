"""What an `agent.py` is handed. Importing it is optional: it gives an editor the type."""

from .turn import Turn

__all__ = ["Turn"]

"""tau2's Retail environment in the forms that the worker needs, each registered as a domain of its own."""

from functools import cache, partial
from typing import Any

from tau2.domains.retail.data_model import get_db
from tau2.domains.retail.tools import RetailTools
from tau2.domains.retail.utils import RETAIL_POLICY_PATH
from tau2.environment.environment import Environment
from tau2.registry import registry

from . import builds, fast_database, hung_tools


class _Guarded(Environment):
    def make_tool_call(self, tool_name: str, requestor: str = "assistant", **kwargs: Any) -> Any:
        call = partial(super().make_tool_call, tool_name, requestor, **kwargs)
        if hung_tools.may_hang(tool_name, kwargs):
            hung_tools.check_finishes(call)
        return call()


class _Lenient(_Guarded):
    def set_state(self, **state: Any) -> None:
        builds.set_state_leniently(self, super().set_state, **state)


@cache
def policy() -> str:
    return str(RETAIL_POLICY_PATH.read_text(encoding="utf-8"))


def new_environment(accelerate: bool, lenient: bool = False, solo_mode: bool = False) -> Any:
    """`solo_mode` is there because tau2's evaluator passes it; Retail has none."""
    tools = fast_database.FastTools() if accelerate else RetailTools(get_db())
    return (_Lenient if lenient else _Guarded)(domain_name="retail", policy=policy(), tools=tools)


@cache
def agent_tools() -> list[Any]:
    """An agent reads only its tools' schemas, which are slow to build, so every episode shares these."""
    return list(new_environment(accelerate=True).get_tools())


def can_accelerate(task: Any) -> bool:
    """A task's own initial state may replace the whole database."""
    return task.initial_state is None


def domain(accelerate: bool, lenient: bool) -> str:
    return f"retail:accelerate={accelerate}:lenient={lenient}"


fast_database.load()
for _accelerate in (True, False):
    for _lenient in (True, False):
        registry.register_domain(partial(new_environment, _accelerate, _lenient), domain(_accelerate, _lenient))

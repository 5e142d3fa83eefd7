"""tau2's environment in the forms that the worker needs, each registered as a domain of its own."""

from functools import cache, partial
from typing import Any

from pydantic import BaseModel
from tau2.registry import registry

from . import builds, domain, fast_database, hung_tools

_Native: Any = type(domain.ORIGINAL)


class _Guarded(_Native):
    def make_tool_call(self, tool_name: str, requestor: str = "assistant", **kwargs: Any) -> Any:
        call = partial(super().make_tool_call, tool_name, requestor, **kwargs)
        if hung_tools.may_hang(tool_name, kwargs):
            hung_tools.check_finishes(call)
        return call()


class _Lenient(_Guarded):
    def set_state(self, **state: Any) -> None:
        builds.set_state_leniently(self, super().set_state, **state)


def new_environment(accelerate: bool, lenient: bool = False, solo_mode: bool = False) -> Any:
    """`solo_mode` is there because tau2's evaluator passes it; tauloop has none."""
    environment = fast_database.new_environment() if accelerate else domain.get_environment()
    environment.__class__ = _Lenient if lenient else _Guarded
    for toolkit in filter(None, (environment.tools, environment.user_tools)):
        # A toolkit's class may hold a record that tools change, which would carry over from episode to episode.
        for name, value in vars(type(toolkit)).items():
            if BaseModel in type(value).__mro__:
                setattr(toolkit, name, value.model_copy(deep=True))
    return environment


@cache
def agent_tools() -> list[Any]:
    """An agent reads only its tools' schemas, which are slow to build, so every episode shares these."""
    return list(domain.ORIGINAL.get_tools())


@cache
def user_tools() -> list[Any] | None:
    return list(domain.ORIGINAL.get_user_tools()) if domain.ORIGINAL.user_tools else None


def registered_name(accelerate: bool, lenient: bool) -> str:
    """tau2's evaluator finds an environment by its domain's name, so each variant is registered as a domain."""
    return f"{domain.NAME}:accelerate={accelerate}:lenient={lenient}"


fast_database.load()
for _accelerate in (True, False):
    for _lenient in (True, False):
        registry.register_domain(
            partial(new_environment, _accelerate, _lenient), registered_name(_accelerate, _lenient)
        )

"""tau2's environment in the forms that the worker needs, each registered as a domain of its own."""

import inspect
from functools import cache, partial
from typing import Any

from pydantic import BaseModel
from tau2.environment.environment import Environment
from tau2.registry import registry

from . import builds, domain, fast_database, hung_tools, identity

_Native: Any = type(domain.ORIGINAL)
_TAKES_STRICT = "strict" in inspect.signature(_Native.set_state).parameters


class _Guarded(_Native):
    def make_tool_call(self, tool_name: str, requestor: str = "assistant", **kwargs: Any) -> Any:
        call = partial(super().make_tool_call, tool_name, requestor, **kwargs)
        if not identity.IS_PROVED:
            return hung_tools.within_limits(tool_name, call)
        if hung_tools.may_hang(tool_name, kwargs):
            hung_tools.check_finishes(tool_name, call)
        return call()

    def run_env_function_call(self, env_function_call: Any) -> Any:
        call = partial(super().run_env_function_call, env_function_call)
        return call() if identity.IS_PROVED else hung_tools.within_limits(env_function_call.func_name, call)

    def set_state(self, strict: bool = True, **state: Any) -> None:
        """1.0.1's evaluator passes `strict`, which a subclass that was written for an earlier tau2 does not take."""
        super().set_state(**state, **({"strict": strict} if _TAKES_STRICT else {}))


class _LenientBase(Environment):
    """It comes between the domain's own class and tau2's, so a `set_state` of the domain's still sees every message."""

    def set_state(self, *values: Any, **state: Any) -> None:
        set_state = super().set_state
        builds.set_state_leniently(self, set_state, **inspect.signature(set_state).bind(*values, **state).arguments)


class _Lenient(_Guarded, _LenientBase):
    pass


def new_environment(accelerate: bool, lenient: bool = False, solo_mode: bool = False, task: Any = None) -> Any:
    """`solo_mode` is there because tau2's evaluator passes it; tauloop has none."""
    environment = fast_database.new_environment(task) if accelerate else domain.get_environment(task)
    environment.__class__ = _Lenient if lenient else _Guarded
    for toolkit in filter(None, (environment.tools, environment.user_tools)):
        # A toolkit's class may hold a record that tools change, which would carry over from episode to episode.
        for name, value in vars(type(toolkit)).items():
            if BaseModel in type(value).__mro__ and getattr(toolkit, name) is value:
                setattr(toolkit, name, value.model_copy(deep=True))
    return environment


@cache
def agent_tools() -> list[Any]:
    """An agent reads only its tools' schemas, which are slow to build, so every episode shares these."""
    return list(domain.ORIGINAL.get_tools())


@cache
def _all_user_tools() -> list[Any]:
    return list(domain.ORIGINAL.get_user_tools()) if domain.ORIGINAL.user_tools else []


def user_tools(task: Any = None) -> list[Any] | None:
    """A task may choose among them. tau2's runner gives the user none if the task names one that does not exist."""
    names = getattr(task, "user_tools", None)
    chosen = [tool for tool in _all_user_tools() if names is None or tool.name in names]
    return chosen if chosen and len(chosen) >= len(set(names or ())) else None


def registered_name(accelerate: bool, lenient: bool) -> str:
    """tau2's evaluator finds an environment by its domain's name, so each variant is registered as a domain."""
    return f"tauloop:accelerate={accelerate}:lenient={lenient}"


for _accelerate in (True, False):
    for _lenient in (True, False):
        registry.register_domain(
            partial(new_environment, _accelerate, _lenient), registered_name(_accelerate, _lenient)
        )

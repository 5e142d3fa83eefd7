"""Cuts tau2 off from keys, models and the network before it is imported."""

import signal
import socket
import sys
import warnings
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import NoReturn

from . import source


def _refuse(*_args: object, **_kwargs: object) -> NoReturn:
    raise source.Stopped("A domain's code may call neither the network nor a model.")


class _Silent:
    def __getattr__(self, _method: str) -> Callable[..., None]:
        return lambda *_args, **_kwargs: None


def _stand_in(*names: str, **members: object) -> None:
    module = ModuleType(names[0])
    vars(module).update(members)
    sys.modules.update(dict.fromkeys(names, module))


def _stand_in_for_unused_libraries() -> None:
    """tau2 imports these, and no episode or grade calls them. They take seconds, and litellm fetches a price list."""
    _stand_in(
        *("litellm", "litellm.caching", "litellm.caching.caching", "litellm.main"),
        completion=_refuse,
        completion_cost=_refuse,
        disable_cache=lambda: None,
        Cache=object,
        ModelResponse=object,
        Usage=object,
    )
    _stand_in("pandas", DataFrame=object, Series=object)
    _stand_in("deepdiff", DeepDiff=object)
    _stand_in("httpx", Limits=dict, Client=dict, AsyncClient=dict)
    # This optional voice library needs the real httpx. An empty one makes tau2 act as if it were not installed.
    _stand_in("elevenlabs")
    if source.IS_BANKING:
        _stand_in("openai", OpenAI=_refuse, APIConnectionError=OSError, APIError=OSError, RateLimitError=OSError)


def allow_unused_libraries() -> None:
    """Once tau2 is imported, a domain's own code gets the real ones."""
    del sys.modules["pandas"], sys.modules["deepdiff"], sys.modules["httpx"]


def import_tau2_without_domains() -> None:
    """tau2's registry imports every domain. A worker serves one, and a fault in another must not stop it."""

    def member(name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        return _refuse

    spec = find_spec("tau2")
    files = Path(spec.origin).parent.glob("domains/*/environment.py") if spec and spec.origin else ()
    names = [f"tau2.domains.{file.parent.name}.environment" for file in files]
    for name in names:
        _stand_in(name, __getattr__=member)
    import_module(".builds", __package__).use_data_dir()
    import_module("tau2.registry")
    for name in names:
        del sys.modules[name]


def isolate() -> None:
    # Ctrl-C reaches the whole process group. The parent decides how to wind down.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    warnings.simplefilter("ignore")
    for method in ("connect", "connect_ex", "sendto", "sendmsg"):
        setattr(socket.socket, method, _refuse)
    vars(socket).update(getaddrinfo=_refuse, gethostbyname=_refuse)
    _stand_in_for_unused_libraries()
    # tau2 would load any .env above it, keys included, and log every message.
    _stand_in("dotenv", load_dotenv=lambda *_args, **_kwargs: True)
    _stand_in("loguru", logger=_Silent())

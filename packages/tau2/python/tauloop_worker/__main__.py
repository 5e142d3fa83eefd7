"""The worker process: isolate, import tau2, then serve requests until the parent goes."""

import gc
import sys

from . import source
from .isolation import allow_unused_libraries, import_tau2_without_domains, isolate
from .rpc import Handler, Parent


def _load_domain(parent: Parent) -> dict[str, Handler]:
    from . import audit, describe, episode, grading, replay

    description = describe.describe()
    return {
        "describe": lambda params: description,
        "contents": lambda params: describe.contents(),
        "audit": audit.audit,
        "agent_prompt": episode.agent_prompt,
        "run_episode": lambda params: episode.run_episode(params, parent),
        "grade": lambda params: grading.grade(params, parent),
        "replay": replay.replay,
        "replay_stored": replay.replay_stored,
    }


def main() -> None:
    parent = Parent()
    isolate()
    gc.disable()
    # tau2 reads its surroundings as it is imported, so these imports must follow `isolate`.
    import_tau2_without_domains()
    from . import builds, clock, model_calls

    builds.remember_tool_types()
    clock.install()
    model_calls.install()
    if not source.IS_PLAIN:
        allow_unused_libraries()
        sys.dont_write_bytecode = True
        source.watch_files()
    try:
        handlers = _load_domain(parent)
    except BaseException as error:
        if source.IS_PLAIN:
            raise
        parent.refuse_all(
            error if isinstance(error, source.Refused) else source.Refused("invalid-file", **source.locate(error))
        )
    from .identity import IS_PROVED

    gc.freeze()
    # An episode makes thousands of short-lived objects, which their reference counts free without a collection.
    gc.set_threshold(20_000)
    gc.enable()
    parent.serve(handlers, apart=not IS_PROVED)


main()

"""The worker process: isolate, import tau2, then serve requests until the parent goes."""

import gc

from .isolation import isolate
from .rpc import Parent


def main() -> None:
    parent = Parent()
    isolate()
    gc.disable()
    # tau2 reads its surroundings as it is imported, so these imports must follow `isolate`.
    from . import builds

    builds.use_data_dir()
    from . import clock, describe, episode, grading, model_calls, replay

    builds.remember_tool_types()
    clock.install()
    model_calls.install()
    gc.freeze()
    # An episode makes thousands of short-lived objects, which their reference counts free without a collection.
    gc.set_threshold(20_000)
    gc.enable()
    parent.serve(
        {
            "describe": lambda params: describe.describe(),
            "agent_prompt": lambda params: episode.agent_prompt(params),
            "run_episode": lambda params: episode.run_episode(params, parent),
            "grade": lambda params: grading.grade(params, parent),
            "replay": lambda params: replay.replay(params),
            "replay_stored": lambda params: replay.replay_stored(params),
        }
    )


main()

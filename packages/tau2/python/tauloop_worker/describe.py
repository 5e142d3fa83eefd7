"""Which tau2 and domain this is, and what the domain holds."""

import platform

from tau2.agent.llm_agent import AGENT_INSTRUCTION
from tau2.user.user_simulator import get_global_user_sim_guidelines

from . import domain, environments, identity, replay, source
from .rpc import Json


def describe() -> Json:
    # The domain's hash comes first, so that it covers no file that only the rest reads.
    data = None if source.IS_PLAIN else identity.data()
    if data and source.EARLIER_HASH not in (None, data["hash"]):
        raise source.Refused("changed", message="The domain changed after it was loaded.", fix="Start tauloop again.")
    user_tools = environments.user_tools()
    return {
        "build": identity.build(),
        "data": data,
        "pythonVersion": platform.python_version(),
        "policy": domain.ORIGINAL.get_policy(),
        "userGuidelines": get_global_user_sim_guidelines(use_tools=user_tools is not None),
        "agentInstruction": AGENT_INSTRUCTION,
        "tools": [tool.openai_schema for tool in environments.agent_tools()],
        "userTools": [tool.openai_schema for tool in user_tools or []],
    }


def contents() -> Json:
    state = replay.records_of(domain.ORIGINAL)
    toolkits = {"assistant": domain.ORIGINAL.tools, "user": domain.ORIGINAL.user_tools}
    return {
        "tasks": list(map(domain.definition_of, domain.tasks().values())),
        "baseTasks": list(map(domain.definition_of, domain.base_tasks())) if "tasks" in source.EDITS else None,
        "splits": domain.splits(),
        "toolTypes": [
            {
                "name": name,
                "requestor": requestor,
                "type": toolkit.tool_type(name),
                "mutates": getattr(tool, "__mutates_state__", toolkit.tool_type(name) == "write"),
            }
            for requestor, toolkit in toolkits.items()
            for name, tool in (toolkit.tools if toolkit else {}).items()
        ],
        "records": [
            {"table": table, "id": str(key), "fields": replay.fields_of(state, table, key)}
            for table, records in state.items()
            for key in records
        ],
    }

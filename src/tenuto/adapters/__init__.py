"""Agent frameworks, each sealed behind the adapter port. These names are for writing another adapter."""

from tenuto.adapters.cue import Cue
from tenuto.adapters.plugin import Plugin
from tenuto.adapters.providers import Providers
from tenuto.adapters.session import Events, OwnedSession
from tenuto.attempts.messages import Message, ModelRequest, Reply, ToolCall
from tenuto.attempts.port import (
    Adapter,
    CheckpointError,
    Finish,
    Gateways,
    LiveCall,
    ModelCall,
    Session,
    Task,
    TransientError,
)
from tenuto.domain.errors import Code
from tenuto.domain.settings import ModelProfile
from tenuto.domain.usage import Usage
from tenuto.flows.catalog import ToolSpec
from tenuto.flows.plan import (
    Agent,
    AgentTurn,
    Concurrent,
    GroupChat,
    Handoff,
    Magentic,
    Orchestration,
    Sequential,
)

__all__ = [
    "Adapter",
    "Agent",
    "AgentTurn",
    "CheckpointError",
    "Code",
    "Concurrent",
    "Cue",
    "Events",
    "Finish",
    "Gateways",
    "GroupChat",
    "Handoff",
    "LiveCall",
    "Magentic",
    "Message",
    "ModelCall",
    "ModelProfile",
    "ModelRequest",
    "Orchestration",
    "OwnedSession",
    "Plugin",
    "Providers",
    "Reply",
    "Sequential",
    "Session",
    "Task",
    "ToolCall",
    "ToolSpec",
    "TransientError",
    "Usage",
]

"""What the agents of one session share."""

from dataclasses import dataclass, field

from tenuto.flows.plan import Orchestration
from tenuto.providers.clients import Providers
from tenuto.providers.messages import Message
from tenuto.worker.agents.port import Gateways, Task


@dataclass(slots=True)
class Progress:
    """All that stop conditions and question keys depend on. A replay rebuilds it, and a blob holds it."""

    turns: int = 0  # Of participants.
    last_text: str = ""
    handed_off: bool = False  # By the last turn.
    questions: int = 0  # Those answered.
    answered: bool = False  # By a Magentic manager.

    def count_turn(self, text: str, *, handed_off: bool) -> None:
        self.turns += 1
        self.last_text, self.handed_off = text, handed_off


@dataclass(slots=True)
class SessionContext:
    task: Task
    gateways: Gateways
    providers: Providers
    progress: Progress = field(default_factory=Progress)
    transcripts: dict[str, list[Message]] = field(default_factory=dict)  # By each member's alias.

    def release(self) -> None:
        """The framework's agents leave reference cycles behind, which must not hold an ended attempt."""
        del self.gateways, self.transcripts

    @property
    def participants(self) -> tuple[str, ...]:
        body = self.task.body
        return tuple(agent.name for agent in body.participants) if isinstance(body, Orchestration) else ()

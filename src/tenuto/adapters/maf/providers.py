"""The live call: from a profile's provider to the code that speaks to it."""

from typing import TYPE_CHECKING

from tenuto.adapters.cue import Cue
from tenuto.adapters.script import play
from tenuto.attempts.messages import Reply
from tenuto.attempts.port import ModelCall

if TYPE_CHECKING:
    from tenuto.adapters.maf.openai_chat import OpenAIChat


class Providers:
    def __init__(self) -> None:
        self._openai: OpenAIChat | None = None

    async def call(self, cue: Cue, call: ModelCall) -> Reply:
        if call.profile.provider == "script":
            return play(call, cue)
        if self._openai is None:
            from tenuto.adapters.maf.openai_chat import OpenAIChat

            self._openai = OpenAIChat()
        return await self._openai.call(call)

    async def close(self) -> None:
        if self._openai:
            await self._openai.close()

"""The Agent Framework alone, with its file checkpoints. It never syncs them, so it is less durable."""

import logging
from contextlib import asynccontextmanager

import agent_framework as maf
from agent_framework_orchestrations import GroupChatBuilder

from bench.runtimes import REPLY, SPEAKERS


class InstantModel(maf.BaseChatClient):
    calls = 0

    async def _inner_get_response(self, **_):
        self.calls += 1
        return maf.ChatResponse(messages=[maf.Message("assistant", [REPLY])])


@asynccontextmanager
async def opened(store, style):
    logging.disable(logging.WARNING)

    async def run(shape, runs, turns):
        model = InstantModel()
        chat = GroupChatBuilder(
            participants=[maf.Agent(model, name=name, instructions=name) for name in SPEAKERS],
            selection_func=lambda state: SPEAKERS[state.current_round % len(SPEAKERS)],
            max_rounds=turns,
            checkpoint_storage=maf.FileCheckpointStorage(store.removeprefix("sqlite:///")),
        )
        await chat.build().run("Go.")
        return [model.calls]

    yield run

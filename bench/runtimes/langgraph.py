from contextlib import AsyncExitStack, asynccontextmanager
from functools import cache
from importlib import import_module
from operator import add
from typing import Annotated, TypedDict
from uuid import uuid4

from langgraph.graph import END, START, StateGraph
from langgraph.types import Send


class Count(TypedDict):
    total: Annotated[int, add]


def in_style(function, style):
    """In an async graph, a plain function would cost a hop to a thread."""

    async def awaited(state):
        return function(state)

    return awaited if style == "async" else function


@cache
def graph_of(shape, steps, style, saver):
    graph = StateGraph(Count)
    graph.add_node("add", in_style(lambda _: {"total": 1}, style))
    if shape == "chain":
        graph.add_edge(START, "add")
        graph.add_conditional_edges(
            "add", in_style(lambda count: END if count["total"] == steps else "add", style)
        )
    else:
        graph.add_conditional_edges(START, in_style(lambda _: [Send("add", {})] * steps, style))
        graph.add_node("join", in_style(lambda _: {"total": 0}, style))
        graph.add_edge("add", "join")
    return graph.compile(checkpointer=saver)


async def saver_for(store, style, stack):
    if store.startswith("sqlite"):
        module, name, store = "sqlite", "SqliteSaver", store.removeprefix("sqlite:///")
    else:
        module, name = "postgres", "PostgresSaver"
    if style == "async":
        kind = getattr(import_module(f"langgraph.checkpoint.{module}.aio"), f"Async{name}")
        saver = await stack.enter_async_context(kind.from_conn_string(store))
        await saver.setup()
    else:
        kind = getattr(import_module(f"langgraph.checkpoint.{module}"), name)
        saver = stack.enter_context(kind.from_conn_string(store))
        saver.setup()
    return saver


@asynccontextmanager
async def opened(store, style):
    async with AsyncExitStack() as stack:
        saver = await saver_for(store, style, stack)

        async def run(shape, runs, steps):
            graph, inputs = graph_of(shape, steps, style, saver), [{"total": 0}] * runs
            configs = [
                {"configurable": {"thread_id": uuid4().hex}, "recursion_limit": steps + 5} for _ in inputs
            ]
            if style == "async":
                counts = await graph.abatch(inputs, configs, durability="sync")
            else:
                counts = graph.batch(inputs, configs, durability="sync")
            return [count["total"] for count in counts]

        yield run

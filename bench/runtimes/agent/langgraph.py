"""LangGraph with its checkpointer, as a graph of a model node and a tool node."""

from contextlib import AsyncExitStack, asynccontextmanager
from uuid import uuid4

from langchain_core.messages import SystemMessage
from langchain_core.tools import tool
from langchain_openai import ChatOpenAI
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition

from bench.runtimes.agent import INSTRUCTIONS, MODEL, connection, look_up, look_up_async
from bench.runtimes.langgraph import in_style, saver_for


def graph_of(style, saver):
    tools = [tool(look_up_async if style == "async" else look_up)]
    model = ChatOpenAI(model=MODEL, streaming=True, stream_usage=True, **connection())
    model, instructions = model.bind_tools(tools), SystemMessage(INSTRUCTIONS)

    def reply(state):
        return {"messages": [model.invoke([instructions, *state["messages"]])]}

    async def reply_async(state):
        return {"messages": [await model.ainvoke([instructions, *state["messages"]])]}

    graph = StateGraph(MessagesState)
    graph.add_node("model", reply_async if style == "async" else reply)
    graph.add_node("tools", ToolNode(tools))
    graph.add_edge(START, "model")
    graph.add_conditional_edges("model", in_style(tools_condition, style))
    graph.add_edge("tools", "model")
    return graph.compile(checkpointer=saver)


@asynccontextmanager
async def opened(store, style):
    async with AsyncExitStack() as stack:
        graph = graph_of(style, await saver_for(store, style, stack))

        async def ask(prompt):
            given = {"messages": [("user", prompt)]}, {"configurable": {"thread_id": uuid4().hex}}
            if style == "async":
                state = await graph.ainvoke(*given, durability="sync")
            else:
                state = graph.invoke(*given, durability="sync")
            return state["messages"][-1].content

        yield ask

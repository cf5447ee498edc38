"""One agent with one tool on each runtime, with its client and its agent built once.

Here `opened(store, style)` gives `ask(prompt)`, which makes one run and gives its reply. `BENCH_MODEL` is the
address of `bench.harness.model_server`. A durable runtime has each reply and the tool's result on disk before
it goes on.
"""

import os

INSTRUCTIONS = "You answer questions on orders. Look an order up before you answer."
REPLY = (
    "Thank you for asking about your order. I have looked it up in our system, and I am glad to say that "
    "everything is going as planned. This is what the warehouse just told me: "
)
MODEL = "gpt-4.1-mini"  # One with a published price, which some runtimes look up.
WARM_UP_RUNS = 10

_looked_up = []


def connection():
    return {"base_url": os.environ["BENCH_MODEL"], "api_key": "none"}


def look_up(order: str) -> str:
    """Gives the state of an order."""
    _looked_up.append(order)
    return f"shipped-{order}"


async def look_up_async(order: str) -> str:
    """Gives the state of an order."""
    return look_up(order)


async def ask_in_turn(ask, runs):
    _looked_up.clear()
    orders = [f"A{number}" for number in range(runs)]
    for order in orders:
        if (reply := await ask(f"Please tell me where this order is: {order}")) != f"{REPLY}shipped-{order}":
            raise SystemExit(f"wrong reply: {reply!r}")
    if _looked_up != orders:
        raise SystemExit(f"wrong tool calls: {_looked_up}")

"""A remote agent on the A2A SDK's own server classes. The first word of a message says what it does."""

import asyncio
import json
import socket
import threading

import uvicorn
from a2a import helpers, types
from a2a.server.agent_execution import AgentExecutor
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.routes import create_agent_card_routes, create_jsonrpc_routes, create_rest_routes
from a2a.server.tasks import InMemoryTaskStore, TaskUpdater
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route

REPORT = b"%PDF-1.4 the report"


class _Executor(AgentExecutor):
    def __init__(self, agent):
        self._agent = agent

    async def execute(self, context, event_queue):
        agent, message = self._agent, context.message
        agent.heard.append(message)
        text = helpers.get_message_text(message)
        word, _, rest = text.partition(" ")
        if word == "chat":
            reply = helpers.new_text_message(f"heard {rest}", context_id=context.context_id)
            return await event_queue.enqueue_event(reply)
        task = TaskUpdater(event_queue, context.task_id, context.context_id)
        if not (is_answer := context.current_task is not None):
            await event_queue.enqueue_event(helpers.new_task_from_user_message(message))
        await task.start_work()

        def said(words):
            return task.new_agent_message([types.Part(text=words)])

        if word == "ask":
            return await task.requires_input(said(rest))
        if word == "auth":
            return await task.requires_auth(said("Sign in at the bank."))
        if word in ("reject", "cancel") or word == "fail" or (word == "flaky" and len(agent.heard) == 1):
            return await getattr(task, word if word in ("reject", "cancel") else "failed")(said("No funds."))
        while word == "slow" and not agent.gate.is_set():
            await asyncio.sleep(0.01)
        await task.add_artifact(self._parts(word, rest, message, is_answer))
        await task.complete()
        return agent.completed.append(context.task_id)

    def _parts(self, word, rest, message, is_answer):
        if word == "data":
            return [helpers.new_data_part(json.loads(rest))]
        if word == "link":
            return [types.Part(url=url, filename="report.pdf") for url in rest.split()]
        if word == "slow" and rest.isdigit():
            return [types.Part(text="x" * int(rest))]
        text = helpers.get_message_text(message)
        echoed = [part for part in message.parts if not part.HasField("text")]
        return [*([types.Part(text=f"{'answered' if is_answer else 'did'} {text}")] if text else []), *echoed]

    async def cancel(self, context, event_queue):
        self._agent.cancelled.append(context.task_id)
        await TaskUpdater(event_queue, context.task_id, context.context_id).cancel()


class A2aAgent:
    """`faults` has, by method, what the next requests meet.

    That is an HTTP status, a JSON-RPC error, a whole response, "hang", or "lost" for a lost response.
    """

    def __init__(self, *, points_at=None, binding="JSONRPC", version="1.0", modes=("application/json",)):
        self.heard, self.completed, self.cancelled, self.requests, self.faults = [], [], [], [], {}
        self.gate, self.token, self.is_down, self.rewrite = threading.Event(), None, False, None
        self.queries = []
        self._socket = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._socket.getsockname()[1]}"
        address = (points_at or self.url) + ("/rpc" if binding == "JSONRPC" else "")
        card = types.AgentCard(
            name="Billing",
            description="Bills.",
            version="1",
            capabilities=types.AgentCapabilities(streaming=False),
            skills=[types.AgentSkill(id="bill", name="Bill", description="Bills.", tags=["bill"])],
            default_output_modes=["text/plain"],
            default_input_modes=["text/plain", *modes],
            supported_interfaces=[
                types.AgentInterface(url=address, protocol_binding=binding, protocol_version=version)
            ],
        )
        self.tasks = InMemoryTaskStore()
        handler = DefaultRequestHandler(_Executor(self), self.tasks, card)
        self._app = Starlette(
            routes=[
                Route("/report", lambda _: Response(REPORT)),
                *create_agent_card_routes(card),
                *create_jsonrpc_routes(handler, "/rpc", enable_v0_3_compat=version == "0.3"),
                *create_rest_routes(handler),
            ]
        )
        config = uvicorn.Config(self._serve, interface="asgi3", lifespan="off", log_config=None, ws="none")
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=([self._socket],), daemon=True)
        self._thread.start()

    @property
    def texts(self):
        return [helpers.get_message_text(each) for each in self.heard]

    def count(self, method):
        return sum(each == method for each, _ in self.requests)

    def close(self):
        self.gate.set()
        self._server.should_exit = self._server.force_exit = True

    async def _serve(self, scope, receive, send):
        body = b""
        while (event := await receive())["type"] == "http.request":
            body += event["body"]
            if not event["more_body"]:
                break
        asked = json.loads(body) if scope["path"] == "/rpc" and body else {}
        method, token = asked.get("method", scope["path"]), dict(scope["headers"]).get(b"authorization")
        self.requests.append((method, token))
        self.queries += filter(None, [scope["query_string"].decode()])
        rewrite = self.rewrite  # Read first: a request that gets it also meets the faults set before it.
        fault = 503 if self.is_down else (self.faults.get(method) or [None]).pop(0)
        if self.token and asked and token != f"Bearer {self.token}".encode():
            fault = 401
        if isinstance(fault, int):
            return await Response(status_code=fault)(scope, receive, send)
        if isinstance(fault, Response):
            return await fault(scope, receive, send)
        if fault == "hang":
            return await receive()  # Until the caller has gone.
        if isinstance(fault, dict):
            error = json.dumps({"jsonrpc": "2.0", "id": asked["id"], "error": fault})
            return await Response(error, media_type="application/json")(scope, receive, send)
        sent, unread = [], [{"type": "http.request", "body": body}]

        async def read():
            return unread.pop() if unread else await receive()

        async def note(event):
            sent.append(event)

        await self._app(scope, read, note)
        reply = b"".join(each.get("body", b"") for each in sent)
        reply = reply.replace(*rewrite) if rewrite else reply
        response = Response(status_code=502) if fault == "lost" else Response(reply, sent[0]["status"])
        return await response(scope, receive, send)


def delegating(prompt, **step):
    """A flow of one step, which gives this prompt to the remote agent `billing`."""
    steps = [{"id": "main", "agent": "billing", "prompt": prompt, **step}]
    return {"name": "test", "definition": {"flowKind": "workflow", "steps": steps}}

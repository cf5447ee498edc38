"""A conversation's stored entries, and the messages that each agent is shown of them."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from tenuto.control.erasing.summaries import unless_erased
from tenuto.control.threads.recall import Recall
from tenuto.domain.attachments import distinct_files
from tenuto.domain.conversations import Summary
from tenuto.domain.data.values import JsonObject, decode, encode, readable
from tenuto.domain.files import KEY
from tenuto.domain.usage import BYTES_A_TOKEN
from tenuto.flows.plan import Concurrent, Orchestration, Sequential, Work
from tenuto.providers.attachments.kinds import estimated_tokens
from tenuto.providers.messages import Message, ToolCall
from tenuto.store.database import Transaction
from tenuto.store.maintenance import forgetting
from tenuto.store.tables import threads
from tenuto.worker.threads.withholding import as_unicode, without_refused
from tenuto.worker.tool_calls.gateway import edit_note, told

_SUMMARY_LEAD = "This summary stands for the earlier part of the conversation:"
_OPENING = Message("user", "(The conversation begins.)")


class Entry(NamedTuple):
    position: int
    said: list[JsonObject]
    tokens: int


@dataclass(frozen=True, slots=True)
class History:
    summary: Summary | None
    entries: list[Entry]  # Those after the summary.

    @property
    def tokens(self) -> int:
        return tokens_of(self.summary.text if self.summary else "") + sum(
            each.tokens for each in self.entries
        )


def tokens_of(text: str) -> int:
    return len(text.encode("utf-8", "surrogatepass")) // BYTES_A_TOKEN


def read(tx: Transaction, recall: Recall, run: str) -> tuple[History, int]:
    """With the number of runs that were erased from the thread by then."""
    thread, conversation, before = recall.thread, recall.conversation, recall.before
    own = unless_erased(tx, run, recall.summary)
    summary = own or threads.latest_summary(tx, thread, conversation, before)
    rows = threads.said_between(tx, thread, conversation, summary.through if summary else 0, before)
    stored = [as_unicode(decode(text)) if "\\ud" in text else decode(text) for _, text in rows]
    entries = [
        _entry(position, said, text if said is whole else encode(said))
        for (position, text), whole, said in zip(rows, stored, without_refused(stored), strict=True)
    ]
    return History(summary, entries), forgetting.erasures(tx, thread)


def _entry(position: int, said: list[JsonObject], text: str) -> Entry:
    files = distinct_files(said) if KEY in text else ()
    reworded = (call for each in said for call in each.get("calls", ()) if "told" in call)
    unseen = sum(tokens_of(told(call)) for call in reworded)
    return Entry(position, said, tokens_of(text) - unseen + sum(map(estimated_tokens, files)))


def result_of(call: JsonObject) -> Message:
    text = told(call)
    files = distinct_files(call.get("result")) if KEY in text else ()
    if "told" in call:  # A file that the framework showed in its own way is now described, as any other is.
        text = call["told"] + edit_note(call)
        text += "".join(f"\n{readable(each)}" for each in files if each[KEY] not in text)
    return Message("tool", text, call_id=call["id"], files=files)


def seen_by(reader: str, history: History, body: Work, with_calls: bool) -> tuple[Message, ...]:
    """In a form that strict providers accept. Some refuse earlier calls in a request that offers no tools."""
    messages = [Message("user", f"{_SUMMARY_LEAD}\n{history.summary.text}")] if history.summary else []
    heard = _heard_by(reader, body, history)
    for entry in history.entries:
        for said in entry.said:
            for message in _shown(said, reader, heard, with_calls):
                last = messages[-1] if messages else None
                if last and last.role == message.role == "assistant":
                    text = f"{last.text}\n\n{message.text}".strip()
                    messages[-1] = replace(message, text=text, extras=None)
                else:
                    messages.append(message)
    return (_OPENING, *messages) if messages and messages[0].role != "user" else tuple(messages)


def _heard_by(reader: str, body: Work, history: History) -> Collection[str] | None:
    """Whose words reach it within one run of an orchestration. None for an agent on its own."""
    if not isinstance(body, Orchestration):
        return None
    names = [each.name for each in body.agents]
    if isinstance(body.pattern, Sequential) and body.pattern.history == "last":
        return names[: names.index(reader)][-1:]
    if isinstance(body.pattern, Concurrent):
        return ()
    # All who have spoken, since a later release may have renamed or removed one.
    return {said["agent"] for entry in history.entries for said in entry.said if "agent" in said}


def _shown(
    said: JsonObject, reader: str, heard: Collection[str] | None, with_calls: bool
) -> Iterator[Message]:
    text, author = said["text"], said.get("agent")
    if said["role"] == "user":
        yield Message("user", text, files=tuple(said.get("files", ())))
    elif said["role"] == "note":
        yield Message("assistant", f"[{text}]", reader)
    elif author == reader and with_calls and (calls := said.get("calls")):
        asked = tuple(ToolCall(each["id"], each["name"], each["arguments"]) for each in calls)
        yield Message("assistant", text, author, asked, extras=said["extras"])
        yield from map(result_of, calls)
    elif text and (author == reader or heard is None):
        yield Message("assistant", text, author)
    elif text and heard and author in heard:
        yield Message("user", f"{author}: {text}", author)

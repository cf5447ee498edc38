"""Reading posts, within the caller's flows."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from tenuto.domain.cursors import id_starting_with
from tenuto.domain.data.masking import MASK
from tenuto.domain.data.values import Json, as_text, decode
from tenuto.domain.errors import NotFoundError
from tenuto.domain.plumbing.redaction import Redactor
from tenuto.domain.times import format_time
from tenuto.domain.views.posts import POST_STATUSES, Post, PostContent, PostOutcome
from tenuto.store.database import Transaction
from tenuto.store.tables.delivery import posts
from tenuto.store.tables.delivery.posts import Head, Selection

Flows = Collection[str] | None


def resolve(tx: Transaction, prefix: str, flows: Flows) -> Head:
    post = id_starting_with(prefix, "posts", lambda start, most: posts.with_prefix(tx, start, flows, most))
    if not (post and (head := posts.head(tx, post))):
        raise NotFoundError(f"there is no post {prefix[:80]!r}")
    return head


def newest(
    tx: Transaction, wanted: Selection, limit: int, before: tuple[int, str] | None, flows: Flows
) -> list[Post]:
    return viewed(tx, posts.newest(tx, wanted, limit, before), flows)


def with_content(tx: Transaction, prefix: str, flows: Flows) -> PostContent:
    head = resolve(tx, prefix, flows)
    headers, body, secrets = map(decode, posts.content(tx, head.id))
    if secrets:
        redactor = Redactor.of_marked(MASK, secrets)
        headers, body = _masked(headers, redactor, secrets), _masked(body, redactor, secrets)
    return PostContent(viewed(tx, [head], flows)[0], headers, body)


def viewed(tx: Transaction, heads: Sequence[Head], flows: Flows) -> list[Post]:
    outcomes = defaultdict[str, list[PostOutcome]](list)
    for row in posts.outcomes(tx, [head.id for head in heads]):
        if flows is None or row.flow in flows:
            reason = row.reason and _reason(tx, row.post, row.reason)
            outcomes[row.post].append(PostOutcome(row.flow, row.name, row.status, row.run, reason))
    return [_post(head, outcomes[head.id]) for head in heads]


def _reason(tx: Transaction, post: str, reason: str) -> str:
    text: str = decode(reason)
    secrets = decode(posts.secrets(tx, post))
    return Redactor.of_marked(MASK, secrets).redact(text) if secrets else text


def _post(head: Head, outcomes: list[PostOutcome]) -> Post:
    status = min((each.status for each in outcomes), key=POST_STATUSES.index, default=POST_STATUSES[-1])
    return Post(head.id, head.hook, head.event, head.sender_id, format_time(head.at), status, outcomes)


def _masked(value: Json, redactor: Redactor, secrets: Sequence[str]) -> Json:
    if isinstance(value, dict):
        return {key: _masked(inner, redactor, secrets) for key, inner in value.items()}
    if isinstance(value, list):
        return [_masked(inner, redactor, secrets) for inner in value]
    if as_text(value) in secrets:
        return MASK
    return redactor.redact(value) if isinstance(value, str) else value

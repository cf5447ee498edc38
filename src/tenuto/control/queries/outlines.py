"""A stored release for display: its document, and its steps as a graph."""

from tenuto.control.commands import publishing
from tenuto.control.commit.state_cache import Plans
from tenuto.domain.data.copies import copied
from tenuto.domain.data.values import decode
from tenuto.domain.views.console import GraphGroup, GraphStep, MessageForm, Outline
from tenuto.flows import plan as p
from tenuto.flows.graph import used_by
from tenuto.flows.messages import MessageFields
from tenuto.store.database import Transaction


def outline(tx: Transaction, plans: Plans, flow: str, number: int | None) -> Outline:
    """The outline of that release, or of the active one if `number` is None."""
    for release in publishing.listed(tx, flow):
        if release.active if number is None else release.number == number:
            plan = plans.get(tx, release.digest)
            graph = [_node(step) for step in plan.root.steps]
            schema = copied(plan.input_schema)
            return Outline(
                release, plan.description, schema, decode(plan.document), graph, _message_form(plan)
            )
    raise publishing.missing(tx, flow, number)


def _message_form(plan: p.Plan) -> MessageForm:
    fields = MessageFields(plan)
    likeliest = fields.for_message() if fields.takes_object else []
    schema = copied(plan.input_schema)
    if not schema and fields.names:
        names, files = [*fields.names, *likeliest], fields.for_files
        schema = {"properties": {name: {"format": "file"} if name in files else {} for name in names}}
    return MessageForm(schema, likeliest[0] if len(likeliest) == 1 else None, fields.takes_any_file)


def _node(step: p.Step) -> GraphStep:
    body = step.body
    return GraphStep(
        id=step.id,
        kind=body.kind,
        uses=used_by(body),
        needs=list(step.needs),
        condition=step.condition.source if step.condition else None,
        for_each=step.for_each.items.source if step.for_each else None,
        max_passes=step.repeat.max if step.repeat else None,
        participants=[each.name for each in body.participants] if isinstance(body, p.Orchestration) else [],
        groups=[
            GraphGroup(case.condition.source if case.condition else None, list(map(_node, case.group.steps)))
            for case in step.cases
        ],
        compensate=_node(step.compensate) if step.compensate else None,
    )

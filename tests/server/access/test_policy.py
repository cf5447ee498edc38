import asyncio

import pytest
from fastapi import APIRouter
from fastapi.routing import APIRoute, iter_route_contexts

from tenuto.server.access import Guarded
from tenuto.server.api import create_api
from tenuto.server.policy import PREFIX, RULES, Flows


def test_every_route_is_guarded_and_has_a_row_and_every_row_a_route():
    served, unguarded = [], []
    for each in iter_route_contexts(create_api(None, asyncio.Event()).routes):
        if isinstance(each.original_route, APIRoute):
            assert isinstance(each.original_route, Guarded), each.path
            served += [f"{method} {each.path_format.removeprefix(PREFIX)}" for method in each.methods]
        else:
            unguarded.append(each.path)
    assert sorted(served) == sorted(RULES)
    assert sorted(unguarded) == ["/", "/console/{name:path}", "/openapi.json"]


def test_a_route_without_a_row_cannot_be_served():
    with pytest.raises(LookupError, match="GET /secrets"):
        APIRouter(route_class=Guarded).get("/secrets")(lambda: None)


def test_a_route_that_names_a_run_or_a_flow_has_the_guard_check_it():
    for route, rule in RULES.items():
        path = route.split()[1]
        if path.startswith("/runs/{id}") and not rule.approver:
            assert rule.flows is Flows.RUN, route
        if path.startswith("/flows/{name}"):
            assert rule.flows is Flows.FLOW, route

"""Callers of a real server on loopback."""

import asyncio
import json

import httpx2

PATIENCE = 60


def client(address, secret=None):
    headers = {"Authorization": f"Bearer {secret}"} if secret else {}
    # There is no TLS here, and loading the certificates would take longer than most tests.
    return httpx2.AsyncClient(
        base_url=f"{address}/api/v1", headers=headers, timeout=PATIENCE, trust_env=False, verify=False
    )


def said(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def refused(response, status, code):
    """The problem's detail."""
    problem = said(response, status)
    assert response.headers["content-type"] == "application/problem+json"
    assert (problem["status"], problem["code"]) == (status, code)
    return problem["detail"]


async def events_of(response):
    """Parses a stream as a browser does: an event counts only once its blank line has come."""
    assert response.status_code == 200
    fields = {}
    async for line in response.aiter_lines():
        if line:
            name, _, value = line.partition(": ")
            fields[name] = value
        else:
            if "data" in fields:
                event = json.loads(fields["data"])
                assert fields["id"] == str(event["seq"])
                yield event
            fields = {}


async def start_server(project, *words, fresh=False):
    """`tenuto serve` as a process, with its address and the line that tells how to sign in."""
    process = project.start("serve", *words, fresh=fresh)
    first, second = [await asyncio.to_thread(process.stderr.readline) for _ in range(2)]
    assert first.startswith("Serving on "), first
    return process, first.split()[2].rstrip(".,"), second

import os
from functools import partial

import pytest

from tenuto.adapters import Cue, Message, ModelCall, ModelProfile, ModelRequest, Providers
from tenuto.providers.calls import within_timeout
from tests.support.models.server import PROVIDERS

HELLO = (Message("user", "hello"),)


@pytest.fixture(autouse=True)
def without_accounts(monkeypatch):
    for name in list(os.environ):
        if name.startswith(("AWS_", "AZURE_", "OLLAMA_", "OPENAI_", "ANTHROPIC_")) or name.endswith(
            "_API_KEY"
        ):
            monkeypatch.delenv(name)


@pytest.fixture(params=PROVIDERS)
def provider(request):
    return request.param


@pytest.fixture
async def call(server):
    """One live call to the test's server. `call.heard` has the text as it arrived."""
    providers = Providers()

    async def call_model(provider, messages=HELLO, profile=(), **request):
        usual = {"provider": provider, "model": "m", "base_url": server.url_for(provider)}
        settings = ModelProfile(**usual | dict(profile))
        request = ModelRequest(messages, **request)
        asked = ModelCall("solo", settings, request, call_model.heard.append, "main", (), 0)
        return await within_timeout(partial(providers.call, Cue("")), asked)

    call_model.heard = []
    yield call_model
    await providers.close()


@pytest.fixture
def ask(call, provider):
    """The same, in each API."""
    asking = partial(call, provider)
    asking.heard = call.heard
    return asking

"""Checking a model profile with one small call, made as a run would make it, but never retried."""

from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

from tenuto.doctor.outcome import Outcome, fault_from
from tenuto.domain.config.loading import key_variable, require_keys
from tenuto.domain.config.settings import ModelProfile
from tenuto.domain.errors import Code, TenutoError
from tenuto.domain.plumbing.threads import off_loop
from tenuto.providers.calls import (
    EmptyReplyError,
    FaultyReplyError,
    ModelCall,
    TransientError,
    within_timeout,
)
from tenuto.providers.clients import Providers, require_provider
from tenuto.providers.cue import Cue
from tenuto.providers.messages import Message, ModelRequest, Reply
from tenuto.providers.prices import has_price
from tenuto.providers.script import load_script
from tenuto.providers.services import address_of, service_of

_PROMPT = "Reply with the one word OK."
_MOST_TOKENS = 256  # Leaves a reasoning model some room to think.
_CHAT_MODEL = "check that it is a chat model, and its filters"


async def check_profile(name: str, profile: ModelProfile) -> Outcome:
    if profile.provider == "script" and profile.script:
        return _check_script(profile.script)
    table = f"[models.{name}]"
    try:
        require_keys({name: profile})
    except TenutoError as error:
        return fault_from(error, "set that variable wherever a worker runs")
    try:
        require_provider(profile)
        reply = await _call(profile)
    except EmptyReplyError as error:
        return Outcome("fault", str(error), _CHAT_MODEL)
    except FaultyReplyError as error:
        cure = f"check that `base_url` in {table} is a model's API, and that `provider` or `api` names it"
        return Outcome("fault", str(error), cure)
    except TransientError as error:
        cause, _, cure = str(error).rpartition("; ")
        if cause and cause.startswith(f'the provider of "{profile.model}" cannot'):
            return Outcome("fault", cause, cure)  # Our own words, unlike what a provider answers.
        cure = f"check that the service is up, and `base_url` in {table}; if it is only busy, try again later"
        return Outcome("fault", str(error), cure)
    except TenutoError as error:
        return _refusal(error, profile, table)
    return _judged(reply, profile, await off_loop(has_price, profile))


async def _call(profile: ModelProfile) -> Reply:
    # `extra_body` may set a thinking budget, and a provider refuses a limit that is below it.
    limit = None if profile.extra_body else _MOST_TOKENS
    request = ModelRequest((Message("user", _PROMPT),), max_output_tokens=limit)
    call = ModelCall(
        "doctor", profile, request, lambda _: None, "doctor", earlier_in_step=(), earlier_in_run=0
    )
    providers = Providers()
    try:
        return await within_timeout(partial(providers.call, Cue(_PROMPT)), call)
    finally:
        await providers.close()


def _check_script(file: Path) -> Outcome:
    """It has replies only for its own agents, so it is read and not played."""
    try:
        load_script(file)
    except TenutoError as error:
        return Outcome("fault", error.message, "correct that file, or name another as `script`")
    return Outcome("ok", f"the script {file.name} can be played")


def _refusal(error: TenutoError, profile: ModelProfile, table: str) -> Outcome:
    if error.code == Code.INVALID_CONFIG:
        return fault_from(error, f"correct {table}, or the variables that it uses")
    if " answered 404: " in error.message:
        cure = _not_found(profile, table)
    elif error.code != Code.MODEL_AUTH:
        cure = f"check `model` and the other keys of {table}, and that the account has credit"
    elif variable := key_variable(profile):
        cure = f"put a valid key in {variable}, and check that it may use this model"
    else:
        cure = f"check the credentials; for a key, name its variable as `api_key_env` in {table}"
    return Outcome("fault", error.message, cure)


def _not_found(profile: ModelProfile, table: str) -> str:
    path, is_messages = urlsplit(address_of(profile)).path, service_of(profile).api == "messages"
    if is_messages and path.endswith("/v1"):
        return f"remove /v1 from the end of the address of {table}, since Tenuto adds /v1/messages"
    hint = "" if path or is_messages else ", which for most servers ends in /v1"
    return f"check `model` and `provider` in {table}, and its `base_url`{hint}"


def _judged(reply: Reply, profile: ModelProfile, is_priced: bool) -> Outcome:
    """The reply's text is not shown, since a gateway may echo the request in it."""
    answered = f"{profile.provider}:{profile.model} answered"
    if reply.finish == "refusal" or (reply.finish == "stop" and not reply.text.strip()):
        what = "a refusal" if reply.finish == "refusal" else "no text"
        return Outcome("warning", f"{answered} with {what}", _CHAT_MODEL)
    if not reply.text.strip():
        cure = "if it is a reasoning model, try it in a run, and leave it room in `maxOutputTokens`"
        return Outcome("warning", f"{answered}, but reached its limit of tokens before any text", cure)
    if not (reply.usage and reply.usage.output_tokens):
        cure = "have the server report usage in its streams, if you rely on budgets"
        return Outcome("warning", f"{answered}, but did not say how many tokens it used", cure)
    price = "" if is_priced else "; it has no known price, so a `costUsd` limit needs `prices`"
    return Outcome("ok", f"{answered}, using {reply.usage.tokens} tokens{price}")

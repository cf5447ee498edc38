"""How many tokens a request may take, before it is sent."""

from tenuto.domain.config.settings import ModelProfile
from tenuto.domain.data.values import encode
from tenuto.domain.usage import Usage
from tenuto.providers.attachments.kinds import CHARS_A_TOKEN, estimated_tokens
from tenuto.providers.messages import ModelRequest
from tenuto.providers.prices import cost_usd

USUAL_OUTPUT_TOKENS = 1024
_TOKENS_A_MESSAGE = 8  # What a provider puts around each.
_TOKENS_FOR_TOOLS = 600  # And what it tells a model about tools or a schema.


def most_input_tokens(request: ModelRequest) -> int:
    """No token is shorter than a byte. A file can only be estimated, so it gets the same margin."""
    texts, files = [request.instructions], 0
    for each in request.messages:
        texts += [each.text, *(call.name + call.arguments for call in each.tool_calls)]
        texts += [encode(each.extras)] if each.extras else []
        files += sum(map(estimated_tokens, each.files)) * CHARS_A_TOKEN
    offered = [encode([each.name, each.description, each.parameters]) for each in request.tools]
    offered += [encode(request.output_schema)] if request.output_schema else []
    frames = _TOKENS_A_MESSAGE * len(request.messages) + _TOKENS_FOR_TOOLS * bool(offered)
    return sum(len(each.encode(errors="replace")) for each in (*texts, *offered)) + files + frames


def estimate_of(profile: ModelProfile, request: ModelRequest) -> Usage:
    said = sum(len(m.text) + sum(len(call.arguments) for call in m.tool_calls) for m in request.messages)
    offered = sum(len(tool.description) + len(str(tool.parameters)) for tool in request.tools)
    files = sum(estimated_tokens(file) for each in request.messages for file in each.files)
    chars = len(request.instructions) + said + offered + files * CHARS_A_TOKEN
    return priced(profile, chars, request.max_output_tokens)


def priced(profile: ModelProfile, chars: int, output_tokens: int | None) -> Usage:
    tokens = chars // CHARS_A_TOKEN + 1, output_tokens or USUAL_OUTPUT_TOKENS
    return Usage(*tokens, cost_usd(profile, Usage(*tokens)))

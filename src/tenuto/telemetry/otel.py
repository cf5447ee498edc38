"""Traces and metrics, through a program's providers or Tenuto's own."""

from collections.abc import Callable
from contextlib import AsyncExitStack
from importlib.metadata import version
from typing import Any

from opentelemetry.metrics import NoOpMeterProvider
from opentelemetry.trace import NoOpTracerProvider

from tenuto.domain.errors import Code, InvalidError, missing_extra
from tenuto.telemetry.meters import Meters
from tenuto.telemetry.spans import Spans
from tenuto.telemetry.switch import Destination


def open_signals(
    traces: Destination | None, metrics: Destination | None, content: bool, opened: AsyncExitStack
) -> tuple[Spans, Meters]:
    tracing = traces.provider if traces else NoOpTracerProvider()
    metering = metrics.provider if metrics else NoOpMeterProvider()
    if tracing is None or metering is None:
        try:
            from tenuto.telemetry import exporting
        except ImportError:
            raise missing_extra("sending telemetry, as the OTEL_ variables ask,", "otel") from None
        own: list[Any] = []
        opened.push_async_callback(exporting.close, own)
        tracing = tracing or _made(exporting.tracer_provider, own)
        metering = metering or _made(exporting.meter_provider, own)
    scope = "tenuto", version("tenuto")
    return Spans(tracing.get_tracer(*scope), content), Meters(metering.get_meter(*scope))


def _made(make: Callable[[], Any], own: list[Any]) -> Any:
    try:
        own.append(make())
    except (ValueError, OSError) as error:
        raise InvalidError(Code.INVALID_CONFIG, f"an OTEL_ variable is not valid: {error}") from None
    return own[-1]

"""Traces, metrics and logs. OpenTelemetry is imported only once it is known to be wanted."""

"""The outbox relay, and the sinks that it delivers events to."""

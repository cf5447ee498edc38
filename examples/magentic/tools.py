from tenuto import tool

ERROR_RATES = {"checkout": {"09:00": 0.001, "09:05": 0.001, "09:10": 0.18}}


@tool
def error_rates(service: str) -> dict[str, float]:
    """The share of a service's requests that failed, by time of day."""
    return ERROR_RATES[service]


@tool
def deployments() -> list[str]:
    """Today's deployments."""
    return ["07:30 search 1.9", "09:08 payments 4.2"]

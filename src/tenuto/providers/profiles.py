"""What a worker knows of each model profile, across all its attempts."""

from collections.abc import Callable, Mapping
from functools import partial

from tenuto.domain.config.loading import chosen_profile
from tenuto.domain.config.rates import Limit
from tenuto.domain.config.settings import ModelProfile
from tenuto.domain.errors import Code, TenutoError, suggest
from tenuto.domain.plumbing.threads import Lazy
from tenuto.providers.prices import has_price
from tenuto.providers.services import service_of


class Provider:
    def __init__(self, name: str, profile: ModelProfile, service: str | None = None, gate: str = "") -> None:
        self.name = name
        self.service = service or profile.provider  # As events name it.
        self.profile = profile
        stated = profile.rate, profile.token_rate, profile.max_concurrent
        self.limit = Limit(f"model:{gate or name}", *stated, has_fallback=bool(profile.fallback))
        self.is_priced = Lazy(partial(has_price, profile))


class Profiles:
    """`chosen` is this process's `--model`. A run's own comes before it."""

    def __init__(self, profiles: Mapping[str, ModelProfile], chosen: str | None = None) -> None:
        self.chosen = chosen
        self._configured = {name: Provider(name, profile) for name, profile in profiles.items()}
        self._by_choice: dict[str | None, dict[str, Provider]] = {None: self._configured}

    def chain(self, name: str, chosen: str | None = None) -> list[Provider]:
        """The profile, then its fallback, and so on."""
        by_name, chain = self._with(chosen or self.chosen), list[Provider]()
        following: str | None = name
        while following and by_name.get(following) not in chain:
            if following not in by_name:
                message = f'there is no model profile "{following}"; {suggest(following, by_name)}'
                raise TenutoError(Code.INVALID_CONFIG, message)
            chain.append(by_name[following])
            following = chain[-1].profile.fallback
        return chain

    def choosing(self, chosen: str) -> "Profiles":
        return Profiles({name: each.profile for name, each in self._configured.items()}, chosen)

    def configured(self, name: str) -> Provider | None:
        return self._configured.get(name)

    @property
    def limits(self) -> list[Limit]:
        return [each.limit for each in self._configured.values()]

    def price_checks(self) -> dict[str, Callable[[], bool]]:
        """For each profile, what tells whether it and its fallbacks have prices."""
        return {name: partial(self._is_priced, name) for name in self._with(self.chosen)}

    def _with(self, chosen: str | None) -> dict[str, Provider]:
        if chosen and chosen not in self._by_choice:
            default = self._configured.get("default")
            known = [each.profile for each in self._configured.values()]
            profile = chosen_profile(default.profile if default else None, chosen, known)
            # If it keeps the default profile's limits, it also shares them.
            shares = default and default.limit.is_set and default.profile.provider == profile.provider
            provider = Provider("default", profile, gate="" if shares else chosen)
            self._by_choice[chosen] = self._configured | {"default": provider}
        return self._by_choice[chosen]

    def takes_temperature(self, name: str) -> bool:
        """Anthropic's API refuses the field on every model, from its version 2026-10-21 on."""
        return all(
            each.profile.provider == "script" or service_of(each.profile).api != "messages"
            for each in self.chain(name)
        )

    def _is_priced(self, name: str) -> bool:
        return all(has_price(each.profile) for each in self.chain(name))

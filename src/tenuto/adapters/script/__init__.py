"""The `script` provider: an offline model that plays replies from a file. It knows no framework."""

from tenuto.adapters.script.loading import load_script
from tenuto.adapters.script.playing import play

__all__ = ["load_script", "play"]

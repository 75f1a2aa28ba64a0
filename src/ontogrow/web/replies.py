"""JSON with data frames in it."""

from typing import Any

from fastapi import Response
from pydantic_core import to_json


class Json(Response):
    """A data frame becomes a list of records."""

    media_type = "application/json"

    def render(self, content: Any) -> bytes:
        return to_json(content, inf_nan_mode="null", fallback=lambda frame: frame.to_dicts())

"""The schemas that every app's routes build on."""

from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field


def _without_nul(text: str) -> str:
    if "\0" in text:
        raise ValueError("text cannot hold a NUL character")
    return text


NO_NUL = AfterValidator(_without_nul)


Text = Annotated[str, NO_NUL]


Count = Annotated[int, Field(ge=0, le=10**15)]


class Input(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Refusal(BaseModel):
    code: str
    detail: str = Field(description="A sentence for a person.")
    retry_after: float | None = Field(None, description="With status 429: seconds to wait.")


def or_refusal(shape: type[BaseModel], status: int = 200) -> dict[Any, Any]:
    return {status: shape, frozenset({400, 401, 403, 404, 409, 413, 422, 429, 503}): Refusal}

"""Calls and streams as plain descriptions, which `_sync` and `_asyncio` each carry out."""

import functools
import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from google.protobuf.message import Message

from ._errors import PicafijaError
from ._retry import stream_may_resume

T = TypeVar("T")
Response = TypeVar("Response", bound=Message)


@dataclass(frozen=True)
class Rpc(Generic[Response]):
    request: Message
    response: type[Response]

    @property
    def path(self) -> str:
        """Each method has a request type of its own, named after it."""
        message = self.request.DESCRIPTOR
        (service,) = message.file.services_by_name.values()
        return f"/{service.full_name}/{message.name.removesuffix('Request')}"


@dataclass(frozen=True)
class Call(Rpc[Response], Generic[Response, T]):
    answer: Callable[[Response], T]
    repeatable: bool = True
    mints_token: bool = False
    """Whether the server mints a token, and so a new player, for a caller who has none."""


@dataclass(frozen=True)
class Stream(Rpc[Response], Generic[Response, T]):
    read: Callable[[Response], Iterable[T]]
    """Gives what a message holds for the reader, and moves `request` on to resume after it."""
    broke: Callable[[PicafijaError], Iterable[T]] = lambda _: ()
    """Gives what the reader is told of a break."""
    recover: Callable[[PicafijaError], bool] = stream_may_resume
    """Says whether the stream goes on after an error, and moves `request` back if it must."""
    preparation: Callable[[], Call[Any, None] | None] = lambda: None
    """Gives a call to try once before the stream is opened. The stream can do without it."""
    endless: bool = False
    """Whether the stream is opened again even if the server ends it with OK."""


def method_for(describe: Callable[..., Any]) -> Callable[[T], T]:
    """Gives a method the name, documentation and signature of the function that describes it."""

    def decorate(method: Any) -> Any:
        signature = inspect.signature(describe)
        own = inspect.Parameter("self", inspect.Parameter.POSITIONAL_ONLY)
        method.__signature__ = inspect.Signature([own, *signature.parameters.values()])
        return functools.update_wrapper(method, describe)

    return decorate

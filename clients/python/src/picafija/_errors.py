"""What a failed call raises."""

from collections.abc import Mapping
from contextlib import suppress
from types import MappingProxyType
from typing import cast

import grpc
from google.protobuf.message import DecodeError
from google.rpc.error_details_pb2 import BadRequest, ErrorInfo, LocalizedMessage, RetryInfo
from google.rpc.status_pb2 import Status

# With no reason, these come from a proxy or the wrong server, and will not pass by waiting.
_LASTING = {
    grpc.StatusCode.NOT_FOUND,
    grpc.StatusCode.OUT_OF_RANGE,
    grpc.StatusCode.PERMISSION_DENIED,
    grpc.StatusCode.UNAUTHENTICATED,
    grpc.StatusCode.UNIMPLEMENTED,
}


class PicafijaError(Exception):
    """A refusal by the server, or a failure to reach it."""

    code: grpc.StatusCode
    """The gRPC status."""
    reason: str | None = None
    """What to match on, such as `NOT_YOUR_TURN`. None when the game did not answer."""
    field: str | None = None
    """The argument at fault, if one was."""
    retry_after: float | None = None
    """The seconds that the server asks the caller to wait before trying again, if it says."""
    metadata: Mapping[str, str] = MappingProxyType({})
    """The facts that come with the reason, such as `resume_cursor`."""


class RefusedError(PicafijaError):
    """The call was refused, and changed nothing."""


class TransientError(PicafijaError):
    """The same call may succeed later. It may also have taken effect already."""


def silence() -> TransientError:
    error = TransientError("The stream fell silent.")
    error.code = grpc.StatusCode.DEADLINE_EXCEEDED
    return error


def early_end() -> TransientError:
    error = TransientError("The server ended the stream.")
    error.code = grpc.StatusCode.UNAVAILABLE
    return error


def translate(cause: grpc.RpcError) -> PicafijaError:
    call = cast(grpc.Call, cause)
    info, localized, bad, retry = ErrorInfo(), LocalizedMessage(), BadRequest(), RetryInfo()
    trailers = dict(cast(tuple[tuple[str, bytes], ...], tuple(call.trailing_metadata() or ())))
    with suppress(DecodeError):
        for detail in Status.FromString(trailers.get("grpc-status-details-bin", b"")).details:
            for known in (info, localized, bad, retry):
                detail.Unpack(known)

    code = call.code()
    transient = code == grpc.StatusCode.UNAVAILABLE if info.reason else code not in _LASTING
    kind = TransientError if transient else RefusedError
    error = kind(localized.message or call.details() or code.name)
    error.code = code
    error.reason = info.reason or None
    error.field = bad.field_violations[0].field if bad.field_violations else None
    error.metadata = dict(info.metadata)
    if retry.HasField("retry_delay"):
        error.retry_after = max(retry.retry_delay.ToNanoseconds() / 1e9, 0)
    return error

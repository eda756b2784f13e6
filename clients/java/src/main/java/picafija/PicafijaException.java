package picafija;

import com.google.protobuf.Any;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Message;
import com.google.rpc.ErrorInfo;
import com.google.rpc.RetryInfo;
import io.grpc.Status;
import io.grpc.protobuf.StatusProto;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/** A refusal by the server, or a failure to reach it. */
public final class PicafijaException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Status.Code code;
  private final String reason;

  /** Reads what a gRPC stub threw. */
  public PicafijaException(Exception cause) {
    super(cause.getMessage(), cause);
    code = Status.fromThrowable(cause).getCode();
    reason = errorInfo(cause).getReason();
  }

  static PicafijaException interrupted(InterruptedException cause) {
    Thread.currentThread().interrupt();
    return new PicafijaException(Status.CANCELLED.withCause(cause).asException());
  }

  /** The refusal that a banned bot would get for any seat. */
  static PicafijaException banned() {
    var info = ErrorInfo.newBuilder().setDomain("picafija").setReason("BANNED");
    var status =
        com.google.rpc.Status.newBuilder()
            .setCode(Status.Code.PERMISSION_DENIED.value())
            .setMessage("This bot is banned from the server.")
            .addDetails(Any.pack(info.build()));
    return new PicafijaException(StatusProto.toStatusException(status.build()));
  }

  /** The gRPC status. */
  public Status.Code code() {
    return code;
  }

  /** What to match on, such as {@code NOT_YOUR_TURN}. Empty when the server did not answer. */
  public String reason() {
    return reason;
  }

  /** The facts that come with the reason, such as {@code resume_cursor}. */
  public Map<String, String> metadata() {
    return errorInfo(getCause()).getMetadataMap();
  }

  /** How long the server asks the caller to wait before trying again, if it says. */
  public Optional<Duration> retryAfter() {
    return detail(getCause(), RetryInfo.class)
        .map(RetryInfo::getRetryDelay)
        .map(delay -> Duration.ofSeconds(delay.getSeconds(), delay.getNanos()))
        .filter(wait -> !wait.isNegative());
  }

  /** Whether one of the server's limits refused the call, which then changed nothing. */
  boolean isOverALimit() {
    return code == Status.Code.RESOURCE_EXHAUSTED;
  }

  /** Whether the same call may succeed later. If so, it may also have taken effect already. */
  public boolean isTransient() {
    return switch (code) {
      case UNAVAILABLE, DEADLINE_EXCEEDED -> true;
      // A broken stream gives these too.
      case CANCELLED, INTERNAL, UNKNOWN -> reason.isEmpty();
      default -> false;
    };
  }

  /** Empty unless the game refused the call. */
  private static ErrorInfo errorInfo(Throwable cause) {
    return detail(cause, ErrorInfo.class)
        .filter(info -> info.getDomain().equals("picafija"))
        .orElse(ErrorInfo.getDefaultInstance());
  }

  private static <T extends Message> Optional<T> detail(Throwable cause, Class<T> type) {
    var status = StatusProto.fromThrowable(cause);
    if (status == null) {
      return Optional.empty();
    }
    for (var detail : status.getDetailsList()) {
      try {
        return Optional.of(detail.unpack(type));
      } catch (InvalidProtocolBufferException anotherKindOfDetail) {
        continue;
      }
    }
    return Optional.empty();
  }
}

package picafija;

import com.google.protobuf.InvalidProtocolBufferException;
import com.google.rpc.ErrorInfo;
import io.grpc.Status;
import io.grpc.protobuf.StatusProto;

/** A refusal by the server, or a failure to reach it. */
public final class PicafijaException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Status.Code code;
  private final String reason;

  /** Reads what a gRPC stub threw. */
  public PicafijaException(Exception cause) {
    super(cause.getMessage(), cause);
    code = Status.fromThrowable(cause).getCode();
    reason = reasonOf(cause);
  }

  static PicafijaException interrupted(InterruptedException cause) {
    Thread.currentThread().interrupt();
    return new PicafijaException(Status.CANCELLED.withCause(cause).asException());
  }

  /** The gRPC status. */
  public Status.Code code() {
    return code;
  }

  /** What to match on, such as {@code NOT_YOUR_TURN}. Empty when the server did not answer. */
  public String reason() {
    return reason;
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

  private static String reasonOf(Exception cause) {
    var status = StatusProto.fromThrowable(cause);
    if (status == null) {
      return "";
    }
    for (var detail : status.getDetailsList()) {
      try {
        var info = detail.unpack(ErrorInfo.class);
        if (info.getDomain().equals("picafija")) {
          return info.getReason();
        }
      } catch (InvalidProtocolBufferException anotherKindOfDetail) {
        continue;
      }
    }
    return "";
  }
}

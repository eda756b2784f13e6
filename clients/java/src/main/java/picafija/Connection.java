package picafija;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.grpc.CallOptions;
import io.grpc.Channel;
import io.grpc.ClientInterceptors;
import io.grpc.Context;
import io.grpc.Grpc;
import io.grpc.InsecureChannelCredentials;
import io.grpc.ManagedChannel;
import io.grpc.MethodDescriptor;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.grpc.TlsChannelCredentials;
import io.grpc.stub.ClientCalls;
import java.time.Duration;

/** What {@link Client} and {@link Platform} share: the channel, the token, and retrying. */
final class Connection {
  /** Whether a call that may already have taken effect can be sent again. */
  enum Repeat {
    SAFE,
    UNSAFE;

    /** Whether to send the call again. A limit's refusal changed nothing, so any call may wait. */
    boolean allowsRetryAfter(PicafijaException failure) {
      boolean toldToWait = failure.isOverALimit() && failure.retryAfter().isPresent();
      return toldToWait || (this == SAFE && failure.isTransient());
    }
  }

  private final ManagedChannel channel;
  private final Timeouts timeouts;
  private final Bearer bearer = new Bearer();

  /** Takes over the channel, and shuts it down if the token cannot be one. */
  Connection(ManagedChannel channel, String token, Timeouts timeouts) {
    this.channel = channel;
    this.timeouts = timeouts;
    try {
      bearer.setToken(token);
    } catch (IllegalArgumentException badToken) {
      channel.shutdownNow();
      throw badToken;
    }
  }

  /** A channel to the server at a URL. It connects on its first call. */
  static ManagedChannel channelTo(String url) {
    var server = ServerUrl.parse(url);
    var security =
        server.usesTls() ? TlsChannelCredentials.create() : InsecureChannelCredentials.create();
    // Pings close a dead connection even when no feed is being read.
    return Grpc.newChannelBuilderForAddress(server.host(), server.port(), security)
        .keepAliveTime(Timeouts.USUAL.silence().toMillis(), MILLISECONDS)
        .keepAliveTimeout(Timeouts.USUAL.call().toMillis(), MILLISECONDS)
        .build();
  }

  Bearer bearer() {
    return bearer;
  }

  /** The channel, with the token added to each call. */
  Channel authorized() {
    return ClientInterceptors.intercept(channel, bearer);
  }

  Duration longestSilence() {
    return timeouts.silence();
  }

  Backoff newBackoff() {
    return new Backoff(channel);
  }

  /** Sends a call until it is answered, as far as {@code repeat} and the time allow. */
  <Q, A> A call(MethodDescriptor<Q, A> method, Q request, Repeat repeat) {
    long giveUpAt = System.nanoTime() + timeouts.retries().toNanos();
    var backoff = newBackoff();
    while (true) {
      try {
        return sendOnce(method, request);
      } catch (PicafijaException failure) {
        if (!repeat.allowsRetryAfter(failure)) {
          throw failure;
        }
        backoff.pauseOrThrow(failure, NANOSECONDS.toMillis(giveUpAt - System.nanoTime()));
      }
    }
  }

  <Q, A> A sendOnce(MethodDescriptor<Q, A> method, Q request) {
    var options = CallOptions.DEFAULT.withDeadlineAfter(timeouts.call().toMillis(), MILLISECONDS);
    try {
      return ClientCalls.blockingUnaryCall(authorized(), method, options, request);
    } catch (StatusRuntimeException cause) {
      boolean timedOut = cause.getStatus().getCode() == Status.Code.DEADLINE_EXCEEDED;
      // A deadline of the caller's own says nothing about the connection.
      if (timedOut && !Context.current().isCancelled()) {
        reconnect();
      }
      throw new PicafijaException(cause);
    }
  }

  /**
   * Moves later calls to a new socket, and lets those in progress finish on the old one. A socket
   * can die without closing, and every retry would then be sent down it.
   */
  void reconnect() {
    channel.enterIdle();
  }

  void close() {
    channel.shutdownNow();
  }
}

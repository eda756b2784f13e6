package picafija;

import io.grpc.CallOptions;
import io.grpc.Channel;
import io.grpc.ClientCall;
import io.grpc.ClientInterceptor;
import io.grpc.Metadata;
import io.grpc.MethodDescriptor;
import io.grpc.stub.MetadataUtils;
import java.security.SecureRandom;
import java.util.HexFormat;

/** A token that can be replaced. Each try of a call or a stream carries the current one. */
final class Bearer implements ClientInterceptor {
  private static final Metadata.Key<String> AUTHORIZATION =
      Metadata.Key.of("authorization", Metadata.ASCII_STRING_MARSHALLER);

  private volatile String token = "";

  /** A new guest's token. */
  static String randomToken() {
    var random = new byte[20];
    new SecureRandom().nextBytes(random);
    return HexFormat.of().formatHex(random);
  }

  String token() {
    return token;
  }

  synchronized void setTokenIfEmpty(String text) {
    if (token.isEmpty()) {
      setToken(text);
    }
  }

  synchronized void setToken(String text) {
    var trimmed = text.strip();
    if (!trimmed.matches("\\p{Graph}*")) {
      throw new IllegalArgumentException("A token has only visible ASCII characters.");
    }
    token = trimmed;
  }

  @Override
  public <Q, A> ClientCall<Q, A> interceptCall(
      MethodDescriptor<Q, A> method, CallOptions options, Channel next) {
    var current = token;
    var headers = new Metadata();
    if (!current.isEmpty()) {
      headers.put(AUTHORIZATION, "Bearer " + current);
    }
    return MetadataUtils.newAttachHeadersInterceptor(headers).interceptCall(method, options, next);
  }
}

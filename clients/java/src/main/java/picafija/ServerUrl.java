package picafija;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;

/** Where a server is. The scheme is http or https, and an IPv6 host is in brackets. */
record ServerUrl(String scheme, String host, int port) {
  /** Where a server listens when it is given no flags. */
  private static final ServerUrl USUAL = new ServerUrl("http", "127.0.0.1", 50051);

  private static final int HIGHEST_PORT = 65_535;

  /** Reads a server's URL as a person might give it. */
  static ServerUrl parse(String text) {
    if (text.isBlank()) {
      return USUAL;
    }
    boolean hasScheme = text.contains("://");
    var url = uri((hasScheme ? "" : "http://") + text.strip());
    var scheme = String.valueOf(url.getScheme()).toLowerCase(Locale.ROOT);
    int usualPort =
        switch (scheme) {
          case "http" -> 80;
          case "https" -> 443;
          default -> throw invalid();
        };
    if (url.getHost() == null || url.getUserInfo() != null || url.getAuthority().endsWith(":")) {
      throw invalid();
    }
    int port = hasScheme && url.getPort() < 0 ? usualPort : url.getPort();
    if (port < 1 || port > HIGHEST_PORT) {
      throw invalid();
    }
    return new ServerUrl(scheme, url.getHost(), port);
  }

  boolean usesTls() {
    return scheme.equals("https");
  }

  private static URI uri(String text) {
    try {
      return new URI(text);
    } catch (URISyntaxException cause) {
      throw invalid();
    }
  }

  private static IllegalArgumentException invalid() {
    return new IllegalArgumentException(
        "The server's URL must be HOST:PORT, http://HOST:PORT or https://HOST:PORT.");
  }
}

/** Where a server listens when it is given no flags. */
const USUAL_SERVER = "http://127.0.0.1:50051";

/** `HOST:PORT` with no scheme, and perhaps a path. */
const HOST_AND_PORT = /^[^/?#]+:\d+(\/|$)/;

/** An `http` or `https` URL. It is stricter than `URL`, which mends slips into other addresses. */
const HTTP_URL = /^https?:\/\/[^\s/?#]*[^\s/?#:]([/?#].*)?$/i;

/** The URL that calls are sent under, from a server's URL as a person might give it. */
export function parseServerUrl(text: string): string {
  const trimmed = text.trim() || USUAL_SERVER;
  const url = httpUrl(HOST_AND_PORT.test(trimmed) ? `http://${trimmed}` : trimmed);
  if (!url || url.port === "0") {
    throw new TypeError(
      "The server's URL must be HOST:PORT, http://HOST:PORT or https://HOST:PORT.",
    );
  }
  return url.origin + url.pathname;
}

/** As `parseServerUrl`, except that a URL which is relative to the page stays as it is. */
export function parseServerUrlOnPage(text: string): string {
  // Plain JavaScript may give a `URL` or a `location`.
  const trimmed = String(text).trim();
  const isRelative = trimmed.startsWith("/") || !trimmed.includes(":");
  return isRelative ? trimmed : parseServerUrl(trimmed);
}

function httpUrl(text: string): URL | undefined {
  try {
    return HTTP_URL.test(text) ? new URL(text) : undefined;
  } catch {
    return undefined;
  }
}

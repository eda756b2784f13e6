package picafija;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Base64;

/** An identity provider: a key, and the JWTs that it signs. */
final class Accounts {
  /** How long the server still takes a JWT after its "exp". */
  private static final Duration LEEWAY = Duration.ofSeconds(30);

  private static final int KEY_BYTES = 32;

  private final KeyPair keys;

  Accounts() throws GeneralSecurityException {
    keys = KeyPairGenerator.getInstance("Ed25519").generateKeyPair();
  }

  /** Starts a server that takes these JWTs, and no guests. */
  RealServer startServer(Path folder) throws IOException {
    // The bare key is at the end of its X.509 form.
    var x509 = keys.getPublic().getEncoded();
    var key = encode(Arrays.copyOfRange(x509, x509.length - KEY_BYTES, x509.length));
    var jwks = "{'keys': [{'kty': 'OKP', 'crv': 'Ed25519', 'kid': 'only', 'x': '" + key + "'}]}";
    Files.write(folder.resolve("jwks.json"), json(jwks));
    return new RealServer(
        folder, "--jwks=jwks.json", "--jwt-issuer=id", "--jwt-audience=game", "--no-guests");
  }

  /** A JWT that the server takes for about this long. */
  String jwt(String subject, Duration life) throws GeneralSecurityException {
    long expiry = Instant.now().plus(life).minus(LEEWAY).getEpochSecond();
    var header = json("{'alg': 'EdDSA', 'kid': 'only'}");
    var claims =
        json("{'iss': 'id', 'aud': 'game', 'sub': '" + subject + "', 'exp': " + expiry + "}");
    var signed = encode(header) + "." + encode(claims);
    var signature = Signature.getInstance("Ed25519");
    signature.initSign(keys.getPrivate());
    signature.update(signed.getBytes(UTF_8));
    return signed + "." + encode(signature.sign());
  }

  private static byte[] json(String withSingleQuotes) {
    return withSingleQuotes.replace('\'', '"').getBytes(UTF_8);
  }

  private static String encode(byte[] bytes) {
    return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
  }
}

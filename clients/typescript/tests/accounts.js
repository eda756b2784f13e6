import { generateKeyPairSync, sign } from "node:crypto";
import { writeFileSync } from "node:fs";

const [ISSUER, AUDIENCE] = ["https://id.test", "picafija"];
const { publicKey, privateKey } = generateKeyPairSync("ed25519");

export function jwt(sub, secondsLeft = 3_600) {
  const exp = Math.floor(Date.now() / 1000) + secondsLeft;
  const signed = [
    { alg: "EdDSA", kid: "only" },
    { iss: ISSUER, aud: AUDIENCE, sub, exp },
  ]
    .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
    .join(".");
  return `${signed}.${sign(null, Buffer.from(signed), privateKey).toString("base64url")}`;
}

/** The flags of a server that takes these JWTs. It writes their public key in `folder`. */
export function accountFlags(folder) {
  const jwks = `${folder}/jwks.json`;
  const key = { ...publicKey.export({ format: "jwk" }), kid: "only", alg: "EdDSA" };
  writeFileSync(jwks, JSON.stringify({ keys: [key] }));
  return [`--jwks=${jwks}`, `--jwt-issuer=${ISSUER}`, `--jwt-audience=${AUDIENCE}`];
}

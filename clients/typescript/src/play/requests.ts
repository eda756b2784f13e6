// Which calls a session can carry, and the request that each becomes.
import { create, type DescMethod, toBinary } from "@bufbuild/protobuf";
import { type PlayRequest, PlayRequestSchema } from "../gen/picafija/v1/play_service_pb.js";

/** The longest message that the server reads. A longer one would end the whole session. */
const MESSAGE_BYTES = 16 * 1024;

/**
 * The request that stands for a call, with the token and the language of its headers. There is none
 * for a call that `Play` lacks, or that could not be sent: its own RPC refuses it alone.
 */
export function requestFor(
  method: DescMethod,
  headers: HeadersInit | undefined,
  input: object,
): PlayRequest | undefined {
  const field = PlayRequestSchema.fields.find(({ message }) => message === method.input);
  if (!field) return undefined;
  const given = new Headers(headers);
  const request = create(PlayRequestSchema, {
    token: tokenIn(given),
    language: given.get("accept-language") ?? "",
    kind: { case: field.localName, value: input } as PlayRequest["kind"],
  });
  // The id is chosen later, so the request is measured with the longest.
  return canBeSent({ ...request, id: 2 ** 32 - 1 }) ? request : undefined;
}

/** The request that only renews a token. There is none for a token that could not be sent. */
export function renewalFor(token: string | undefined): PlayRequest | undefined {
  const request = create(PlayRequestSchema, { token: token?.trim() });
  return request.token && canBeSent(request) ? request : undefined;
}

function tokenIn(headers: Headers): string {
  return headers.get("authorization")?.replace(/^Bearer /, "") ?? "";
}

function canBeSent(request: PlayRequest): boolean {
  try {
    return toBinary(PlayRequestSchema, request).length <= MESSAGE_BYTES;
  } catch {
    return false;
  }
}

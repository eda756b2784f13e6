import type {
  DescMessage,
  DescMethod,
  DescMethodStreaming,
  DescMethodUnary,
  MessageInitShape,
  MessageShape,
} from "@bufbuild/protobuf";
import {
  Code,
  ConnectError,
  type StreamResponse,
  type Transport,
  type UnaryResponse,
} from "@connectrpc/connect";
import { reasonOf } from "../details.js";
import type { PlayRequest } from "../gen/picafija/v1/play_service_pb.js";
import { CALL_TIMEOUT_MS } from "../retry.js";
import { renewalFor, requestFor } from "./requests.js";
import type { Session } from "./session.js";
import type { Callers, Sessions } from "./sessions.js";

/**
 * A transport that sends moves and subscriptions in a `Play` session. Every other call takes the
 * `fallback`, which has an RPC for each, and so do those when there is no session.
 *
 * Each call goes one way or the other, and only once. Whether to repeat it is for its caller to say.
 */
export class PlayTransport implements Transport {
  readonly #sessions: Sessions;
  readonly #fallback: Transport;

  constructor(sessions: Sessions, fallback: Transport) {
    this.#sessions = sessions;
    this.#fallback = fallback;
  }

  async unary<I extends DescMessage, O extends DescMessage>(
    method: DescMethodUnary<I, O>,
    signal: AbortSignal | undefined,
    timeoutMs: number | undefined,
    headers: HeadersInit | undefined,
    input: MessageInitShape<I>,
  ): Promise<UnaryResponse<I, O>> {
    const request = requestFor(method, headers, input);
    if (!request) return this.#fallback.unary(method, signal, timeoutMs, headers, input);

    const giveUpAt = performance.now() + (timeoutMs ?? CALL_TIMEOUT_MS);
    await this.#sessions.prepare(callersOf(request), signal);
    const msLeft = Math.max(1, Math.ceil(giveUpAt - performance.now()));
    const session = this.#sessionFor(request, signal);
    if (!session) {
      return this.#noting(request, this.#fallback.unary(method, signal, msLeft, headers, input));
    }
    const message = (await session.move(request, msLeft, signal)) as MessageShape<O>;
    return { ...responseTo(method), stream: false, message };
  }

  /** The package has no call that streams its requests, so `inputs` has exactly one. */
  async stream<I extends DescMessage, O extends DescMessage>(
    method: DescMethodStreaming<I, O>,
    signal: AbortSignal | undefined,
    timeoutMs: number | undefined,
    headers: HeadersInit | undefined,
    inputs: AsyncIterable<MessageInitShape<I>>,
  ): Promise<StreamResponse<I, O>> {
    const { value: input } = await inputs[Symbol.asyncIterator]().next();
    const fallBack = () => this.#fallback.stream(method, signal, timeoutMs, headers, only(input));
    const request = requestFor(method, headers, input);
    if (!request) return fallBack();

    await this.#sessions.prepare(callersOf(request), signal);
    const session = this.#sessionFor(request, signal);
    if (!session) {
      const response = await this.#noting(request, fallBack());
      return { ...response, message: this.#notingEach(request, response.message) };
    }
    const message = session.subscribe(request, signal) as AsyncIterable<MessageShape<O>>;
    return { ...responseTo(method), stream: true, message };
  }

  /** Gives a renewed token to the open session, whose subscriptions then outlast the old one. */
  renewToken(token: string): void {
    const renewal = renewalFor(token);
    if (renewal) this.#sessions.current("with-token")?.renewToken(renewal.token);
  }

  /** Closes the sessions, which breaks their calls. It is for when the network may have changed. */
  startAfresh(): void {
    this.#sessions.startAfresh();
  }

  /** A call that has been given up gets no session. The fallback fails it, and sends nothing. */
  #sessionFor(request: PlayRequest, signal?: AbortSignal): Session | undefined {
    return signal?.aborted ? undefined : this.#sessions.current(callersOf(request));
  }

  /** Passes on what came of a call on the fallback, and notes whether the server answered it. */
  async #noting<T>(request: PlayRequest, call: Promise<T>): Promise<T> {
    try {
      const answer = await call;
      this.#sessions.noteFallbackAnswered(callersOf(request));
      return answer;
    } catch (cause) {
      if (isFromWorkingServer(cause)) this.#sessions.noteFallbackAnswered(callersOf(request));
      throw cause;
    }
  }

  /** Notes each message as an answer, so that a client which only listens also finds `Play` again. */
  async *#notingEach<T>(request: PlayRequest, messages: AsyncIterable<T>): AsyncGenerator<T> {
    for await (const message of messages) {
      this.#sessions.noteFallbackAnswered(callersOf(request));
      yield message;
    }
  }
}

function callersOf({ token }: PlayRequest): Callers {
  return token ? "with-token" : "without-token";
}

/** Whether a failure is the server's own refusal, and not one that it gives as it stops. */
function isFromWorkingServer(cause: unknown): boolean {
  const error = ConnectError.from(cause);
  return reasonOf(error) !== undefined && error.code !== Code.Unavailable;
}

function responseTo<M extends DescMethod>(method: M) {
  return { service: method.parent, method, header: new Headers(), trailer: new Headers() };
}

async function* only<T>(item: T): AsyncGenerator<T> {
  yield item;
}

import { create, type Message, type MessageInitShape } from "@bufbuild/protobuf";
import { Code, ConnectError } from "@connectrpc/connect";
import {
  type PlayRequest,
  PlayRequestSchema,
  type PlayResponse,
} from "../gen/picafija/v1/play_service_pb.js";
import { setBackgroundTimeout, type Timer } from "../processLife.js";
import type { Channel, OpenChannel } from "./channel.js";
import { Queue } from "./queue.js";
import { errorOf } from "./refusal.js";

/** How long the server has to answer a new session's greeting. */
const OPENING_MS = 10_000;
/**
 * How long a session stays open with no request. It has no heartbeats then, so it could die unseen.
 */
const IDLE_MS = 10_000;
/** How many messages of a subscription may wait for their reader. */
const MOST_UNREAD = 1_000;
/** The same for an inbox, which may start with 10,000 rooms at once. */
const MOST_UNREAD_IN_AN_INBOX = 11_000;
/** The highest id that a request can have. */
const LAST_ID = 2 ** 32 - 1;

/** A request that the server has yet to finish with. */
interface OpenRequest {
  kind: PlayRequest["kind"]["case"];
  isSubscription: boolean;
  responses: Queue<Message>;
}

/**
 * One `Play` session, which matches responses to requests. It takes requests only while it is open,
 * and once it has closed it stays closed.
 */
export class Session {
  /** Resolves to true once the server has answered on it, or to false if it closes before that. */
  readonly opening: Promise<boolean>;
  readonly startedAt = performance.now();

  readonly #channel: Channel;
  readonly #requests = new Map<number, OpenRequest>();
  #state: "opening" | "open" | "closed" = "opening";
  #settleOpening: (hasOpened: boolean) => void = () => {};
  /** Closes a session that does not open, or is idle. */
  #closer: Timer;
  #lastId = 0;
  /** The token and the language that the server has for the next request. */
  #token = "";
  #language = "";

  constructor(openChannel: OpenChannel) {
    this.opening = new Promise((resolve) => (this.#settleOpening = resolve));
    this.#channel = openChannel({
      onResponse: (response) => this.#receive(response),
      onEnd: (cause) => this.close(breakOf(cause)),
    });
    this.#closer = setBackgroundTimeout(() => this.close(), OPENING_MS);
    // The greeting is a request for nothing. Its refusal proves that messages pass both ways, so
    // no move is trusted to a proxy that accepts the connection and then swallows them.
    this.#send({ id: this.#nextId() });
  }

  get state(): "opening" | "open" | "closed" {
    return this.#state;
  }

  /** Sends a move, and gives its answer. With none in `timeoutMs`, the session is taken for dead. */
  async move(request: PlayRequest, timeoutMs: number, signal?: AbortSignal): Promise<Message> {
    const { id, responses } = this.#start(request, false);
    const giveUp = (): void => this.#giveUp(id, responses, reasonOfAbort(signal));
    const timeOut = (): void =>
      this.close(new ConnectError("The server did not answer.", Code.DeadlineExceeded));
    const timer = setTimeout(timeOut, timeoutMs);
    signal?.addEventListener("abort", giveUp);
    try {
      for await (const answer of responses) return answer;
      throw new ConnectError("The server's answer is incomplete.", Code.Internal);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", giveUp);
    }
  }

  /**
   * Opens a subscription, which lasts until it ends or `signal` aborts. If the signal's reason is
   * that the server fell silent, the session is taken for dead.
   */
  subscribe(request: PlayRequest, signal?: AbortSignal): AsyncIterable<Message> {
    const { id, responses } = this.#start(request, true);
    signal?.addEventListener("abort", () => {
      const reason = reasonOfAbort(signal);
      if (reason.code === Code.DeadlineExceeded) this.close(reason);
      this.#giveUp(id, responses, reason);
    });
    return responses;
  }

  /** Has the open subscriptions of the token's player go on with it. */
  renewToken(token: string): void {
    if (this.#state !== "open" || token === this.#token) return;
    this.#token = token;
    this.#send({ token });
  }

  /** Hangs up, and fails each open request with `reason`. */
  close(reason = breakOf(undefined)): void {
    if (this.#state === "closed") return;
    this.#state = "closed";
    this.#settleOpening(false);
    clearTimeout(this.#closer);
    for (const { responses } of this.#requests.values()) responses.end(reason);
    this.#requests.clear();
    this.#channel.setBusy?.(false);
    this.#channel.close(reason);
  }

  #start({ kind, token, language }: PlayRequest, isSubscription: boolean) {
    const id = this.#nextId();
    const responses = new Queue<Message>();
    this.#requests.set(id, { kind: kind.case, isSubscription, responses });
    if (this.#requests.size === 1) this.#becomeBusy();

    // A session cannot unset its language, so going back to none is going back to English.
    const wantedLanguage = language || (this.#language && "en");
    const changes = {
      token: token === this.#token ? "" : token,
      language: wantedLanguage === this.#language ? "" : wantedLanguage,
    };
    this.#token = token;
    this.#language = wantedLanguage;
    this.#send({ id, kind, ...changes });
    return { id, responses };
  }

  #receive({ id, kind }: PlayResponse): void {
    if (this.#state === "opening") this.#becomeOpen();
    const request = this.#requests.get(id);
    if (!request || !kind.case) return;
    if (kind.case === "refusal" || kind.case === "end") {
      request.responses.end(kind.case === "refusal" ? errorOf(kind.value) : undefined);
      this.#forget(id);
    } else if (kind.case === request.kind) {
      request.responses.push(kind.value);
      if (request.isSubscription) this.#stopIfUnread(id, request);
      else this.#forget(id);
    }
  }

  /**
   * Breaks off a subscription whose reader is too far behind, who resumes it on catching up. The
   * server cannot be made to hold back one subscription and not the others.
   */
  #stopIfUnread(id: number, { kind, responses }: OpenRequest): void {
    const limit = kind === "inbox" ? MOST_UNREAD_IN_AN_INBOX : MOST_UNREAD;
    if (responses.length < limit) return;
    responses.end(new ConnectError("The stream was not read in time.", Code.Unavailable));
    this.#cancel(id);
  }

  #giveUp(id: number, responses: Queue<Message>, reason: ConnectError): void {
    responses.abort(reason);
    this.#cancel(id);
  }

  /** Stops listening for a request's responses. A move may still be played. */
  #cancel(id: number): void {
    if (this.#requests.get(id)?.isSubscription) this.#send({ kind: { case: "cancel", value: id } });
    this.#forget(id);
  }

  #forget(id: number): void {
    const wasOpen = this.#requests.delete(id);
    if (wasOpen && this.#requests.size === 0) this.#becomeIdle();
  }

  #becomeOpen(): void {
    this.#state = "open";
    this.#settleOpening(true);
    this.#becomeIdle();
  }

  #becomeBusy(): void {
    clearTimeout(this.#closer);
    this.#channel.setBusy?.(true);
  }

  #becomeIdle(): void {
    clearTimeout(this.#closer);
    this.#closer = setBackgroundTimeout(() => this.close(), IDLE_MS);
    this.#channel.setBusy?.(false);
  }

  #nextId(): number {
    do this.#lastId = (this.#lastId % LAST_ID) + 1;
    while (this.#requests.has(this.#lastId));
    return this.#lastId;
  }

  #send(request: MessageInitShape<typeof PlayRequestSchema>): void {
    this.#channel.send(create(PlayRequestSchema, request));
  }
}

/**
 * The error of each request that was open when its channel ended. It is always an outage: whatever
 * the cause, it is no refusal of that request, which may have taken effect.
 */
function breakOf(cause: unknown): ConnectError {
  if (cause instanceof ConnectError && cause.code === Code.Unavailable) return cause;
  const message = "The connection to the server was lost.";
  return new ConnectError(message, Code.Unavailable, undefined, undefined, cause);
}

function reasonOfAbort(signal: AbortSignal | undefined): ConnectError {
  return ConnectError.from(signal?.reason, Code.Canceled);
}

import type { Awaitable } from '@hermes/plugin-api';
import type { HostAddress } from '../folder/host-files';
import type { HookRequest } from '../wire';

/** A request, as a handler gets it. */
export interface HostRequest extends HookRequest {
  /** Aborts when the client stops waiting. */
  readonly signal: AbortSignal;
  /** Says that this request is a long poll, so that the host counts as idle meanwhile. */
  park(): void;
}

/** What a host does with requests. */
export interface Handler {
  /** Returns one line for the hook to print, or `''` for none. After a throw, the client answers. */
  handle(request: HostRequest): Awaitable<string>;
  /** Gets errors that nothing else caught. The host goes on. */
  onError(error: unknown): void;
  /** Whether it holds state that a new host would lack. If not, the host ends after a long silence. */
  hasState?(): boolean;
  /** Runs when the host ends, after the last request, unless it has state and its agent lives on. */
  close?(): Awaitable<void>;
}

/** What a handler knows of its host, and may ask of it. */
export interface Host extends HostAddress {
  /** Whether an earlier host of this agent ended without closing. */
  followsCrash: boolean;
  /** Announces work that may block the event loop for this long. Call the result when it is over. */
  allowBlocking(ms: number): () => void;
  /**
   * Says what clients must refuse if this host fails. With `configFile`, the words also count for
   * hosts that cannot start, until that file changes.
   */
  protect(words: readonly string[], configFile?: string): void;
}

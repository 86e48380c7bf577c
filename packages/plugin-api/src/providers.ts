import type { Awaitable } from './hooks';
import type { SessionPayload } from './payloads';
import type { ProviderContext } from './plugin';

/** One thing that was remembered. */
export interface Memory {
  text: string;
}

/** Whose memories a call is about. */
export interface MemoryScope {
  /** Usually a user. A memory is recalled only in its own scope, and no scope counts as one too. */
  scope?: string;
}

const VISITOR_SCOPE = 'anonymous-session:';

/** The scope of a session's memory: its user, the session itself for a visitor, or none for the owner. */
export function memoryScopeOf(session: Partial<SessionPayload>): string | undefined {
  const { user, isAnonymous, sessionId = '' } = session;
  return user ?? (isAnonymous ? VISITOR_SCOPE + sessionId : undefined);
}

/** Whether a scope is one visitor's session. That may never end, so a provider should let its memories expire. */
export function isVisitorScope(scope: unknown): scope is `${typeof VISITOR_SCOPE}${string}` {
  return typeof scope === 'string' && scope.startsWith(VISITOR_SCOPE);
}

/** Keeps things across sessions. The host decides what to remember and when to recall. */
export interface MemoryProvider {
  remember(text: string, options?: MemoryScope): Awaitable<void>;
  /** The memories that best match, the best first. */
  recall(query: string, options?: MemoryScope & { limit?: number }): Awaitable<Memory[]>;
  /** Permanently erases every memory of one scope. */
  forget?(options: Required<MemoryScope>): Awaitable<void>;
  close?(): Awaitable<void>;
}

/** What an engine needs to know of a message. A host's messages may hold more. */
export interface ContextMessage {
  role: string;
  content: unknown;
  /** The ids of the tool calls that this message makes or answers. */
  toolCallIds?: readonly string[];
}

/** Chooses which messages of a conversation the model sees. */
export interface ContextEngine {
  fit<Message extends ContextMessage>(messages: readonly Message[]): Awaitable<Message[]>;
  close?(): Awaitable<void>;
}

/** The default export of a provider. It is called at each load. */
export type ProviderFactory<Provider> = (ctx: ProviderContext) => Awaitable<Provider>;

/** Types the default export of a plugin below `memory/`. */
export function defineMemoryProvider(
  factory: ProviderFactory<MemoryProvider>,
): ProviderFactory<MemoryProvider> {
  return factory;
}

/** Types the default export of a plugin below `context_engine/`. */
export function defineContextEngine(
  factory: ProviderFactory<ContextEngine>,
): ProviderFactory<ContextEngine> {
  return factory;
}

import type { SessionPayload } from '@hermes/plugin-api';
import type { PausedCall } from '../process/connection';

/** What tells one tool call from all others. */
export type ToolCallKey = SessionPayload & { toolCallId?: string };

interface Entry {
  call: PausedCall;
  /** The copy of the plugin in whose process it waits. */
  owner: object;
}

/** The `tool_execution` middleware that waits in `next_call` for a tool's result. */
export class PausedCalls {
  readonly #sessions = new Map<string, Map<string | undefined, Entry>>();

  get({ sessionId, toolCallId }: ToolCallKey): Entry | undefined {
    return this.#sessions.get(sessionId)?.get(toolCallId);
  }

  set({ sessionId, toolCallId }: ToolCallKey, entry: Entry): void {
    const entries = this.#sessions.get(sessionId) ?? new Map<string | undefined, Entry>();
    this.#sessions.set(sessionId, entries.set(toolCallId, entry));
  }

  /** Removes an entry and returns it. The caller resumes or abandons its call. */
  take(key: ToolCallKey): Entry | undefined {
    const entry = this.get(key);
    const entries = this.#sessions.get(key.sessionId);
    entries?.delete(key.toolCallId);
    if (entries?.size === 0) this.#sessions.delete(key.sessionId);
    return entry;
  }

  /** Ends the waits of a session, for calls whose result the host never reported. */
  async abandon({ sessionId }: SessionPayload): Promise<void> {
    const entries = [...(this.#sessions.get(sessionId)?.values() ?? [])];
    this.#sessions.delete(sessionId);
    await Promise.all(entries.map(({ call }) => call.abandon()));
  }
}

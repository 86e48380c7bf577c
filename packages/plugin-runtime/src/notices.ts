import type { Logger } from '@hermes/plugin-api';
import type { Holders } from './holders';
import { isSameData } from './plain-data';

/** How many notices may wait. The oldest go first. */
const MAX_WAITING = 100;

/** What a plugin has passed to `ctx.notify`. */
export interface Notice {
  plugin: string;
  text: string;
  sessionId?: string;
}

/**
 * Passes plugins' notices to the host. A notice may quote its conversation. So while an undecided
 * session has the owner's conversation, notices for it are logged, and shown once the owner is back.
 */
export class Notices {
  #waiting: Notice[] = [];

  constructor(
    private readonly holders: Holders,
    private readonly logger: Logger,
    private readonly show: ((notice: Notice) => void) | undefined,
  ) {}

  send(notice: Notice): void {
    const { plugin, text, sessionId } = notice;
    const mustWait = sessionId !== undefined && this.holders.awaitsOwner(sessionId);
    if (mustWait || !this.show) this.logger.info(`[${plugin}] ${text}`);
    if (!mustWait) return this.show?.(notice);
    // Each start of the conversation may send the same one.
    const others = this.#waiting.filter((each) => !isSameData(each, notice));
    this.#waiting = [...others, notice].slice(-MAX_WAITING);
  }

  /** Shows the notices that have waited, if the conversation is in the owner's hands. */
  flush(sessionId: string): void {
    if (this.#waiting.length === 0 || !this.holders.isOwners(sessionId)) return;
    const due = this.#waiting.filter((each) => each.sessionId === sessionId);
    this.#waiting = this.#waiting.filter((each) => each.sessionId !== sessionId);
    for (const notice of due) this.show?.(notice);
  }
}

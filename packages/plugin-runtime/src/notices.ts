import type { Logger } from '@hermes/plugin-api';
import type { Holders } from './holders';

/** What a plugin has passed to `ctx.notify`. */
export interface Notice {
  plugin: string;
  text: string;
  sessionId?: string;
}

/**
 * Passes plugins' notices to the host. Those for an undecided session on a conversation of the
 * owner's may quote it, so they wait until the session proves to be the owner's.
 */
export class Notices {
  readonly #waiting = new Map<string, Notice[]>();

  constructor(
    private readonly holders: Holders,
    private readonly logger: Logger,
    private readonly show: (notice: Notice) => void = (notice) => this.#log(notice),
  ) {}

  send(notice: Notice): void {
    const { sessionId } = notice;
    if (sessionId === undefined || !this.holders.awaitsOwner(sessionId)) this.show(notice);
    else this.#waiting.set(sessionId, [...(this.#waiting.get(sessionId) ?? []), notice]);
  }

  /** Shows the notices that have waited, or only logs them if the owner has not come. */
  flush(sessionId: string): void {
    const waiting = this.#waiting.get(sessionId);
    if (!waiting) return;
    this.#waiting.delete(sessionId);
    const isOwners = this.holders.isOwners(sessionId);
    for (const notice of waiting) {
      if (isOwners) this.show(notice);
      else this.#log(notice);
    }
  }

  #log({ plugin, text }: Notice): void {
    this.logger.info(`[${plugin}] ${text}`);
  }
}

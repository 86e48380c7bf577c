import { errorMessage, type Logger } from '@hermes/plugin-api';
import { sha256 } from '@hermes/system';

/** How many saved messages are remembered, for hosts that never pass them to `remember`. */
const MAX_SAVED = 1000;

type User = string | undefined;

/** Saves turns in the background, each user's in order, as the Python Hermes does. */
export class TurnWrites {
  readonly #latest = new Map<User, Promise<void>>();
  readonly #saved = new Set<string>();

  constructor(private readonly log: Logger) {}

  /** Starts `write`, which saves a turn that began with `message`, after the user's earlier writes. */
  add(user: User, message: string, write: () => Promise<unknown>): void {
    this.#saved.add(keyOf(user, message));
    const [oldest = ''] = this.#saved;
    if (this.#saved.size > MAX_SAVED) this.#saved.delete(oldest);

    const done = this.finished(user)
      .then(write)
      .catch((error: unknown) => this.log.error(`A turn was not saved: ${errorMessage(error)}`))
      .then(() => {
        if (this.#latest.get(user) === done) this.#latest.delete(user);
      });
    this.#latest.set(user, done);
  }

  /** Whether this text is the message of a turn that is saved already. That holds once for each turn. */
  takeSaved(user: User, text: string): boolean {
    return this.#saved.delete(keyOf(user, text));
  }

  /** Resolves when a user's writes have ended. */
  async finished(user: User): Promise<void> {
    await this.#latest.get(user);
  }

  /** Resolves when all writes have ended. */
  async allFinished(): Promise<void> {
    await Promise.all(this.#latest.values());
  }
}

const keyOf = (user: User, text: string) => sha256(JSON.stringify([user, text]));

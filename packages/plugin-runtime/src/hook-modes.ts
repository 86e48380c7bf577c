import type { Combiner, Handler, Payload } from './dispatcher';
import { ManagerError } from './errors';
import { copyData } from './plain-data';

/** Runs every handler and ignores the results. */
export class Notify implements Combiner {
  isDone = false;

  constructor(
    protected payload: Payload,
    /** Whether each handler gets a copy of the payload, so that changes in place reach nobody. */
    private readonly isolates: boolean,
  ) {}

  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Transform's version uses it
  payloadFor(_handler: Handler): Payload {
    return this.isolates ? copyData(this.payload) : this.payload;
  }

  outcome(): unknown {
    return undefined;
  }
}

/** Gathers the results in a list. */
export class Collect extends Notify {
  readonly #results: unknown[] = [];

  take(result: unknown): void {
    if (result !== null) this.#results.push(result);
  }

  override outcome(): unknown[] {
    return this.#results;
  }
}

/** Lets each result replace one field of the payload. */
export class Transform extends Notify {
  #withheldBy: string | undefined;

  constructor(
    payload: Payload,
    isolates: boolean,
    private readonly field: string,
  ) {
    super(payload, isolates);
  }

  /** Changing the field is a transform's job, so it may do that in place. An observer may not. */
  override payloadFor(handler: Handler): Payload {
    const payload = super.payloadFor(handler);
    return handler.observer ? payload : { ...payload, [this.field]: this.payload[this.field] };
  }

  take(result: unknown): void {
    this.payload = { ...this.payload, [this.field]: result };
  }

  fail(_error: unknown, { failClosed, plugin }: Handler): void {
    if (!failClosed) return;
    this.#withheldBy = plugin;
    this.isDone = true;
  }

  override outcome(): Transformed {
    const plugin = this.#withheldBy;
    if (plugin === undefined) return { value: this.payload[this.field], withheld: false };
    // The error's own message is left out, because it may quote the value.
    return withheld(this.field, `the plugin "${plugin}" failed while checking it`);
  }
}

/** A transform of text that a person will read. `false` and `null` leave it as it is. */
export class TransformText extends Transform {
  override take(result: unknown): void {
    if (result === false || result === null) return;
    if (typeof result !== 'string') {
      throw new ManagerError('bad-result', 'Its result is not text.', 'Return text, or nothing.');
    }
    super.take(result);
  }
}

/** The last value of a transform's field or, if that is withheld, a sentence that says so. */
export interface Transformed {
  value: unknown;
  withheld: boolean;
}

export function withheld(field: string, cause: string): Transformed {
  return { value: `The ${field} is withheld, because ${cause}.`, withheld: true };
}

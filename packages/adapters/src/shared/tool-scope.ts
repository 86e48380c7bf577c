import { AsyncLocalStorage } from 'node:async_hooks';

/**
 * The time in which a tool runs, and whose tool it is. An agent that starts within that time is a
 * subagent, with no user of its own.
 */
export class ToolScopes<Owner> {
  readonly #storage = new AsyncLocalStorage<ToolScope<Owner>[]>();

  /** The scopes of the tools whose code is running and has not finished, the innermost last. */
  get open(): ToolScope<Owner>[] {
    return this.#storage.getStore()?.filter(({ isOpen }) => isOpen) ?? [];
  }

  async around<Result>(owner: Owner, work: () => Result): Promise<Awaited<Result>> {
    const scope = { owner, isOpen: true };
    try {
      return await this.#storage.run([...this.open, scope], work);
    } finally {
      scope.isOpen = false;
    }
  }

  /** A generator runs in the scope of whoever asks for its next value. */
  async *aroundEach(owner: Owner, values: AsyncGenerator): AsyncGenerator {
    const scope = { owner, isOpen: true };
    const scopes = [...this.open, scope];
    try {
      for (;;) {
        const next = await this.#storage.run(scopes, () => values.next());
        if (next.done) return;
        yield next.value;
      }
    } finally {
      scope.isOpen = false;
      await values.return(undefined);
    }
  }
}

interface ToolScope<Owner> {
  owner: Owner;
  isOpen: boolean;
}

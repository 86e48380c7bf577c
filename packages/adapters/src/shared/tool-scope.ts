import { AsyncLocalStorage } from 'node:async_hooks';

const storage = new AsyncLocalStorage<ToolScope>();

/** The time in which a tool runs. An agent that starts within it is a subagent, with no user of its own. */
export class ToolScope {
  #isOpen = true;

  /** The scope of the tool whose code is running, if that tool has not finished. */
  static get current(): ToolScope | undefined {
    const scope = storage.getStore();
    return scope && scope.#isOpen ? scope : undefined;
  }

  static async around<Result>(work: () => Result): Promise<Awaited<Result>> {
    const scope = new ToolScope();
    try {
      return await storage.run(scope, work);
    } finally {
      scope.#isOpen = false;
    }
  }

  /** A generator runs in the scope of whoever asks for its next value. */
  static async *aroundEach(values: AsyncGenerator): AsyncGenerator {
    const scope = new ToolScope();
    try {
      for (;;) {
        const next = await storage.run(scope, () => values.next());
        if (next.done) return;
        yield next.value;
      }
    } finally {
      scope.#isOpen = false;
      await values.return(undefined);
    }
  }
}

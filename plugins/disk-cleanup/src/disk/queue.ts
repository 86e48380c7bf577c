/** Runs tasks one after another. A task that fails rejects only for its own caller. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  add<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#last.then(task);
    this.#last = Promise.allSettled([result]).then(() => undefined);
    return result;
  }
}

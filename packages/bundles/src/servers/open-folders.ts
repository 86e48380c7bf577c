/** The working folders of the open sessions. */
export class OpenFolders {
  readonly #sessions = new Map<string, Set<string>>();
  /** The last session's folder stays in use, because the next session is likely to be there too. */
  #last: string | undefined;

  open(sessionId: string, cwd: string): void {
    this.#sessions.set(cwd, (this.#sessions.get(cwd) ?? new Set<string>()).add(sessionId));
  }

  /** Returns the folders that are no longer in use. */
  close(sessionId: string, cwd: string): string[] {
    const sessions = this.#sessions.get(cwd);
    sessions?.delete(sessionId);
    if (sessions?.size === 0) this.#sessions.delete(cwd);
    const candidates = [this.#last ?? cwd, cwd];
    this.#last = this.#sessions.size === 0 ? cwd : undefined;
    return candidates.filter((each) => each !== this.#last && !this.#sessions.has(each));
  }
}

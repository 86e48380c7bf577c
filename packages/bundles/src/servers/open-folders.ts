/** How many folders keep their servers for conversations that were released and may come back. */
const MAX_RELEASED = 20;

/** The working folders whose servers are needed. A method that releases folders returns those that are no longer needed. */
export class OpenFolders {
  readonly #sessions = new Map<string, Set<string>>();
  /** The last conversation that was released in each folder, the oldest first. */
  readonly #released = new Map<string, string>();
  /** The last session's folder stays in use, because the next session is likely to be there too. */
  #last: string | undefined;

  open(sessionId: string, cwd: string): void {
    this.#sessions.set(cwd, (this.#sessions.get(cwd) ?? new Set<string>()).add(sessionId));
  }

  end(sessionId: string, cwd: string): string[] {
    this.#remove(sessionId, cwd);
    if (this.#released.get(cwd) === sessionId) this.#released.delete(cwd);
    const candidates = [this.#last ?? cwd, cwd];
    this.#last = this.#sessions.size === 0 ? cwd : undefined;
    return candidates.filter((each) => this.#isUnused(each));
  }

  /** A chat server releases a conversation after each request, and its MCP server may hold state. */
  release(sessionId: string, cwd: string): string[] {
    this.#remove(sessionId, cwd);
    this.#released.delete(cwd);
    this.#released.set(cwd, sessionId);
    const oldest = [...this.#released.keys()].slice(0, -MAX_RELEASED);
    for (const folder of oldest) this.#released.delete(folder);
    return oldest.filter((each) => this.#isUnused(each));
  }

  #remove(sessionId: string, cwd: string): void {
    const sessions = this.#sessions.get(cwd);
    sessions?.delete(sessionId);
    if (sessions?.size === 0) this.#sessions.delete(cwd);
  }

  #isUnused(cwd: string): boolean {
    return cwd !== this.#last && !this.#sessions.has(cwd) && !this.#released.has(cwd);
  }
}

/** An agent shows a notice above its prompt, so a long list would bury the conversation. */
const MAX_WAITING = 10;
const MAX_REMEMBERED = 1000;

/** What the user has still to be told. An agent shows text only in its answer to a hook. */
export class Notices {
  #waiting: { text: string; sessionId?: string }[] = [];
  readonly #told = new Set<string>();

  /** Without `sessionId`, it goes to the session that sends the next event. */
  add(text: string, sessionId?: string): void {
    this.#waiting = [...this.#waiting, { text, sessionId }].slice(-MAX_WAITING);
  }

  /** For a state that is found again at each reload. */
  addOnce(text: string): void {
    if (this.#told.has(text) || this.#told.size >= MAX_REMEMBERED) return;
    this.#told.add(text);
    this.add(text);
  }

  take(sessionId: string): string | undefined {
    const due = this.#waiting.filter((notice) => (notice.sessionId ?? sessionId) === sessionId);
    this.#waiting = this.#waiting.filter((notice) => !due.includes(notice));
    return due.map(({ text }) => text).join('\n') || undefined;
  }
}

import { printable, type Logger } from '@hermes/plugin-api';

const WINDOW_MS = 10_000;
const MAX_LINES_PER_WINDOW = 200;
const MAX_LINE_LENGTH = 2000;

/** Passes what a plugin prints and logs on to the host's log, at a rate that cannot flood it. */
export class PluginOutput {
  #windowStart = -Infinity;
  #lines = 0;
  #lastLine = '';

  constructor(private readonly log?: Logger) {}

  /** The last line that was printed, which often says why a process has died. */
  get lastLine(): string {
    return printable(this.#lastLine.trim().slice(-300));
  }

  printed(line: string): void {
    if (line.trim() !== '') this.#lastLine = line;
    this.#write('debug', line);
  }

  /** `level` is a level of Python's `logging`. */
  logged(level: number, text: string): void {
    const name = level >= 40 ? 'error' : level >= 30 ? 'warn' : level >= 20 ? 'info' : 'debug';
    this.#write(name, text);
  }

  #write(level: keyof Logger, text: string): void {
    const now = performance.now();
    if (now - this.#windowStart > WINDOW_MS) [this.#windowStart, this.#lines] = [now, 0];
    if (this.#lines > MAX_LINES_PER_WINDOW) return;
    for (const line of text.split(/\r?\n/).filter((each) => each.trim() !== '')) {
      if (++this.#lines > MAX_LINES_PER_WINDOW) {
        this.log?.info('It prints or logs too much, so some of that is left out.');
        return;
      }
      this.log?.[level](printable(line.slice(0, MAX_LINE_LENGTH)));
    }
  }
}

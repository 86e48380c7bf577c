import fs from 'node:fs';
import { setImmediate as nextTick } from 'node:timers/promises';
import { appendTextFile, fileError, readTextFile, withLock } from '@hermes/system';
import { appendedItems, notesIn } from './markdown';
import { SearchIndex } from './search-index';

/** How long indexing may hold the event loop. */
const SLICE_MS = 5;
/** Any write to a file changes one of these. */
const VERSION_FIELDS = ['ino', 'size', 'mtimeMs', 'ctimeMs'] as const;

/** A Markdown file of notes with its index, which follows what people and other processes write. */
export class NoteFile {
  #index = new SearchIndex();
  /** The text that is indexed, and the state of the file when it had that text. */
  #markdown = '';
  #stats: fs.Stats | undefined;
  #style = { newline: '\n', endsLine: true };
  #queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly file: string) {}

  /** How many characters are indexed. */
  get size(): number {
    return this.#markdown.length;
  }

  search(query: string, limit: number): Promise<string[]> {
    return this.#inTurn(async () => {
      await this.#refresh();
      return this.#index.search(query, limit);
    });
  }

  /** Appends a note, unless the file has it already. */
  add(note: string): Promise<void> {
    return this.#inTurn(async () => {
      // The first indexing is slow, so it is done before other writers have to wait for the lock.
      await this.#refresh();
      if (this.#index.has(note)) return;
      let item = '';
      const bytes = await appendTextFile(this.file, async () => {
        await this.#refresh();
        return (item = this.#index.has(note) ? '' : this.#itemFor(note));
      });
      // If nobody else has written, the file need not be read again.
      const [before, after] = [this.#stats, this.#stat()];
      if (bytes === 0 || after?.ino !== before?.ino) return;
      if (after?.size !== (before?.size ?? 0) + bytes) return;
      await this.#indexText(item);
      this.#markdown += item;
      this.#stats = after;
    });
  }

  remove(): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#stat()) await withLock(this.file, () => fs.promises.rm(this.file, { force: true }));
      await this.#refresh();
    });
  }

  #inTurn<Result>(action: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(action);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  #itemFor(note: string): string {
    const { newline, endsLine } = this.#style;
    return `${endsLine ? '' : newline}- ${note.replaceAll('\n', `${newline}  `)}${newline}`;
  }

  async #refresh(): Promise<void> {
    const stats = this.#stat();
    if (VERSION_FIELDS.every((field) => stats?.[field] === this.#stats?.[field])) return;
    const markdown = readTextFile(this.file) ?? '';
    const appended = appendedItems(this.#markdown, markdown);
    if (appended === undefined) {
      this.#index = new SearchIndex();
      this.#style = { newline: '\n', endsLine: true };
    }
    await this.#indexText(appended ?? markdown);
    this.#markdown = markdown;
    this.#stats = stats;
  }

  async #indexText(text: string): Promise<void> {
    let pauseAt = performance.now() + SLICE_MS;
    for (const note of notesIn(text)) {
      this.#index.add(note);
      if (performance.now() < pauseAt) continue;
      await nextTick();
      pauseAt = performance.now() + SLICE_MS;
    }
    if (text.includes('\r\n')) this.#style.newline = '\r\n';
    if (text !== '') this.#style.endsLine = text.endsWith('\n');
  }

  #stat(): fs.Stats | undefined {
    try {
      return fs.statSync(this.file, { throwIfNoEntry: false });
    } catch (error) {
      throw fileError('read', this.file, error);
    }
  }
}

import fs from 'node:fs';
import path from 'node:path';
import { toJson } from '@hermes/system';
import type { JsonObject } from '../folder/files';

const MAX_UNWRITTEN = 2 ** 20;
const MAX_RECORDED_RESULT = 30_000;
const MAX_CONTEXT = 10_000;
const PREVIEW = 2000;

/** The files that a session's hooks read. They lie in a private folder, made when first needed. */
export class SessionFiles {
  #folder: string | undefined;
  #unwritten = '';
  #hasTranscript = false;

  constructor(
    private readonly tempDir: string,
    private readonly sessionId: string,
  ) {}

  /** Adds a message to the transcript, in Claude Code's form. */
  record(role: 'user' | 'assistant', block: JsonObject): void {
    const { sessionId } = this;
    const timestamp = new Date().toISOString();
    const entry = { type: role, sessionId, timestamp, message: { role, content: [block] } };
    this.#unwritten += `${toJson(entry)}\n`;
    if (this.#unwritten.length > MAX_UNWRITTEN) this.transcript();
  }

  /** Adds a tool's call and the start of its result. */
  recordCall(
    call: { id: string; name: string; input: JsonObject },
    result: string,
    isError: boolean,
  ): void {
    const content = result.slice(0, MAX_RECORDED_RESULT);
    this.record('assistant', { type: 'tool_use', ...call });
    this.record('user', { type: 'tool_result', tool_use_id: call.id, content, is_error: isError });
  }

  /** Brings the transcript up to date, and returns its path. */
  transcript(): string {
    if (this.#folder !== undefined && !fs.existsSync(this.#folder)) this.remove();
    const file = this.#pathOf('transcript.jsonl');
    if (this.#unwritten !== '' || !this.#hasTranscript) fs.appendFileSync(file, this.#unwritten);
    [this.#unwritten, this.#hasTranscript] = ['', true];
    return file;
  }

  /** Moves a long text for the model to a file, and returns its start and the file's path. */
  shorten(text: string): string {
    if (text.length <= MAX_CONTEXT) return text;
    const file = this.#pathOf(`${crypto.randomUUID()}.txt`);
    fs.writeFileSync(file, text);
    return `${text.slice(0, PREVIEW)}\n\n(The whole text, ${text.length} characters, is in ${file})`;
  }

  remove(): void {
    if (this.#folder !== undefined) fs.rmSync(this.#folder, { recursive: true, force: true });
    [this.#folder, this.#hasTranscript] = [undefined, false];
  }

  #pathOf(name: string): string {
    if (this.#folder === undefined) {
      fs.mkdirSync(this.tempDir, { recursive: true });
      this.#folder = fs.mkdtempSync(path.join(this.tempDir, 'plugin-hooks-'));
    }
    return path.join(this.#folder, name);
  }
}

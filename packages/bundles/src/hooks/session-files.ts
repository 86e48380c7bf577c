import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { errorMessage, type PluginContext } from '@hermes/plugin-api';
import { isSystemError, mapTexts, toJson } from '@hermes/system';
import type { JsonObject } from '../folder/files';

const MAX_UNWRITTEN = 2 ** 20;
const MAX_RECORDED_RESULT = 30_000;
const MAX_CONTEXT = 10_000;
const PREVIEW = 2000;

type Role = 'user' | 'assistant';
type Content = string | JsonObject[];

const open = new Set<SessionFiles>();
const removeAll = () => open.forEach((files) => files.remove());

/** The files that a session's hooks read. They lie in a private folder, made when first needed. */
export class SessionFiles {
  #folder: string | undefined;
  #transcript: string | undefined;
  #unwritten = '';
  /** The lines of the last tool call. They are made while the next hook's process starts, which costs no time. */
  #deferred: (() => string)[] = [];

  constructor(
    private readonly context: Pick<PluginContext, 'env' | 'log' | 'mask'>,
    private readonly sessionId: string,
  ) {}

  /** Adds a message to the transcript, in Claude Code's form. */
  record(role: Role, content: Content): void {
    this.#defer(role, () => content);
    this.#catchUp();
  }

  /** Adds a tool call. */
  recordCall(describe: () => JsonObject): void {
    this.#catchUp();
    this.#defer('assistant', () => [{ type: 'tool_use', ...describe() }]);
  }

  /** Writes a subagent's transcript, which has only this reply, and returns its path. */
  transcriptOf(reply: string): string {
    const line = this.#lineOf('assistant', [{ type: 'text', text: reply }]);
    return this.save(line, 'jsonl') ?? os.devNull;
  }

  /** Adds the start of a tool's result. */
  recordResult(id: string, result: string, isError: boolean): void {
    const content = result.slice(0, MAX_RECORDED_RESULT);
    this.#defer('user', () => [
      { type: 'tool_result', tool_use_id: id, content, is_error: isError },
    ]);
  }

  /** Takes up the transcript of a session that was released. */
  restoreTranscript(lines: string): void {
    this.#unwritten = lines + this.#unwritten;
  }

  /** Brings the transcript up to date, and returns its path. */
  transcript(): string {
    const lines = this.#unwritten + this.#takeDeferred();
    this.#unwritten = '';
    if (lines !== '' || this.#transcript === undefined || !fs.existsSync(this.#transcript)) {
      this.#transcript = this.#append('transcript.jsonl', lines);
    }
    return this.#transcript ?? os.devNull;
  }

  /** Moves a long text for the model to a file, and returns its start and the file's path. */
  shorten(text: string, maxLength = MAX_CONTEXT): string {
    if (text.length <= maxLength) return text;
    const masked = this.context.mask(text);
    const file = this.save(masked, 'txt');
    if (file === undefined) return masked;
    return `${masked.slice(0, PREVIEW)}\n\n(The whole text, ${masked.length} characters, is in ${file})`;
  }

  /** Writes a new file, and returns its path if that worked. */
  save(content: string | Buffer, extension: string): string | undefined {
    return this.#append(`${crypto.randomUUID()}.${extension}`, content);
  }

  remove(): void {
    if (this.#folder !== undefined) fs.rmSync(this.#folder, { recursive: true, force: true });
    this.#folder = undefined;
    if (open.delete(this) && open.size === 0) process.off('exit', removeAll);
  }

  #defer(role: Role, content: () => Content): void {
    const time = new Date();
    this.#deferred.push(() => this.#lineOf(role, content(), time));
  }

  #takeDeferred(): string {
    return this.#deferred
      .splice(0)
      .map((line) => line())
      .join('');
  }

  #catchUp(): void {
    this.#unwritten += this.#takeDeferred();
    if (this.#unwritten.length > MAX_UNWRITTEN) this.transcript();
  }

  #lineOf(role: Role, given: Content, time = new Date()): string {
    const { sessionId, context } = this;
    const timestamp = time.toISOString();
    const content = mapTexts(given, (text) => context.mask(text));
    return `${toJson({ type: role, sessionId, timestamp, message: { role, content } })}\n`;
  }

  /** Returns the file's path, or nothing if it cannot be written. A full disk must fail no guard. */
  #append(name: string, content: string | Buffer): string | undefined {
    try {
      const file = path.join(this.#makeFolder(), name);
      fs.appendFileSync(file, content);
      return file;
    } catch (error) {
      if (!isSystemError(error)) throw error;
      this.context.log.warn(`A temporary file cannot be written: ${errorMessage(error)}`);
      return undefined;
    }
  }

  #makeFolder(): string {
    if (this.#folder !== undefined && fs.existsSync(this.#folder)) return this.#folder;
    const tempDir = this.context.env.TMPDIR || os.tmpdir();
    fs.mkdirSync(tempDir, { recursive: true });
    this.#folder = fs.mkdtempSync(path.join(tempDir, 'plugin-hooks-'));
    // A host may exit without closing its manager.
    if (open.size === 0) process.on('exit', removeAll);
    open.add(this);
    return this.#folder;
  }
}

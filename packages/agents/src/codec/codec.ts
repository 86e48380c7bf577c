import { isRecord } from '@hermes/plugin-api';
import { valueAt } from '@hermes/system';
import {
  readAnswer,
  writeAnswer,
  type AnswerFormat,
  type HookAnswer,
  type HookExit,
} from './answers';
import type { EventKind, EventPaths, HookEvent } from './events';
import { fromPaths, type JsonObject } from './json-path';
import { PLAIN_RESULTS, type ResultFormat } from './results';

const isType = (type: string) => (value: unknown) => typeof value === type;

/** The fields of an event that are not strings. */
const CHECKS: Partial<Record<string, (value: unknown) => boolean>> = {
  toolInput: isRecord,
  messages: (value) => Array.isArray(value) && value.every(isRecord),
  toolResponse: (value) => value !== undefined,
  isInterrupt: isType('boolean'),
  durationMs: isType('number'),
  isContinuation: isType('boolean'),
};

/** What only some protocols need. */
export interface Quirks {
  /** For events whose meaning depends on their fields. */
  kindsOf?(kind: EventKind, event: HookEvent): EventKind[];
  /** Corrects an event that was read by its paths. */
  normalize?(event: HookEvent, json: unknown): HookEvent;
  results?: ResultFormat;
}

/** One agent's hook protocol, for both sides: the agent that runs a hook, and the hook. */
export class HookCodec {
  constructor(
    /** The agent's events, by its own names. */
    readonly events: Readonly<Record<string, EventKind>>,
    private readonly eventPaths: EventPaths,
    private readonly answerFormat: AnswerFormat,
    private readonly quirks: Quirks = {},
  ) {}

  /** What the event with this name means, if the agent has it. */
  kindOf(name: string): EventKind | undefined {
    return Object.hasOwn(this.events, name) ? this.events[name] : undefined;
  }

  /** Whether the agent has an event with this meaning. */
  has(kind: EventKind): boolean {
    return Object.values(this.events).includes(kind);
  }

  /** All that has happened by this event, in order. That may be nothing, or more than its name says. */
  kindsOf(event: HookEvent): EventKind[] {
    const kind = this.kindOf(event.name);
    return kind ? (this.quirks.kindsOf?.(kind, event) ?? [kind]) : [];
  }

  /**
   * Reads a hook's parsed stdin, without fields of the wrong type. `fallbackName` is for an agent
   * that does not name its events. Returns nothing for an event with no name.
   */
  readEvent(json: unknown, fallbackName?: string): HookEvent | undefined {
    const fields = Object.entries(this.eventPaths)
      .map(([field, path]) => [field, valueAt(json, path)] as const)
      .filter(([field, value]) => (CHECKS[field] ?? isType('string'))(value));
    const event = Object.fromEntries(fields) as Partial<HookEvent>;
    const name = event.name || fallbackName;
    if (!name) return undefined;
    return this.quirks.normalize?.({ ...event, name }, json) ?? { ...event, name };
  }

  /** The result in an event after a tool, as all the text that the model would see. */
  readResult(event: HookEvent): { result: string; isError: boolean } {
    return (this.quirks.results ?? PLAIN_RESULTS).read(event);
  }

  /** The answer that gives the model this text in place of the event's result. */
  writeResult(event: HookEvent, text: string): HookAnswer {
    return { updatedOutput: (this.quirks.results ?? PLAIN_RESULTS).write(event, text) };
  }

  /** The JSON that the agent would send to a hook. */
  writeEvent(event: HookEvent): JsonObject {
    const paths = Object.entries(this.eventPaths);
    return fromPaths(paths.map(([field, path]) => [path, event[field as keyof HookEvent]]));
  }

  /**
   * Reads a hook's exit code and output. `author` is named in a refusal that has no reason.
   * Throws `hook-exited` if the hook only exited with an error of its own, and `hook-failed` if it
   * did not start, was killed, or answered what cannot be read.
   */
  readAnswer(eventName: string, exit: HookExit, author: string): HookAnswer {
    return readAnswer(this.answerFormat, this.kindOf(eventName), exit, author);
  }

  /** The JSON for a hook to print. A question or a change that the agent lacks becomes a refusal. */
  writeAnswer(eventName: string, answer: HookAnswer): JsonObject {
    return writeAnswer(this.answerFormat, eventName, this.kindOf(eventName), answer);
  }
}

import { isRecord } from '@hermes/plugin-api';
import {
  readAnswer,
  writeAnswer,
  type AnswerFormat,
  type HookAnswer,
  type HookExit,
} from './answers';
import type { EventKind, EventPaths, HookEvent } from './events';
import { fromPaths, valueAt, type JsonObject } from './json-path';

const isType = (type: string) => (value: unknown) => typeof value === type;

/** The fields of an event that are not strings. */
const CHECKS: Partial<Record<string, (value: unknown) => boolean>> = {
  toolInput: isRecord,
  toolResponse: (value) => value !== undefined,
  isInterrupt: isType('boolean'),
  durationMs: isType('number'),
  isContinuation: isType('boolean'),
};

/** One agent's hook protocol, for both sides: the agent that runs a hook, and the hook. */
export class HookCodec {
  constructor(
    /** The agent's events, by its own names. */
    readonly events: Readonly<Record<string, EventKind>>,
    private readonly eventPaths: EventPaths,
    private readonly answerFormat: AnswerFormat,
    /** For events whose meaning depends on their fields. */
    private readonly refine = (kind: EventKind, _event: HookEvent): EventKind[] => [kind],
  ) {}

  /** What the event with this name means, if the agent has it. */
  kindOf(name: string): EventKind | undefined {
    return Object.hasOwn(this.events, name) ? this.events[name] : undefined;
  }

  /** All that has happened by this event, in order. That may be nothing, or more than its name says. */
  kindsOf(event: HookEvent): EventKind[] {
    const kind = this.kindOf(event.name);
    return kind ? this.refine(kind, event) : [];
  }

  /** Reads a hook's parsed stdin, without fields of the wrong type. Returns nothing if it names no event. */
  readEvent(json: unknown): HookEvent | undefined {
    const fields = Object.entries(this.eventPaths)
      .map(([field, path]) => [field, valueAt(json, path)] as const)
      .filter(([field, value]) => (CHECKS[field] ?? isType('string'))(value));
    const event = Object.fromEntries(fields) as Partial<HookEvent>;
    return event.name ? { ...event, name: event.name } : undefined;
  }

  /** The JSON that the agent would send to a hook. */
  writeEvent(event: HookEvent): JsonObject {
    const paths = Object.entries(this.eventPaths);
    return fromPaths(paths.map(([field, path]) => [path, event[field as keyof HookEvent]]));
  }

  /**
   * Reads a hook's exit code and output. `author` is named in a refusal that has no reason.
   * Throws `hook-failed` if the hook crashed, or its decision cannot be read.
   */
  readAnswer(eventName: string, exit: HookExit, author: string): HookAnswer {
    return readAnswer(this.answerFormat, this.kindOf(eventName), exit, author);
  }

  /** The JSON for a hook to print. A question or a change that the agent lacks becomes a refusal. */
  writeAnswer(eventName: string, answer: HookAnswer): JsonObject {
    return writeAnswer(this.answerFormat, eventName, this.kindOf(eventName), answer);
  }
}

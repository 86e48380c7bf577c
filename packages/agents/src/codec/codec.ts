import {
  readAnswer,
  writeAnswer,
  type AnswerFormat,
  type HookAnswer,
  type HookExit,
} from './answers';
import { readEvent, writeEvent, type EventKind, type EventPaths, type HookEvent } from './events';
import type { JsonObject } from './json-path';

/** One agent's hook protocol, for both sides: the agent that runs a hook, and the hook. */
export class HookCodec {
  constructor(
    /** The agent's events, by its own names. */
    readonly events: Readonly<Record<string, EventKind>>,
    private readonly eventPaths: EventPaths,
    private readonly answerFormat: AnswerFormat,
  ) {}

  /** What the event with this name means, if the agent has it. */
  kindOf(name: string): EventKind | undefined {
    return Object.hasOwn(this.events, name) ? this.events[name] : undefined;
  }

  /** Reads a hook's parsed stdin, without fields of the wrong type. Returns nothing if it names no event. */
  readEvent(json: unknown): HookEvent | undefined {
    return readEvent(this.eventPaths, json);
  }

  /** The JSON that the agent would send to a hook. */
  writeEvent(event: HookEvent): JsonObject {
    return writeEvent(this.eventPaths, event);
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
    return writeAnswer(
      this.answerFormat,
      { name: eventName, kind: this.kindOf(eventName) },
      answer,
    );
  }
}

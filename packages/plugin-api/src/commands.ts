import type { Awaitable } from './hooks';
import type { ToolStatus } from './payloads';

/** One item of a checklist. */
export interface Choice {
  value: string;
  label: string;
  hint?: string;
}

/** A spinner with a message. */
export interface Progress {
  update(message: string): void;
  stop(): void;
}

/** A terminal, for hosts that have one. */
export interface CommandUi {
  /** `false` also when the user cancels. */
  confirm(message: string): Promise<boolean>;
  /** A checklist. Returns the ticked values, or `undefined` when the user cancels. */
  select(message: string, choices: Choice[], ticked?: string[]): Promise<string[] | undefined>;
  progress(message: string): Progress;
  readonly columns: number;
  readonly color: boolean;
}

/** The argument of a command's handler. */
export interface CommandInvocation {
  /** The words after the command's name, split as a shell splits them. */
  argv: string[];
  /** The text after the command's name, as typed. */
  raw: string;
  /** What the user types to run this command: `/name` in a chat, `hermes name` in a shell. */
  invokedAs: string;
  cwd: string;
  sessionId?: string;
  user?: string;
  ui?: CommandUi;
  /** Aborts when the user cancels or the deadline passes. */
  signal: AbortSignal;
}

/** The second argument of a command's handler. */
export interface CommandHost {
  /**
   * Runs an action as a tool call, so that guards and redactors see it as they see the model's.
   * `result` is the transformed result, the reason for a block, or an error's message.
   */
  readonly runTool: <Args extends object>(
    toolName: string,
    args: Args,
    run: (args: Args) => unknown,
  ) => Promise<{ status: ToolStatus; result: unknown }>;
}

/** What a command returns to the host. */
export interface CommandResult {
  ok: boolean;
  /** For the user. */
  text: string;
  /** For the model: the host sends it as the user's next message. */
  prompt?: string;
  /** For a shell: `usage` exits 2; `report` fails, but its text is a result and goes to stdout. */
  failure?: 'usage' | 'report';
}

/** A slash command. A string from its handler is a success with that text. */
export interface Command {
  name: string;
  description: string;
  /** Other names, each of which works only while no command has it as its own. */
  aliases?: readonly string[];
  /** Shows what to type after the name, such as `<file> [reason]`. */
  argumentHint?: string;
  /** Who may run it. Default: only the machine's owner. */
  access?: 'owner' | 'anyone';
  handler: (
    invocation: CommandInvocation,
    host: CommandHost,
    // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- a handler may return nothing
  ) => Awaitable<string | Partial<CommandResult> | undefined | void>;
}

/** One replacement in a file. */
export interface TextEdit {
  from: string;
  to: string;
  /** Whether every match is replaced, and not only one. */
  all?: boolean;
}

/** A call that writes or reads files. One that only reads has an empty `writes`. */
export interface FileEffect {
  writes: string[];
  reads?: string[];
  /** The whole new content of the written file. */
  content?: string;
  edits?: TextEdit[];
}

/** What a tool call does to the machine, whatever the host calls the tool. */
export type ToolEffect =
  FileEffect | { patch: string } | { command: string; cwd?: string; background?: boolean };

export type Args = Record<string, unknown>;

/** Returns the effect of a call, or `undefined` for a tool that has none. */
export type DescribeTool = (name: string, args: Args) => ToolEffect | undefined;

/** A call of a tool. The payloads of the tool hooks fit. */
export interface AgentCall {
  toolName: string;
  args: Readonly<Args>;
  effect?: ToolEffect | undefined;
}

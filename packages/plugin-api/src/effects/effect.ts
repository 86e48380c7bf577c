/** One replacement in a file. */
export interface TextEdit {
  from: string;
  to: string;
  /** Whether every match is replaced, and not only one. */
  all?: boolean;
}

/** A search of files. */
export interface FileSearch {
  /** What it looks for: in the files' text, or with `namesOnly` in their names. */
  pattern: string;
  /** The files or folders that it starts from. */
  paths: string[];
  /** Limits a search of text to some files. */
  glob?: string;
  namesOnly?: boolean;
}

/** What a tool call does, whatever the host calls the tool. It has only the fields that apply. */
export interface ToolEffect {
  /** A shell command. */
  command?: string;
  cwd?: string;
  background?: boolean;
  /** The files that it creates, changes, moves or deletes. It is empty for a call that only reads. */
  writes?: string[];
  /** The files and folders that it reads. A search may have a glob here. */
  reads?: string[];
  /** The whole new content of the written file. */
  content?: string;
  edits?: TextEdit[];
  /** The text of a patch. Its files are in `writes`. */
  patch?: string;
  /** Where it searches is in `reads` too. */
  search?: FileSearch;
  /** The addresses that it opens. */
  urls?: string[];
  /** What it searches the web for. */
  query?: string;
  /** The call may do less than this. That is enough to refuse it, but not to act on its files. */
  guessed?: boolean;
}

export type Args = Record<string, unknown>;

/** Returns the effect of a call, or `undefined` for a tool that has none. */
export type DescribeTool = (name: string, args: Args) => ToolEffect | undefined;

/** A call of a tool. The payloads of the tool hooks fit. */
export interface AgentCall {
  toolName: string;
  args: Readonly<Args>;
  effect?: ToolEffect | undefined;
}

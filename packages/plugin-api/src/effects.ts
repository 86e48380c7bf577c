import { isRecord } from './errors';
import { quoteArgument } from './text';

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

type Args = Record<string, unknown>;

/** Tells the effect of a call, or `undefined` for a tool that has none. */
export type DescribeTool = (name: string, args: Args) => ToolEffect | undefined;

const isText = (value: unknown) => typeof value === 'string';

/** A call may name its file under more than one key, and a guard must see whichever the tool uses. */
function filesOf({ path, file_path, filePath }: Args): string[] {
  return [...new Set([path, file_path, filePath].filter(isText))];
}

function describeShell(args: Args): ToolEffect | undefined {
  const { command: given } = args;
  const command = Array.isArray(given) ? given.map(String).map(quoteArgument).join(' ') : given;
  if (!isText(command)) return undefined;
  const cwd = [args.workdir, args.cwd].filter(isText).find(Boolean);
  const background = args.background === true || args.run_in_background === true;
  return { command, ...(cwd && { cwd }), ...(background && { background }) };
}

function describeWrite(args: Args): ToolEffect | undefined {
  const writes = filesOf(args);
  const { content } = args;
  return writes.length > 0 ? { writes, ...(isText(content) && { content }) } : undefined;
}

function describeEdit(args: Args): ToolEffect | undefined {
  const writes = filesOf(args);
  const listed = Array.isArray(args.edits) ? args.edits.filter(isRecord) : [];
  const edits = [args, ...listed].flatMap((edit): TextEdit[] => {
    const from = edit.old_string ?? edit.oldString ?? edit.oldText;
    const to = edit.new_string ?? edit.newString ?? edit.newText;
    const all = edit.replace_all === true || edit.replaceAll === true;
    return isText(from) && isText(to) ? [{ from, to, ...(all && { all }) }] : [];
  });
  return writes.length > 0 ? { writes, ...(edits.length > 0 && { edits }) } : undefined;
}

function describePatch(args: Args): ToolEffect | undefined {
  const { patch, mode, path } = args;
  return isText(patch) && (mode === 'patch' || !path) ? { patch } : describeEdit(args);
}

function describeRead(args: Args): ToolEffect | undefined {
  const reads = filesOf(args);
  return reads.length > 0 ? { writes: [], reads } : undefined;
}

const USUAL_TOOLS = [
  { names: ['terminal', 'bash', 'Bash', 'shell'], describe: describeShell },
  { names: ['write_file', 'write', 'Write'], describe: describeWrite },
  { names: ['edit', 'Edit', 'MultiEdit'], describe: describeEdit },
  { names: ['patch'], describe: describePatch },
  { names: ['read_file', 'read', 'Read'], describe: describeRead },
];

/** The effects of Hermes's tools, and of the usual tools for a shell, a write, an edit and a read. */
export const describeHermesTool: DescribeTool = (name, args) =>
  isRecord(args)
    ? USUAL_TOOLS.find(({ names }) => names.includes(name))?.describe(args)
    : undefined;

import { isRecord } from './errors';

/** What a tool call does to the machine, whatever the host calls the tool. */
export type ToolEffect =
  | { writes: string[] }
  | { patch: string }
  | { command: string; cwd?: string; background?: boolean };

/** Tells the effect of a call, or `undefined` for a tool that has none. */
export type DescribeTool = (name: string, args: Record<string, unknown>) => ToolEffect | undefined;

/** The effects of Hermes's own `write_file`, `patch` and `terminal`. */
export const describeHermesTool: DescribeTool = (name, args) => {
  if (!isRecord(args)) return undefined;
  const { path, patch, mode, command, workdir, background } = args;
  if (name === 'patch' && typeof patch === 'string' && (mode === 'patch' || !path))
    return { patch };
  if ((name === 'write_file' || name === 'patch') && typeof path === 'string') {
    return { writes: [path] };
  }
  if (name !== 'terminal' || typeof command !== 'string') return undefined;
  return {
    command,
    ...(typeof workdir === 'string' && workdir !== '' && { cwd: workdir }),
    ...(background === true && { background }),
  };
};

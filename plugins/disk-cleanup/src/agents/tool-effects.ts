// The tools of each agent that can make files, and what a call of each does.
import { describeHermesTool, quoteArgument } from '@hermes/plugin-api';
import { asText, type Agent, type Fields } from './agent';

const writes = (field: string) => (input: Fields) => {
  const file = asText(input[field]);
  return file === undefined ? undefined : { writes: [file] };
};

function command(text: unknown, background?: unknown, cwd?: unknown) {
  const line = asText(text);
  return line ? { command: line, cwd: asText(cwd), background: background === true } : undefined;
}

const hermesTool = (name: string) => (input: Fields) => describeHermesTool(name, input);

/** Python code, and the commands in its calls of `terminal`, as shell text. It is read for paths, never run. */
function asShell(code: string): string {
  const nested = [...code.matchAll(/\bterminal\(\s*(?:command=)?[fr]?(["'])(.+?)\1/g)].map(
    ([, , line = '']) => `sh -c ${quoteArgument(line)}`,
  );
  return [`python <<'END_OF_CODE'`, code, 'END_OF_CODE', ...nested].join('\n');
}

export const HERMES_TOOLS: Agent['tools'] = {
  write_file: hermesTool('write_file'),
  patch: hermesTool('patch'),
  terminal: hermesTool('terminal'),
  execute_code: ({ code }) => (typeof code === 'string' ? command(asShell(code)) : undefined),
};

export const CLAUDE_CODE_TOOLS: Agent['tools'] = {
  Write: writes('file_path'),
  Edit: writes('file_path'),
  MultiEdit: writes('file_path'),
  NotebookEdit: writes('notebook_path'),
  Bash: (input) => command(input.command, input.run_in_background),
  PowerShell: (input) => command(input.command, input.run_in_background),
  Monitor: (input) => command(input.command, true),
};

export const CODEX_TOOLS: Agent['tools'] = {
  apply_patch: (input) =>
    typeof input.command === 'string' ? { patch: input.command } : undefined,
  // The event's own `cwd` is the command's folder.
  Bash: (input) => command(input.command, false, input.workdir),
};

export const GEMINI_TOOLS: Agent['tools'] = {
  write_file: writes('file_path'),
  replace: writes('file_path'),
  run_shell_command: (input) => command(input.command, input.is_background, input.dir_path),
};

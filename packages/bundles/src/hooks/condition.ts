// A hook's `if`: one permission rule, such as `Bash(git *)` or `Edit(*.ts)`.
// If it is not certain whether a call matches, the hook runs.
import { AGENT_TOOLS } from '@hermes/plugin-api';
import type { JsonObject } from '../folder/files';

const RULE = /^([\w-]+)(?:\(([^]*)\))?$/;

export async function meetsCondition(
  rule: string,
  toolName: string,
  input: JsonObject,
): Promise<boolean> {
  const [, tool, pattern = '*'] = RULE.exec(rule.trim()) ?? [];
  if (tool === undefined) return true;
  const { kind } = AGENT_TOOLS['claude-code'].find((row) => row.tool === toolName) ?? {};
  const isForTool =
    tool === toolName ||
    (tool === 'Edit' && (kind === 'write' || kind === 'edit')) ||
    toolName.startsWith(`${tool}__`);
  if (!isForTool) return false;

  const { command, file_path: file } = input;
  if (toolName === 'Bash' && typeof command === 'string') return mayRun(pattern, command);
  return typeof file === 'string' ? mayName(pattern, file) : true;
}

/** Whether the pieces between a pattern's stars occur in a text, in their order. */
function hasInOrder(text: string, pieces: string[]): boolean {
  let position = 0;
  return pieces.every((piece) => {
    const index = text.indexOf(piece, position);
    position = index + piece.length;
    return index >= 0;
  });
}

async function mayRun(pattern: string, script: string): Promise<boolean> {
  // A pattern with operators, or that starts by setting a variable, is more than one command's words.
  if (/[;&|()`<>]|^\s*\w+=/.test(pattern)) return true;
  // Most hooks have no such rule, so the shell parser is loaded only here.
  const { mayStartWith, unquote } = await import('./shell-commands');
  const [start = '', ...later] = unquote(pattern.replace(/:\*$/, ' *')).split('*');
  const pieces = later.map((piece) => piece.trim());
  const isLiteral = !/[$`*?{]/.test(script);
  if (isLiteral && !hasInOrder(unquote(script), pieces)) return false;
  return start === '' || mayStartWith(script, start);
}

function mayName(pattern: string, file: string): boolean {
  if (/[?[{!\\]/.test(pattern)) return true;
  const relative = pattern.replace(/^(?:~|\.{1,2})?\/+|\/$/g, '');
  // The added slashes make the pattern end where the name of the file, or of a folder, ends.
  return hasInOrder(`${file}/`, `${relative}/`.split(/\*\*\/|\*/));
}

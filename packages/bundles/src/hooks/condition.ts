// A hook's `if`, which is one permission rule. If it is not certain whether a call matches, it does.
import type { JsonObject } from '../folder/files';
import { hasInOrder, parseRule } from '../shell/rules';

export async function meetsCondition(
  condition: string,
  toolName: string,
  input: JsonObject,
): Promise<boolean> {
  const rule = parseRule(condition);
  if (!rule) return true;
  const { tool, pattern } = rule;
  if (tool !== toolName && !toolName.startsWith(`${tool}__`)) return false;
  if (pattern === '*') return true;

  const { command, file_path: file } = input;
  if (toolName === 'Bash' && typeof command === 'string') {
    // A pattern with operators, or that starts by setting a variable, is more than one command's words.
    if (/[;&|()`<>]|^\s*\w+=/.test(pattern)) return true;
    return (await import('../shell/syntax')).mayRun(command, pattern);
  }
  return typeof file === 'string' ? mayName(pattern.toLowerCase(), file.toLowerCase()) : true;
}

function mayName(pattern: string, file: string): boolean {
  if (/[?[{!\\]/.test(pattern)) return true;
  const relative = pattern.replace(/^(?:~|\.{1,2})?\/+|\/$/g, '');
  // The added slashes make the pattern start and end where the name of a file or a folder does.
  return hasInOrder(`${file}/`, `/${relative}/`.split(/\*\*\/|\*/));
}

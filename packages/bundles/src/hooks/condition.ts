// A hook's `if`: one permission rule, such as `Bash(git *)` or `Edit(*.ts)`. In doubt the hook runs.
import type { JsonObject } from '../folder/files';

const RULE = /^([\w-]+)(?:\(([^]*)\))?$/;
/** Words after which another command may follow. */
const WRAPPER =
  /^(?:sudo|doas|env|command|builtin|exec|eval|nohup|nice|time|timeout|stdbuf|watch|xargs|find|ssh|\w*sh|if|then|elif|else|while|until|do|[!{]|\w+=\S*|\d*[<>]\S*)$/;

export function meetsCondition(rule: string, toolName: string, input: JsonObject): boolean {
  const [, tool, pattern = '*'] = RULE.exec(rule.trim()) ?? [];
  if (tool === undefined) return true;
  const isForTool =
    tool === toolName ||
    (tool === 'Edit' && ['Write', 'MultiEdit'].includes(toolName)) ||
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

function wordsOf(text: string): string[] {
  return text
    .replace(/\\\n|['"\\]/g, '')
    .trim()
    .split(/\s+/);
}

function mayRun(pattern: string, script: string): boolean {
  const [start = '', ...later] = wordsOf(pattern.replace(/:\*$/, ' *')).join(' ').split('*');
  const wanted = wordsOf(start);
  // A pattern that spans several commands cannot be compared with one of them.
  if (start === '' || /[;&|()`]/.test(pattern)) return true;
  const pieces = later.map((piece) => piece.trim());
  if (!script.includes('$') && !hasInOrder(wordsOf(script).join(' '), pieces)) return false;

  const begins = (words: string[]) => {
    const line = `${words.join(' ')} `;
    const isComputed = words.slice(0, wanted.length).some((word) => word.includes('$'));
    return isComputed || line.startsWith(start) || line.replace(/^\S*\//, '').startsWith(start);
  };
  return script
    .replaceAll('\\\n', '')
    .split(/[;&|()`\n]/)
    .map(wordsOf)
    .some((words) =>
      WRAPPER.test(words[0] ?? '')
        ? words.some((_, index) => begins(words.slice(index, index + wanted.length)))
        : begins(words),
    );
}

function mayName(pattern: string, file: string): boolean {
  if (/[?[{!\\]/.test(pattern)) return true;
  const relative = pattern.replace(/^(?:~|\.{1,2})?\/+|\/$/g, '');
  // The added slashes make the pattern end where the name of the file, or of a folder, ends.
  return hasInOrder(`${file}/`, `${relative}/`.split(/\*\*\/|\*/));
}

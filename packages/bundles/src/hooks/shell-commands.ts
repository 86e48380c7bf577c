// Finds out which commands a shell script may run, without running it.
import { forEachChild, parse, type CommandArgument, type SyntaxNode } from 'unbash';

/** Programs that run a command or code from their arguments or their input. */
const WRAPPER =
  /(?:^|\/)(?:sudo|doas|su|env|command|builtin|exec|eval|trap|source|\.|nohup|setsid|flock|nice|time|timeout|stdbuf|watch|xargs|find|\w*sh|python[\d.]*|node|perl|ruby)$/;

/** A word's value, or `undefined` if that is known only when the script runs. */
type Word = string | undefined;

/** A text without quotes, and with one space between its words. */
export function unquote(text: string): string {
  return text
    .replace(/\\\n|['"\\]/g, '')
    .trim()
    .replace(/\s+/g, ' ');
}

/** Whether a script may run a command that starts with this text. One that does not parse may. */
export function mayStartWith(script: string, start: string): boolean {
  const length = start.split(' ').length;
  const startsAt = (words: Word[], index: number) =>
    begins(words.slice(index, index + length), start);

  function visit(node: SyntaxNode): boolean {
    if (node.type === 'Script' && node.errors?.length) return true;
    if (node.type === 'Command' && node.name) {
      if (startsAt([node.name, ...node.args].map(valueOf), 0)) return true;
    }
    // A wrapper's own options are not known, so its command may start at any word that it is given.
    const isWrapped = (node.type === 'Pipeline' ? node.commands : [node]).some(isWrapper);
    if (isWrapped && wordsBelow(node).some((_, index, words) => startsAt(words, index)))
      return true;
    return childrenOf(node).some(visit);
  }
  return visit(parse(script));
}

function begins(words: Word[], start: string): boolean {
  const unknown = words.indexOf(undefined);
  const line = (unknown < 0 ? words : words.slice(0, unknown)).map((word) => `${word} `).join('');
  return [line, line.replace(/^\S*\//, '')].some(
    (text) => text.startsWith(start) || (unknown >= 0 && start.startsWith(text)),
  );
}

function valueOf(word: CommandArgument): Word {
  if (word.type === 'Assignment') return /[$`]/.test(word.text) ? undefined : unquote(word.text);
  const expands = word.parts?.some(({ type }) => /Glob|Expansion|Substitution/.test(type));
  return expands || /[$`]/.test(word.value) ? undefined : unquote(word.value);
}

function isWrapper(node: SyntaxNode): boolean {
  return node.type === 'Command' && WRAPPER.test(node.name?.value ?? '');
}

/** All the words in a command's arguments and here-documents, also those inside quotes. */
function wordsBelow(node: SyntaxNode): Word[] {
  if (node.type !== 'Word' && node.type !== 'HereDocBody') {
    return childrenOf(node).flatMap(wordsBelow);
  }
  const words = unquote(node.type === 'Word' ? node.value : node.text).split(/[ ;&|()]+/);
  return words.filter(Boolean).map((word) => (/[$`]/.test(word) ? undefined : word));
}

function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  forEachChild(node, (child) => children.push(child));
  return children;
}

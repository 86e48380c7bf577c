// Finds out what a shell script may run, without running it. This module loads the shell parser.
import { forEachChild, parse } from 'unbash';
import type { Command, CommandArgument, SyntaxNode, Word } from 'unbash';
import { ROOT_NAME } from '../folder/formats';
import { fitsPattern, parseRule } from './rules';

/** Programs that run a command from their arguments or their input. */
const WRAPPER = new RegExp(
  `(?:^|/)(?:${[
    'sudo|doas|pkexec|su|runuser|env|command|builtin|exec|eval|trap|source|\\.|noglob|(?:ba|da|k|z)?sh',
    'nohup|setsid|flock|time|timeout|stdbuf|unbuffer|script|watch|xargs|parallel|find|caffeinate',
    'nice|ionice|chrt|taskset|prlimit|numactl|strace|ltrace|chroot|unshare|nsenter|busybox',
  ].join('|')})$`,
);
const MAX_NESTING = 8;
// The parser takes quadratic time in the number of here-documents.
const MAX_HERE_DOCUMENTS = 2000;

const OWN_FILE = new RegExp(
  String.raw`^\$\{?(?:${ROOT_NAME}|CLAUDE_SKILL_DIR)\}?(?:/(?!\.\.)[\w.-]+)+$`,
);
/** What may stand before a file that is run with the arguments after it. */
const INTERPRETER = /^(?:|bash|sh|node|python[\d.]*(?: -u)?|ruby|perl|bun|(?:bun|deno|uv) run)$/;

/** A word's value, or `undefined` if that is known only when the script runs. */
type Value = string | undefined;

/** Whether a script may run a command that fits a pattern. One that cannot be parsed may. */
export function mayRun(script: string, pattern: string): boolean {
  const wanted = unquote(pattern);
  const scriptMayRun = (text: string, depth: number): boolean =>
    depth > MAX_NESTING ||
    text.split('<<').length - 1 > MAX_HERE_DOCUMENTS ||
    nodesOf(parse(text)).some((node) => {
      // Text that a wrapper is given need not be a script.
      if (node.type === 'Script') return depth === 0 && Boolean(node.errors?.length);
      if (node.type === 'Command' && node.name) {
        const words = [node.name, ...node.args].map(valueOf);
        // A wrapper's own options are not known, so its command may start at any word.
        const starts = isWrapper(node) ? [...words.keys()] : [0];
        if (starts.some((start) => mayFit(words.slice(start), wanted))) return true;
      }
      const isWrapped = (node.type === 'Pipeline' ? node.commands : [node]).some(isWrapper);
      return isWrapped && textsBelow(node).some((each) => scriptMayRun(each, depth + 1));
    });
  return scriptMayRun(script, 0);
}

/** Whether permission rules such as `Bash(git *)` certainly cover all that a script does. */
export function isAllowedBy(rules: string[], script: string): boolean {
  const patterns = rules.flatMap((text) => {
    const rule = parseRule(text);
    return rule?.tool === 'Bash' ? [unquote(rule.pattern)] : [];
  });
  const isAllowed = (node: SyntaxNode): boolean => {
    if (node.type === 'Script') return !node.errors?.length;
    if (node.type === 'Redirect') {
      return node.operator === '<' || /^(?:\/dev\/null|\d)$/.test(node.target?.text ?? '');
    }
    if (node.type !== 'Command') return true;
    const words = [...node.prefix, ...(node.name ? [node.name] : []), ...node.args];
    const line = unquote(words.map(({ pos, end }) => script.slice(pos, end)).join(' '));
    return patterns.some((pattern) => fitsPattern(line, pattern));
  };
  return patterns.includes('*') || (patterns.length > 0 && nodesOf(parse(script)).every(isAllowed));
}

/** The words that name a program, and those that are arguments of one of the plugin's own. */
export function findWords(script: string): { programs: Word[]; ownArguments: Word[] } {
  // In a here-document and between backquotes, quotes do not keep a text from ending them.
  const isOpaque = (node: SyntaxNode) =>
    node.type === 'HereDoc' || (node.type === 'CommandExpansion' && !node.text.startsWith('$('));
  const commands = nodesOf(parse(script), isOpaque).filter((node) => node.type === 'Command');
  return {
    programs: commands.flatMap(({ name }) => name ?? []),
    ownArguments: commands
      .flatMap(ownArgumentsOf)
      .filter(({ pos, end, text }) => script.slice(pos, end) === text),
  };
}

function ownArgumentsOf({ name, args }: Command): Word[] {
  const words = name ? [name, ...args] : [];
  const values = words.map(({ text }) => text.replaceAll('"', ''));
  const own = values.findIndex((value) => OWN_FILE.test(value));
  const isRun = own >= 0 && INTERPRETER.test(values.slice(0, own).join(' '));
  return isRun ? words.slice(own + 1).filter((word) => word.type === 'Word') : [];
}

function mayFit(words: Value[], pattern: string): boolean {
  const unknown = words.indexOf(undefined);
  const line = words.map((word) => word ?? '\0').join(' ');
  const [start = ''] = pattern.split('*');
  return [line, line.replace(/^[^\s\0]*\//, '')].some((text) => {
    if (unknown < 0) return fitsPattern(text, pattern);
    const known = text.slice(0, text.indexOf('\0'));
    const mayGoOn = start.startsWith(known) || (start !== '' && known.startsWith(start));
    return mayGoOn || fitsPattern(text, pattern);
  });
}

/** A text without quotes, and with one space between its words. */
function unquote(text: string): string {
  return text
    .replace(/\\\n|['"\\]/g, '')
    .trim()
    .replace(/\s+/g, ' ');
}

function valueOf(word: CommandArgument): Value {
  if (word.type === 'Assignment') return /[$`]/.test(word.text) ? undefined : unquote(word.text);
  const expands = word.parts?.some(({ type }) => /Glob|Expansion|Substitution/.test(type));
  return expands || /[$`]/.test(word.value) ? undefined : unquote(word.value);
}

function isWrapper(node: SyntaxNode): boolean {
  return node.type === 'Command' && WRAPPER.test(node.name?.value ?? '');
}

/** What a wrapper may take for a script: a here-document, a quoted command, or what is echoed. */
function textsBelow(node: SyntaxNode): string[] {
  return nodesOf(node).flatMap((each) => {
    if (each.type === 'HereDocBody') return [each.text];
    if (each.type === 'Word') return /[\s;&|]/.test(each.value) ? [each.value] : [];
    const isEcho = each.type === 'Command' && each.name?.value === 'echo';
    return isEcho ? [each.args.map(({ text }) => text).join(' ')] : [];
  });
}

/** A node and all below it, but for what is inside those that `isOpaque` picks. */
function nodesOf(root: SyntaxNode, isOpaque?: (node: SyntaxNode) => boolean): SyntaxNode[] {
  const nodes = [root];
  for (const node of nodes) if (!isOpaque?.(node)) forEachChild(node, (child) => nodes.push(child));
  return nodes;
}

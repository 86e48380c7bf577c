// Finds the shell commands inside a prompt.
import { formatNumber, MAX_NESTING } from '@hermes/system';
import { BundleError } from '../errors';

/** Claude Code's !`command`, or a code fence that opens with an exclamation mark. */
const SHELL_COMMAND = /```![ \t]*(?![ \t])\n?([^]*?)```|(?<=^|\s)!`([^`]+)`/;
const BEFORE_CLOSING_FENCE = /\n?(?<![ \t])[ \t]*$/;

// The Markdown parser takes quadratic time in the number of lines, code spans and list or quote markers.
const MAX_MARKDOWN_KB = 256;
const MAX_MARKS = 10_000;
// A heading that is underlined costs it ten times as much as those.
const MAX_UNDERLINES = 1000;
const UNDERLINE = /^[ \t>]*(?:=+|-+)[ \t]*$/gm;
const MARKER = String.raw`(?:>|[-+*](?=\s)|\b\d{1,9}[.)](?=\s))`;
const MARK = new RegExp(`\\n|\`+|${MARKER}`, 'g');
const DEEP_LINE = new RegExp(String.raw`^(?:[ \t]*${MARKER}){${MAX_NESTING + 1}}`, 'm');

export type Segment = { text: string } | { script: string } | { file: string };

/** What decides how a prompt is split. */
export interface PromptText {
  body: string;
  allowedTools: string[];
}

interface Range {
  start: number;
  end: number;
}

interface MarkdownNode {
  type: string;
  children?: MarkdownNode[];
  position?: { start: { offset?: number }; end: { offset?: number } };
}

/** Throws for a prompt that has commands, and is too large to tell them from its code examples. */
export function assertSplittable(body: string, file: string): void {
  if (!SHELL_COMMAND.test(body)) return;
  const isTooLarge =
    body.length > MAX_MARKDOWN_KB * 2 ** 10 ||
    (body.match(MARK)?.length ?? 0) > MAX_MARKS ||
    (body.match(UNDERLINE)?.length ?? 0) > MAX_UNDERLINES ||
    DEEP_LINE.test(body);
  if (!isTooLarge) return;
  const limits = `${MAX_MARKDOWN_KB} KB, ${formatNumber(MAX_MARKS)} lines and Markdown marks, ${formatNumber(MAX_UNDERLINES)} underlines, or ${MAX_NESTING} levels`;
  const problem = `${file} has shell commands, and passes their limit of ${limits}.`;
  throw new BundleError('too-large', problem, 'Move some of its text into another file.');
}

/**
 * Splits a prompt before anything is filled in, so that no value can add a command to it. A command
 * inside a code example is only text, unless the prompt's `allowed-tools` covers it.
 */
export async function splitClaudePrompt({ body, allowedTools }: PromptText): Promise<Segment[]> {
  const examples = SHELL_COMMAND.test(body) ? await codeRanges(body) : [];
  const commands = new RegExp(SHELL_COMMAND, 'g');
  const segments: Segment[] = [];
  let [position, passed] = [0, 0];
  for (let match; (match = commands.exec(body));) {
    const { 1: fenced, 2: inline, index } = match;
    const script = fenced?.replace(BEFORE_CLOSING_FENCE, '') ?? inline ?? '';
    while ((examples[passed]?.end ?? Infinity) <= index) passed++;
    const next = examples[passed];
    // A fence that opens with an exclamation mark is itself code, and starts at the match.
    const example = next && next.start < index ? next : undefined;
    const runs =
      !example ||
      (commands.lastIndex <= example.end &&
        (await import('../shell/syntax')).isAllowedBy(allowedTools, script));
    if (runs) {
      segments.push({ text: body.slice(position, index) }, { script });
      position = commands.lastIndex;
    } else {
      commands.lastIndex = Math.min(commands.lastIndex, example.end);
    }
  }
  segments.push({ text: body.slice(position) });
  return segments;
}

/** Splits at Gemini CLI's `!{command}` and `@{path}`, in which braces come in pairs. */
export function splitGeminiPrompt({ body }: PromptText): Segment[] {
  const segments: Segment[] = [];
  let [position, start, depth] = [0, 0, 0];
  for (const { 0: token, index } of body.matchAll(/[!@]?\{|\}/g)) {
    if (depth === 0 && token.length === 1) continue;
    if (depth === 0) start = index;
    depth += token === '}' ? -1 : 1;
    if (depth > 0) continue;
    const inner = body.slice(start + 2, index).trim();
    segments.push({ text: body.slice(position, start) });
    segments.push(body[start] === '!' ? { script: inner } : { file: inner });
    position = index + 1;
  }
  return [...segments, { text: body.slice(position) }];
}

/** Where a text has code blocks and code spans. */
async function codeRanges(markdown: string): Promise<Range[]> {
  const { fromMarkdown } = await import('mdast-util-from-markdown');
  // Prompts put tags such as <context> around ordinary Markdown, which is not parsed inside HTML.
  const html = ['htmlFlow', 'htmlText'];
  // Emphasis and links hide no code, and unclosed ones are slow to parse.
  const inline = ['attention', 'labelStartImage', 'labelStartLink', 'labelEnd'];
  const extensions = [{ disable: { null: [...html, ...inline] } }];
  const rangesIn = ({ type, children = [], position }: MarkdownNode): Range[] =>
    type === 'code' || type === 'inlineCode'
      ? [{ start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 }]
      : children.flatMap(rangesIn);
  return rangesIn(fromMarkdown(markdown, { extensions }));
}

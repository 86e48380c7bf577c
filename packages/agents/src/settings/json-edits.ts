// jsonc-parser's own `modify` formats the lines around a change, so this splices at its offsets.
import { limitNesting, position } from '@hermes/system';
import {
  createScanner,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  visit,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import { AgentError } from '../errors';

export type JsonPath = (string | number)[];

function parse(text: string, file: string): Node | undefined {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (!error) return root;
  const { line, column } = position(text, error.offset);
  const cause = printParseErrorCode(error.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  const problem = `${file}:${line}:${column}: ${cause}.`;
  throw new AgentError('bad-json', problem, 'Correct the JSON there. Nothing was written.');
}

/** Parses JSON that may have comments and trailing commas. */
export function parseJsonc(text: string, file: string): unknown {
  return limitNesting<unknown>(file, () => {
    const root = parse(text, file);
    return root && getNodeValue(root);
  });
}

/** An array's item or an object's property. Of two equal keys the last counts, as in JSON.parse. */
function member(parent: Node | undefined, key: string | number): Node | undefined {
  return typeof key === 'number'
    ? parent?.children?.[key]
    : parent?.children?.findLast(({ children }) => children?.[0]?.value === key);
}

function valueOf(node: Node | undefined): Node | undefined {
  return node?.type === 'property' ? node.children?.[1] : node;
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}

function splice(text: string, start: number, end: number, replacement = ''): string {
  return text.slice(0, start) + replacement + text.slice(end);
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset - 1) + 1))?.[0] ?? '';
}

/** The offset of the comma that follows a member, past any comments. */
function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

/** Sets the value at a path, making the objects above it as needed. The index past the end appends. */
export function setJson(text: string, path: JsonPath, item: unknown, file: string): string {
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const step = /^([ \t]+)"/m.exec(text)?.[1] ?? '  ';
  const nest = (keys: JsonPath) =>
    keys.reduceRight<unknown>((inner, key) => ({ [key]: inner }), item);
  const render = (value: unknown, indent: string) =>
    JSON.stringify(value, null, step).replaceAll('\n', newline + indent);

  let parent = parse(text, file);
  if (!parent)
    return text + (/[^\n]$/.test(text) ? newline : '') + render(nest(path), '') + newline;
  const rest = [...path];
  for (let next; rest[0] !== undefined && (next = valueOf(member(parent, rest[0]))); rest.shift())
    parent = next;
  const outer = indentAt(text, parent.offset);
  if (rest.length === 0 || parent.type === 'null')
    return splice(text, parent.offset, endOf(parent), render(nest(rest), outer));

  const [key, ...below] = rest;
  const [label, value] =
    typeof key === 'number' ? ['', item] : [`${JSON.stringify(key)}: `, nest(below)];
  const last = parent.children?.at(-1);
  const inside = text.slice(parent.offset + 1, endOf(parent) - 1);
  if (last && !text.slice(parent.offset, last.offset).includes('\n')) {
    return splice(text, endOf(last), endOf(last), `, ${label}${JSON.stringify(value)}`);
  }

  const indent = last ? indentAt(text, last.offset) : outer + step;
  const added = newline + indent + label + render(value, indent);
  if (!last && !inside.includes('\n'))
    return splice(text, endOf(parent) - 1, endOf(parent) - 1, added + newline + outer);
  // After the rest of the line, so that a comment stays with what it describes.
  const comma = last && commaAfter(text, last);
  const from = last ? (comma === undefined ? endOf(last) : comma + 1) : parent.offset + 1;
  const at = from + (/^[ \t]*(\/\/[^\r\n]*)?(?=\r?\n)/.exec(text.slice(from))?.[0].length ?? 0);
  const result = splice(text, at, at, comma === undefined ? added : `${added},`);
  return last && comma === undefined ? splice(result, from, from, ',') : result;
}

/** Removes the member at a path, with its comma and the space before it. */
export function removeJson(text: string, path: JsonPath, file: string): string {
  const node = path.reduce<Node | undefined>(
    (above, key) => member(valueOf(above), key),
    parse(text, file),
  );
  if (!node?.parent) return text;
  const siblings = node.parent.children ?? [];
  const previous = siblings[siblings.indexOf(node) - 1];
  const comma = commaAfter(text, node) ?? (previous && commaAfter(text, previous));

  // The line end stays if something follows on this line, where it might otherwise join a comment.
  const endsLine = /^,?[ \t]*\r?\n/.test(text.slice(endOf(node)));
  const space = endsLine ? /(\r?\n)?[ \t]*$/ : /[ \t]*$/;
  const start = node.offset - (space.exec(text.slice(0, node.offset).slice(-200))?.[0].length ?? 0);
  const comments = commentsIn(text, node, endsLine);
  if (comma === undefined) return splice(text, start, endOf(node), comments);
  return comma > node.offset
    ? splice(splice(text, comma, comma + 1), start, endOf(node), comments)
    : splice(splice(text, start, endOf(node), comments), comma, comma + 1);
}

/** The comments inside a member, each on a line of its own. They are the user's, and stay. */
function commentsIn(text: string, node: Node, endsLine: boolean): string {
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const lines: string[] = [];
  visit(text, {
    onComment(offset, length) {
      if (offset > node.offset && offset < endOf(node))
        lines.push(newline + indentAt(text, node.offset) + text.slice(offset, offset + length));
    },
  });
  return lines.join('') + (lines.length > 0 && !endsLine ? newline : '');
}

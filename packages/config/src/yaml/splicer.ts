// Printing a parsed document again would change indents, quotes and line ends. Each method here
// returns the old text with the fewest characters put in or taken out.
import YAML, { type ParsedNode, type Scalar, type YAMLMap, type YAMLSeq } from 'yaml';
import { isBlock, renderBlock, renderFlow, renderFlowPair } from './render';
import type { YamlSource } from './source';

type Pair = YAMLMap.Parsed['items'][number];
type Collection = YAMLMap.Parsed | YAMLSeq.Parsed;
type Span = [start: number, end: number];

/** A key with its value, and the map that holds them. */
export interface Slot {
  map: YAMLMap.Parsed;
  pair: Pair;
}

function styleOf(node: unknown): Scalar.Type | undefined {
  return YAML.isScalar(node) ? node.type : undefined;
}

function put(text: string, [start, end]: Span, replacement = ''): string {
  return text.slice(0, start) + replacement + text.slice(end);
}

export class Splicer {
  readonly #text: string;
  readonly #newline: string;
  readonly #step: string;

  constructor(private readonly source: YamlSource) {
    this.#text = source.text;
    this.#newline = /\r?\n/.exec(source.text)?.[0] ?? '\n';
    this.#step = /^[\w-]+:[ \t]*\r?\n( +)[\w"']/m.exec(source.text)?.[1] ?? '  ';
  }

  startDocument(value: unknown): string {
    const [start = 0, end = 0] = this.source.root?.range ?? [];
    if (end > start) return put(this.#text, [start, end], renderFlow(value));
    const lines = renderBlock(value, this.#step);
    if (this.#text === '') return `${lines.join('\n')}\n`;
    return this.#insertLines(this.#text, this.source.contentEnd, lines, 0);
  }

  addPair(map: YAMLMap.Parsed, key: string, value: unknown): string {
    if (map.flow) return this.#addToFlow(map, renderFlowPair(key, value));
    const lines = renderBlock({ [key]: value }, this.#step);
    const lastKey = map.items.at(-1)?.key.range[0];
    if (
      this.source.endsInBlockText &&
      lastKey !== undefined &&
      this.#nextLine(this.#end(map)) === this.#text.length
    ) {
      return this.#insertLines(this.#text, this.#lineStart(lastKey), lines, this.#indentOf(map));
    }
    // A new top-level key goes last, so that it never comes between a comment and its section.
    const at = map === this.source.root ? this.source.contentEnd : this.#nextLine(this.#end(map));
    return this.#insertLines(this.#text, at, lines, this.#indentOf(map));
  }

  addItem(list: YAMLSeq.Parsed, value: unknown): string {
    const inline = renderFlow(value, styleOf(list.items.at(-1)));
    if (list.flow) return this.#addToFlow(list, inline);
    const lines = isBlock(value) ? renderBlock([value], this.#step) : [`- ${inline}`];
    const at = this.#nextLine(this.#end(list));
    return this.#insertLines(this.#text, at, lines, this.#indentOf(list));
  }

  wrapInList(scalar: Scalar.Parsed, value: unknown): string {
    const [start, end] = scalar.range;
    const items = `${this.#text.slice(start, end)}, ${renderFlow(value, scalar.type)}`;
    return put(this.#text, [start, end], `[${items}]`);
  }

  replaceValue({ map, pair }: Slot, value: unknown): string {
    const old = pair.value;
    const colon = this.#afterColon(pair);
    const inline = renderFlow(value, styleOf(old));
    if (old && old.range[1] > old.range[0]) {
      const isBlockCollection = YAML.isCollection(old) && !old.flow;
      return isBlockCollection
        ? put(this.#text, [colon, this.#end(old)], ` ${inline}`)
        : put(this.#text, [old.range[0], this.#end(old)], inline);
    }
    if (map.flow || !isBlock(value)) return put(this.#text, [colon, colon], ` ${inline}`);
    const column = this.#indentOf(map) + this.#step.length;
    const lines = renderBlock(value, this.#step);
    return this.#insertLines(this.#text, this.#nextLine(colon), lines, column);
  }

  removeItem(list: YAMLSeq.Parsed, index: number, holder: Slot | undefined): string {
    return this.#remove(list, index, holder, '[]');
  }

  removePair({ map, pair }: Slot, holder: Slot | undefined): string {
    return this.#remove(map, map.items.indexOf(pair), holder, '{}');
  }

  #remove(collection: Collection, index: number, holder: Slot | undefined, empty: string): string {
    const span = this.#spanOf(collection, index);
    if (collection.flow) return this.#removeFromFlow(collection, index, span);
    const text = this.#cut(this.#text, span);
    if (collection.items.length > 1) return text;
    // With nothing below it, the key would read as null.
    if (!holder) return put(this.#text, span, empty);
    const colon = this.#afterColon(holder.pair);
    return put(text, [colon, colon], ` ${empty}`);
  }

  #addToFlow(collection: Collection, item: string): string {
    const open = collection.range[0] + 1;
    if (collection.items.length === 0) return put(this.#text, [open, open], item);
    const [start, end] = this.#spanOf(collection, collection.items.length - 1);
    const rest = this.#text.slice(end, this.#nextLine(end));
    const lead = this.#text.slice(this.#lineStart(start), start);
    if (lead.trim() !== '' || !/^[ \t]*(,[ \t]*)?(#.*)?\r?\n$/.test(rest)) {
      return put(this.#text, [end, end], `, ${item}`);
    }
    const hasComma = rest.trimStart().startsWith(',');
    const line = hasComma ? `${item},` : item;
    const text = this.#insertLines(this.#text, this.#nextLine(end), [line], lead.length);
    return hasComma ? text : put(text, [end, end], ',');
  }

  #removeFromFlow(collection: Collection, index: number, [start, end]: Span): string {
    const tokens = collection.srcToken?.type === 'flow-collection' ? collection.srcToken.items : [];
    const commaBefore = (item: number) =>
      tokens[item]?.start.find(({ type }) => type === 'comma')?.offset;
    const after = commaBefore(index + 1);
    if (after !== undefined) {
      const gap = this.#text.slice(end, after);
      const spaces = /^ *(?=[^\s#])/.exec(this.#text.slice(after + 1))?.[0].length ?? 0;
      const text = put(this.#text, [after, after + 1 + spaces]);
      return this.#cut(text, [start, gap.trim() === '' ? after : end]);
    }
    const before = commaBefore(index);
    if (before === undefined) return this.#cut(this.#text, [start, end]);
    if (/^, *$/.test(this.#text.slice(before, start))) return put(this.#text, [before, end]);
    return put(this.#cut(this.#text, [start, end]), [before, before + 1]);
  }

  /** Takes a span out, with its line if nothing else is on it. Comments stay: they are the user's. */
  #cut(text: string, [start, end]: Span): string {
    const lineStart = this.#lineStart(start);
    const lead = text.slice(lineStart, start);
    if (lead.trim() !== '') return put(text, [start, end]);
    const comments = this.#commentLines(text.slice(start, end), lead);
    const [rest = '', spaces = '', newline] = /^([ \t]*)(?:(\r?\n|$)|)/.exec(text.slice(end)) ?? [];
    if (newline === undefined) return put(text, [lineStart, end + spaces.length], comments + lead);
    const result = put(text, [lineStart, end + rest.length], comments);
    return newline === '' && end + rest.length === text.length
      ? result.replace(/\r?\n$/, '')
      : result;
  }

  #commentLines(removed: string, lead: string): string {
    return [...new YAML.Lexer().lex(removed)]
      .filter((token) => token.startsWith('#'))
      .map((comment) => lead + comment.trimEnd() + this.#newline)
      .join('');
  }

  #insertLines(text: string, at: number, lines: string[], column: number): string {
    const block = lines.map((line) => ' '.repeat(column) + line).join(this.#newline);
    // A file that ends without a newline goes on ending without one.
    return put(
      text,
      [at, at],
      this.#lineStart(at) === at ? block + this.#newline : this.#newline + block,
    );
  }

  #spanOf(collection: Collection, index: number): Span {
    const item = collection.items[index];
    if (item === undefined) return [collection.range[0], collection.range[0]];
    if (YAML.isPair<ParsedNode, ParsedNode | null>(item)) {
      const hasValue = item.value && item.value.range[1] > item.value.range[0];
      const end = item.value && hasValue ? this.#end(item.value) : this.#afterColon(item);
      return [item.key.range[0], end];
    }
    const tokens = collection.srcToken?.type === 'block-seq' ? collection.srcToken.items : [];
    const dash = tokens[index]?.start.find(({ type }) => type === 'seq-item-ind');
    return [dash?.offset ?? item.range[0], this.#end(item)];
  }

  /** Just past a node's last character. Its range would include the comments that follow it. */
  #end(node: ParsedNode): number {
    if (YAML.isCollection(node) && !node.flow) return this.#spanOf(node, node.items.length - 1)[1];
    const [start, end] = node.range;
    return start + this.#text.slice(start, end).trimEnd().length;
  }

  #afterColon(pair: Pair): number {
    const colon = pair.srcToken?.sep?.find(({ type }) => type === 'map-value-ind');
    return colon ? colon.offset + 1 : pair.key.range[1];
  }

  #indentOf({ srcToken }: Collection): number {
    return srcToken?.indent ?? 0;
  }

  #lineStart(offset: number): number {
    return offset === 0 ? 0 : this.#text.lastIndexOf('\n', offset - 1) + 1;
  }

  #nextLine(offset: number): number {
    return this.#text.indexOf('\n', offset) + 1 || this.#text.length;
  }
}

import { isRecord } from '@hermes/plugin-api';
import YAML, { type ParsedNode, type YAMLMap } from 'yaml';
import { ConfigError } from '../errors';
import { MAX_NESTING, position } from '@hermes/system';
import { composeDocument, TOO_DEEP } from './compose';
import { parseLeniently } from './lenient';
import type { YamlOptions } from './parse';

/** All aliases together may stand for this much text, and for this many times the file's own. */
const MAX_ALIASED_MB = 2;
const MAX_ALIASED_RATIO = 100;

/** Common mistakes of saving and pasting, which the parser's own message would not name. */
type Mistake = [pattern: RegExp, cause: string, nextStep: string];
const NO_BREAK_SPACE: Mistake = [
  /\u00a0(?<=^ *(?:[\w-]+:|-)?.)/m,
  'this is a no-break space',
  'Make it a plain space.',
];
const MISTAKES: Mistake[] = [
  [/^```/m, 'this is a Markdown code fence', 'Delete the fence lines.'],
  NO_BREAK_SPACE,
];

/** A key as it was typed, so that `on:` is not `true:`. */
export function keyText(key: ParsedNode | null): string {
  return YAML.isScalar(key) ? key.source : String(key);
}

/** One parsed text: its nodes, with their offsets, and the data that they represent. */
export class YamlSource {
  readonly root: ParsedNode | null;
  /** Where the document's content can be extended: before a closing `...`, or at the end. */
  readonly contentEnd: number;
  /** Whether the file's last line is part of a `|` or `>` string, and has no line end. Set by `toData`. */
  endsInBlockText = false;
  readonly #anchors = new Map<string, ParsedNode>();
  readonly #targets = new Map<ParsedNode, ParsedNode | undefined>();
  readonly #open = new Set<ParsedNode>();
  #aliasDepth = 0;
  #aliasedLength = 0;

  constructor(
    readonly text: string,
    readonly options: YamlOptions,
  ) {
    // PyYAML refuses it too. Here it would be read as part of a key, and hide that key.
    const nul = text.indexOf('\0');
    if (nul >= 0) this.fail(nul, 'this is not UTF-8 text', 'Save the file as UTF-8.');
    // The parser does not end a line at a bare CR, so a comment would hide the lines after it.
    const bareReturn = text.search(/\r(?!\n)/);
    if (bareReturn >= 0) {
      this.fail(
        bareReturn,
        'this line ends with a bare carriage return',
        'Save the file with LF or CRLF line ends.',
      );
    }
    const document = parseLeniently(text, (source) =>
      composeDocument(source, this.fail.bind(this), options.maxTokens),
    );
    const [error] = document.errors;
    const mistake = error && MISTAKES.find(([pattern]) => pattern.test(text));
    if (mistake) this.fail(text.search(mistake[0]), mistake[1], mistake[2]);
    // The library quotes the offending text after a colon, and that text may be a secret.
    if (error) this.fail(error.pos[0], error.message.replace(/(?<=\w): .*/s, ''));
    this.root = document.contents;
    this.contentEnd = document.directives.docEnd ? text.search(/^\.\.\./m) : text.length;
  }

  /** Returns new data at each call. */
  toData(): unknown {
    this.#aliasedLength = 0;
    return this.#convert(this.root, this.options.verbatim ?? []);
  }

  fail(offset: number, cause: string, nextStep = 'Correct the YAML there and try again.'): never {
    const { file } = this.options;
    const { line, column } = position(this.text, offset);
    const problem = `${file ?? 'YAML'}:${line}:${column}: ${cause}.`;
    throw new ConfigError('bad-yaml', problem, nextStep, file ? { location: { file, line } } : {});
  }

  #convert(node: ParsedNode | null, verbatim: Verbatim): unknown {
    if (node === null) return null;
    if (YAML.isAlias(node)) return this.#expand(node, node.source, verbatim);
    if (this.#aliasDepth === 0 && node.anchor) this.#anchors.set(node.anchor, node);

    if (YAML.isScalar(node)) {
      // PyYAML gives such a string no final newline, so a line added below it would change it.
      if (
        node.type?.startsWith('BLOCK') &&
        node.range[1] === this.text.length &&
        !this.text.endsWith('\n')
      ) {
        this.endsInBlockText = true;
        return node.source.replace(/\n$/, '');
      }
      const asTyped = node.value !== null && verbatim.some((path) => path.length === 0);
      return asTyped ? node.source : node.value;
    }
    if (this.#open.size === MAX_NESTING) this.fail(node.range[0], TOO_DEEP, 'Flatten it.');
    this.#open.add(node);
    const data = YAML.isMap(node)
      ? this.#convertPairs(node.items, verbatim)
      : node.items.map((item) =>
          // The items of an `!!omap` are bare pairs.
          YAML.isPair<ParsedNode, ParsedNode>(item)
            ? this.#convertPairs([item], verbatim)
            : this.#convert(item, verbatim),
        );
    this.#open.delete(node);
    return data;
  }

  #convertPairs(pairs: YAMLMap.Parsed['items'], verbatim: Verbatim): Record<string, unknown> {
    const merged: [string, unknown][] = [];
    const own: [string, unknown][] = [];
    for (const { key, value } of pairs) {
      const keyData = this.#convert(key, []);
      const name = YAML.isAlias(key) ? String(keyData) : keyText(key);
      // This would parse, with the key at the wrong level.
      if (name.startsWith('\u00a0')) this.fail(key.range[0], NO_BREAK_SPACE[1], NO_BREAK_SPACE[2]);
      if (name === '<<' && YAML.isScalar(key) && key.type === 'PLAIN') {
        for (const map of [this.#convert(value, verbatim)].flat().reverse()) {
          if (!isRecord(map)) this.fail(key.range[0], 'only maps can be merged with <<');
          for (const entry of Object.entries(map)) merged.push(entry);
        }
      } else {
        own.push([name, this.#convert(value, below(verbatim, name))]);
      }
    }
    return Object.fromEntries(merged.concat(own));
  }

  #expand(alias: ParsedNode, name: string, verbatim: Verbatim): unknown {
    // An anchor can be defined again, so an alias keeps the target that it had when first met.
    if (!this.#targets.has(alias)) this.#targets.set(alias, this.#anchors.get(name));
    const target = this.#targets.get(alias);
    if (!target) this.fail(alias.range[0], 'this alias has no anchor before it');
    this.#aliasedLength += target.range[1] - target.range[0];
    const maxLength = Math.min(MAX_ALIASED_MB * 2 ** 20, MAX_ALIASED_RATIO * this.text.length);
    if (this.#open.has(target) || this.#aliasedLength > maxLength) {
      const limit = `${MAX_ALIASED_MB} MB, or ${MAX_ALIASED_RATIO} times the file`;
      this.fail(alias.range[0], `aliases expand past the limit of ${limit}`, 'Use fewer.');
    }
    this.#aliasDepth++;
    const data = this.#convert(target, verbatim);
    this.#aliasDepth--;
    return data;
  }
}

type Verbatim = NonNullable<YamlOptions['verbatim']>;

function below(verbatim: Verbatim, key: string): Verbatim {
  return verbatim
    .filter(([first]) => first === undefined || first === key || first === '*')
    .map((path) => path.slice(1));
}

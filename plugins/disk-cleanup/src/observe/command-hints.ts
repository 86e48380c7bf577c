// Parses a shell command, and never runs it.
import path from 'node:path';
import type { Environment } from '@hermes/plugin-api';
import { forEachChild, parse, type Command, type SyntaxNode, type Word } from 'unbash';
import { copyOperands, operandsOf, sourcesAndTarget, type CopyOperands } from './copy-commands';
import { noHints, type Hints, type Move } from './hints';
import { expandWord, isGlob, UNKNOWN } from './shell-words';

const MAX_COMMAND_LENGTH = 2 ** 20;
const MAX_NAMES = 5000;
const MAX_COPIES = 100;
const MAX_PATH_LENGTH = 4096;
const MAX_NESTED_SHELLS = 3;
// Each level of substitution is parsed anew, so depth multiplies the work.
const MAX_SUBSTITUTION_DEPTH = 20;
// The parser takes quadratic time in the number of here-documents.
const MAX_HERE_DOCUMENTS = 2000;

const SHELL = /^(ba|da|z|k)?sh$/;
const WRAPPER = /^(sudo|env|nohup|setsid|timeout|nice|xargs|command|exec|find|busybox)$/;
const KNOWN = /^(mv|ln|cp|rsync|tar|zip|touch|tee|(ba|da|z|k)?sh)$/;
const MOVING = /\.(rename|renames|renameSync|move)\(|\bos\.replace\(|--remove-source-files/;
const IN_PLACE = / -[a-zA-Z]{0,3}[iw]\b| --(in-place|write|fix)\b|\b(black|fmt|format)\b/;
/** Judged on the whole text, so that it also sees wrappers and inline scripts. */
const UNPACKING = [
  /\b(unzip|unrar|unar|cpio|pax|gunzip|bunzip2|unxz|unzstd|rsync|extractall|unpack_archive)\b/,
  /\.extract\(/,
  MOVING,
  /\b((bsd|g)?tar|jar|ar|7z[ar]?) +([^\n;|&]{0,200}? )??(-?[a-zA-Z]{0,6}x[a-zA-Z]{0,6}|--extract|--get|e)(\s|$)/,
  /\b(gzip|bzip2|xz|zstd) [^\n;|&]{0,200}?-(-decompress|[a-z]{0,4}d)/,
  /-m +(zipfile|tarfile)\b/,
  /\bgit\b[^\n;|&]{0,200}? (clone|checkout|restore|switch|stash|pull|merge|reset|archive)\b/,
];

interface Shell {
  cwd: string;
  /** The folders that `pushd` left. */
  stack: string[];
  variables: Map<string, string>;
}

export function commandHints(command: string, cwd: string, env: Environment): Hints {
  const reader = new CommandReader(env);
  reader.hints.named.push(cwd);
  const readable = readablePart(command);
  const joined = command.replaceAll('\\\n', ' ');
  // The part that is not parsed may move files.
  reader.hints.unpacks = readable !== command || UNPACKING.some((pattern) => pattern.test(joined));
  reader.hints.hidesMoves = readable !== command || MOVING.test(joined);
  reader.hints.editsInPlace = IN_PLACE.test(joined);
  try {
    reader.read(readable, { cwd, stack: [], variables: new Map() });
  } catch (error) {
    // The nesting is too deep for the stack. The hints so far are still valid.
    if ((error as Error).name !== 'RangeError') throw error;
    reader.hints.unpacks = reader.hints.hidesMoves = true;
  }
  return reader.hints;
}

function readablePart(command: string): string {
  const start = command
    .slice(0, MAX_COMMAND_LENGTH)
    .split('<<', MAX_HERE_DOCUMENTS + 1)
    .join('<<');
  let depth = 0;
  for (const { 0: mark, index } of start.matchAll(/[$<>]\(|\)/g)) {
    depth = mark === ')' ? Math.max(0, depth - 1) : depth + 1;
    if (depth > MAX_SUBSTITUTION_DEPTH) return start.slice(0, index);
  }
  return start;
}

class CommandReader {
  readonly hints = noHints();
  #nestedShells = 0;

  constructor(private readonly env: Environment) {}

  read(source: string, shell: Shell): void {
    this.#visit(parse(source), shell);
  }

  #visit(node: SyntaxNode, outer: Shell): void {
    const isSubshell = node.type === 'Subshell' || node.type === 'CommandExpansion';
    const shell = isSubshell ? { ...outer, variables: new Map(outer.variables) } : outer;
    forEachChild(node, (child) => {
      this.#visit(child, shell);
    });

    if (node.type === 'Command') this.#readCommand(node, shell);
    else if (node.type === 'Statement' && node.background) this.hints.background = true;
    else if (node.type === 'HereDocBody') this.#nameEmbedded(node.text, shell);
    else if (node.type === 'For') node.wordlist?.forEach((word) => this.#nameWord(word, shell));
    else if (node.type === 'Redirect' && node.target && node.operator.includes('>')) {
      const appends = node.operator === '>>' || node.operator === '&>>';
      this.#name(this.#expand(node.target, shell), shell, appends ? 'named' : 'writes');
    } else if (node.type === 'Assignment') {
      const value =
        node.value.type === 'Word' && !node.append ? this.#expand(node.value, shell) : UNKNOWN;
      shell.variables.set(node.name, value.length > MAX_PATH_LENGTH ? UNKNOWN : value);
      if (value.includes('/')) this.#name(value, shell);
    }
  }

  #readCommand({ name, args, redirects }: Command, shell: Shell): void {
    const words = args.filter((argument) => argument.type === 'Word');
    for (const word of words) this.#nameWord(word, shell);
    // A program such as `venv/bin/pip` writes beside itself.
    if (name?.text.includes('/')) this.#name(this.#expand(name, shell), shell);

    // A glob could stand for any files, so as an operand it is unknown.
    let [program = '', ...rest] = [...(name ? [name] : []), ...words].map(
      (word) => this.#expand(word, shell) + (isGlob(word) ? UNKNOWN : ''),
    );
    program = path.basename(program);
    if (/^(nohup|setsid)$/.test(program)) this.hints.background = true;
    if (WRAPPER.test(program)) {
      const inner = rest.findIndex((word) => KNOWN.test(path.basename(word)));
      // The arguments that find and xargs add cannot be known.
      const added = program === 'find' || program === 'xargs' ? [UNKNOWN] : [];
      program = path.basename(rest[inner] ?? '');
      rest = [...added, ...rest.slice(inner + 1).filter((word) => word !== ';' && word !== '+')];
    }
    const output = redirects.findLast(
      (each) => each.type === 'Redirect' && each.operator.includes('>') && !each.descriptor,
    );
    const stdout = output?.type === 'Redirect' ? output.target : undefined;
    const copy = copyOperands(program, rest, stdout && this.#expand(stdout, shell));
    if (copy) this.#readCopy(copy, shell);
    this.#readProgram(program, rest, shell);
  }

  #readProgram(program: string, args: string[], shell: Shell): void {
    const operands = operandsOf(args);
    if (program === 'cd' || program === 'pushd') {
      const unnamed = args.includes('-') ? shell.variables.get('OLDPWD') : this.env.HOME;
      shell.variables.set('OLDPWD', shell.cwd);
      if (program === 'pushd') shell.stack = [shell.cwd, ...shell.stack.slice(0, 100)];
      shell.cwd = this.#resolve(operands[0] ?? unnamed ?? UNKNOWN, shell) ?? UNKNOWN;
    } else if (program === 'popd') {
      [shell.cwd = UNKNOWN, ...shell.stack] = shell.stack;
    } else if (program === 'mktemp') {
      this.#readTemplate(operands, args, shell);
    } else if (program === 'touch' || (program === 'tee' && !args.includes('-a'))) {
      for (const operand of operands) this.#name(operand, shell, 'writes');
    } else if (program === 'cp') {
      this.#name(operands.at(-1) ?? '', shell, 'writes');
    } else if (program === 'mv' || program === 'ln') {
      this.#readMove(args, shell, program === 'ln');
    } else if (program === 'tar' && args.includes('--remove-files')) {
      // One of the operands is the archive, which becomes the only copy.
      const files = operands.flatMap((operand) => this.#resolve(operand, shell) ?? []);
      this.hints.moves.push(...files.slice(0, MAX_COPIES).map((to) => ({ to })));
    } else if (SHELL.test(program) && args.some((word) => /^-[a-z]*c$/.test(word))) {
      if (this.#nestedShells >= MAX_NESTED_SHELLS) return;
      this.#nestedShells++;
      this.read((operands[0] ?? '').replaceAll(UNKNOWN, '$_'), { ...shell });
      this.#nestedShells--;
    }
  }

  #readTemplate(operands: string[], args: string[], shell: Shell): void {
    const template = operands.find((word) => word.includes('XXX'));
    const inTemp = args.some((word) => /^(-[a-z]*t|--tmpdir)$/.test(word))
      ? `${this.env.TMPDIR ?? '/tmp'}/`
      : '';
    const start =
      template && this.#resolve(inTemp + template.slice(0, template.indexOf('XXX')), shell);
    if (start && !start.endsWith('/')) this.hints.templates.push(start);
  }

  #readMove(args: string[], shell: Shell, isLink: boolean): void {
    const moves = this.#movesOf(args, shell);
    for (const move of moves ?? []) this.hints.moves.push({ ...move, isLink });
    if (moves) return;
    // With no known destination, any new file may be the moved one.
    this.hints.unpacks = true;
    this.hints.hidesMoves ||= !isLink;
  }

  #readCopy({ sources, target }: CopyOperands, shell: Shell): void {
    const [known = '', unknownRest] = target.split(UNKNOWN);
    const folder = known.slice(0, known.lastIndexOf('/') + 1) || (known && '.');
    const to = this.#resolve(unknownRest === undefined ? target : folder, shell);
    const room = MAX_COPIES - this.hints.copies.length;
    for (const source of room < 0 ? [] : sources.slice(0, room)) {
      const isGlob = source.endsWith(UNKNOWN) && /[*?[{]/.test(source);
      const file = this.#resolve(isGlob ? source.slice(0, -1) : source, shell);
      this.hints.copies.push({ from: file === undefined ? file : { path: file, isGlob }, to });
    }
    // Past the limit, one copy from and to anywhere stands for the rest.
    if (room >= 0 && sources.length > room) this.hints.copies.push({});
  }

  /** What `mv` or `ln` takes where, or `undefined` if the destination is not known. */
  #movesOf(args: string[], shell: Shell): Move[] | undefined {
    const { sources, target } = sourcesAndTarget(args);
    const to = this.#resolve(target, shell);
    if (to === undefined) return undefined;
    return sources.map((source) => {
      const [known = ''] = source.split(UNKNOWN);
      const fromFolder = known ? this.#resolve(path.dirname(known), shell) : undefined;
      return { from: this.#resolve(source, shell), fromFolder, to };
    });
  }

  #expand(word: Word, { cwd, variables }: Shell): string {
    return expandWord(word, (name) =>
      name === 'PWD' ? cwd : (variables.get(name) ?? this.env[name]),
    );
  }

  #resolve(word: string, { cwd }: Shell): string | undefined {
    const file = path.isAbsolute(word) ? word : `${cwd}/${word}`;
    return word === '' || file.includes(UNKNOWN) || file.length > MAX_PATH_LENGTH
      ? undefined
      : file;
  }

  #nameWord(word: Word, shell: Shell): void {
    const value = this.#expand(word, shell);
    if (isGlob(word) && value.length <= MAX_PATH_LENGTH) {
      const [, head, choices, tail] = /^([^{]*)\{([^{}]*,[^{}]*)\}([^{]*)$/.exec(value) ?? [];
      for (const choice of choices?.split(',', 100) ?? [])
        this.#name(`${head ?? ''}${choice}${tail ?? ''}`, shell);
      this.#name(value, shell, 'globs');
      this.#name(value.replace(/[*?[{][^]*/, UNKNOWN), shell);
      return;
    }
    this.#name(this.#withHome(value.replace(/^(--?[\w-]+|\w+)=|^-\w(?=\/)/, '')), shell);
    if (/['"(]/.test(value)) this.#nameEmbedded(value, shell);
  }

  /** Quoted paths in inline code, such as `open('out/test_a.txt', 'w')`. */
  #nameEmbedded(text: string, shell: Shell): void {
    for (const [, file = ''] of text.matchAll(/['"]([^'"\n]{1,1000})(?=['"])/g)) {
      if (file.includes('/')) this.#name(this.#withHome(file), shell);
    }
  }

  #withHome(file: string): string {
    return file.replace(/^~(?=\/)/, () => this.env.HOME ?? UNKNOWN);
  }

  #name(word: string, shell: Shell, list: 'named' | 'writes' | 'globs' = 'named'): void {
    // Of `out/test_$i.py` only the folder is known.
    const [known = '', unknownRest] = word.split(UNKNOWN);
    const isWhole = unknownRest === undefined;
    const file = this.#resolve(isWhole ? word : known.slice(0, known.lastIndexOf('/') + 1), shell);
    const names = this.hints[isWhole ? list : 'named'];
    if (file !== undefined && names.length < MAX_NAMES) names.push(file);
  }
}

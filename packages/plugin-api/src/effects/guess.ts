// The effect of a tool that the table does not know, from the words in its name and its arguments.
import { isRecord } from '../errors';
import { commandLine } from '../text';
import type { Args, ToolEffect } from './effect';
import { parsePatch } from './patch';

/** Names of arguments, in snake case. */
const KEYS = {
  command: /(^|_)(command|cmd)(_?line)?$|^argv$/,
  commands: /(^|_)(commands|cmds)$/,
  words: /^(args|arguments)$/,
  code: /^(code|script|input|data|chars|text)$/,
  cwd: /^(cwd|workdir|working_dir(ectory)?)$/,
  path: /(^|_)(path|file|file_?name|filepath|dir|directory|folder)s?$/,
  endOfMove: /^(source|src|from|destination|dest|dst|target|to)$/,
  content: /^(contents?|text|file_text|data|body)$/,
  patch: /^(patch|patch_text|diff|input)$/,
  url: /(^|_)(url|uri|href)s?$/,
  query: /^(q|query|search_query|search_term)$/,
};

/** Words in the names of tools. */
const NAMES = {
  runs: /(^|_)(bash|sh|shell|terminal|process|stdin|exec|execute|execution|run|eval|repl|python|interpreter)(_|$)/,
  reads:
    /(^|_)(read|get|list|ls|view|show|cat|open|load|search|find|grep|rg|glob|stat|info|tree)(_|$)/,
  writes:
    /(^|_)(write|save|create|edit|update|replace|append|put|delete|remove|move|rename|copy)(_|$)/,
  moves: /(^|_)(move|mv|rename|copy|cp|link|files?)(_|$)/,
  searchesWeb: /(^|_)(web|websearch|internet|google|bing|brave|duckduckgo|tavily|exa)(_|$)/,
};

/** Deeper than any tool nests its arguments, and an end to arguments that refer to themselves. */
const MAX_DEPTH = 4;

const isString = (value: unknown) => typeof value === 'string';
const snakeCase = (name: string) => name.replace(/(?<=[a-z\d])(?=[A-Z])|\W/g, '_').toLowerCase();

function entriesOf(value: unknown, depth = 0): [key: string, value: unknown][] {
  if (depth > MAX_DEPTH) return [];
  if (Array.isArray(value)) return value.flatMap((item) => entriesOf(item, depth + 1));
  return Object.entries(isRecord(value) ? value : {}).flatMap(([key, item]) => [
    [snakeCase(key), item],
    ...entriesOf(item, depth + 1),
  ]);
}

/** Returns all that a call may do, or `undefined` if its arguments suggest nothing. */
export function guessEffect(toolName: string, args: Args): ToolEffect | undefined {
  const entries = entriesOf(args);
  const values = (kind: keyof typeof KEYS) =>
    entries.flatMap(([key, value]) => (KEYS[kind].test(key) ? [value] : []));
  const texts = (kind: keyof typeof KEYS) => values(kind).flat().filter(isString).filter(Boolean);
  const isNamed = (kind: keyof typeof NAMES) => NAMES[kind].test(snakeCase(toolName));
  const effect: ToolEffect = {};

  const words = values('words').filter(Array.isArray).map(commandLine);
  const programs = values('command').map(commandLine).filter(isString);
  const commands = [
    ...programs.map((program) => [program, ...words].join(' ')),
    ...values('commands').flat().map(commandLine).filter(isString),
    ...(isNamed('runs') ? texts('code') : []),
  ];
  const [cwd] = texts('cwd');
  if (commands.length > 0) Object.assign(effect, { command: commands.join('\n') }, cwd && { cwd });

  const urls = texts('url');
  const paths = [
    ...texts('path').filter((path) => path !== cwd),
    ...(isNamed('moves') ? texts('endOfMove') : []),
    ...urls.filter((url) => url.startsWith('file://')),
  ];
  const patch = texts('patch').find((text) => parsePatch(text).length > 0);
  const [content, ...otherContents] = texts('content');
  if (patch !== undefined && paths.length === 0) {
    effect.patch = patch;
  } else if (paths.length > 0 && isNamed('reads') && !isNamed('writes')) {
    effect.reads = paths;
  } else if (paths.length > 0) {
    effect.writes = paths;
    if (content === undefined) effect.reads = paths;
    else effect.content = [content, ...otherContents].join('\n');
  }

  const [query] = isNamed('searchesWeb') ? texts('query') : [];
  Object.assign(effect, urls.length > 0 && { urls }, query && { query });
  return Object.keys(effect).length > 0 ? { ...effect, guessed: true } : undefined;
}

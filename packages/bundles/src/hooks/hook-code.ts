// What can be learned about a hook from its code, without running it.
import fs from 'node:fs';
import path from 'node:path';
import { findFiles, ignoring, isSystemError } from '@hermes/system';
import { ROOT_NAME } from '../folder/formats';

const OWN_FILE = new RegExp(
  String.raw`\$\{?${ROOT_NAME}(?::-[^{}]*)?\}?"?/([\w./-]+)(?=["'\s]|$)`,
  'g',
);
const NOT_CODE = /^(?:node_modules|\.git|\.?venv|__pycache__)$|\.(?:md|json|txt)$/;
const FOLDER_ENTRY = /^(?:index|__init__|__main__)$/;
const PYTHON_IMPORT = /(?:^[ \t]*(?:from|import)|\s-m) [\w., ]+/gm;

/** The files of its own plugin that a hook's command names. */
export function ownFilesIn(command: string, root: string): string[] {
  const matches = command.replaceAll('${/}', '/').matchAll(OWN_FILE);
  return [...matches].map(([, file = '']) => path.join(root, file));
}

/** Whether a pattern occurs in a command, or in a file of the plugin that it starts or imports. */
export function codeHas(pattern: RegExp, command: string, root: string): boolean {
  const unread = new Set(findFiles(root, (name) => NOT_CODE.test(name)));
  const texts = [command.replaceAll('${/}', '/')];
  for (const text of texts) {
    if (pattern.test(text)) return true;
    const names = fileNamesIn(text);
    for (const file of unread) {
      if (!namesOf(file).some((name) => names.has(name))) continue;
      unread.delete(file);
      texts.push(ignoring(isSystemError, () => fs.readFileSync(file, 'latin1')) ?? '');
    }
  }
  return false;
}

/** The words that may name a file or a module. A compiled program has none. */
function fileNamesIn(text: string): Set<string> {
  if (text.includes('\0')) return new Set();
  const paths = text.match(/[\w./-]+/g)?.filter((word) => /[./]/.test(word)) ?? [];
  const modules = text.match(PYTHON_IMPORT)?.flatMap((line) => line.split(/\W+/)) ?? [];
  return new Set([...paths.map((word) => path.basename(word)), ...modules]);
}

function namesOf(file: string): string[] {
  const { base, name, dir } = path.parse(file);
  return [base, FOLDER_ENTRY.test(name) ? path.basename(dir) : name];
}

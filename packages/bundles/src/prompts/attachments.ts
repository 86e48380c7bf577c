// The files that a prompt names as `@path`.
import fs from 'node:fs';
import path from 'node:path';
import type { CommandHost } from '@hermes/plugin-api';
import { expandTilde, isFolder, readTextFile, resultText } from '@hermes/system';
import type { Variables } from '../shell/variables';

const MENTION = /(?<=^|\s)@(?:"([^"]+)"|(\S*[^\s.,;:!?)]))/g;
const LIMITS = { maxBytes: 256 * 2 ** 10 };

interface FileContext {
  host: CommandHost;
  variables: Variables;
}

/**
 * The files that a text mentions, to be added after it. Only the author's own text is searched, since
 * whoever types a command's arguments may have no right to the host's files.
 */
export async function attachFiles(text: string, context: FileContext): Promise<string> {
  let attached = '';
  for (const file of new Set(mentionsIn(text).map((name) => resolve(name, context)))) {
    if (fs.existsSync(file) && !isFolder(file))
      attached += `\n\n${await attach(file, context, `The content of ${file}:\n`)}`;
  }
  return attached;
}

export function mentionsIn(text: string): string[] {
  return [...text.matchAll(MENTION)].map(([, quoted, bare = '']) => quoted ?? bare);
}

/** The text that stands for `@{path}`. A folder is left for the model to read. */
export async function includeFile(name: string, context: FileContext): Promise<string> {
  const file = resolve(name, context);
  if (isFolder(file)) return `(Read the files in ${file})`;
  return fs.existsSync(file) ? attach(file, context) : `@{${name}}`;
}

function resolve(name: string, { variables }: FileContext): string {
  const filled = variables.fill(name, { secrets: false });
  return path.resolve(variables.cwd, expandTilde(filled, variables.installation.context.env));
}

/** Reads a file through the guards, as the model would. */
async function attach(file: string, { host }: FileContext, heading = ''): Promise<string> {
  const { status, result } = await host.runTool('Read', { file_path: file }, (args) =>
    readTextFile(args.file_path, LIMITS),
  );
  return (status === 'ok' ? heading : `${file} is not attached:\n`) + resultText(result);
}

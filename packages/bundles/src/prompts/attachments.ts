// The files that a prompt names as `@path`.
import fs from 'node:fs';
import path from 'node:path';
import type { CommandHost } from '@hermes/plugin-api';
import { expandTilde, isFolder, readTextFile, resultText } from '@hermes/system';
import type { Variables } from '../shell/variables';

const MENTION = /(?<=^|\s)@(?:"([^"]+)"|(\S+?)[.,;:!?)]*(?=\s|$))/g;
const LIMITS = { maxBytes: 256 * 2 ** 10 };

/**
 * Reads them through the guards, as the model would. Only the author's own text is searched, since
 * whoever types a command's arguments may have no right to the host's files.
 */
export async function attachFiles(
  text: string,
  { host, variables }: { host: CommandHost; variables: Variables },
): Promise<string> {
  const files = [...text.matchAll(MENTION)].map(([, quoted, bare = '']) => {
    const name = variables.fill(quoted ?? bare, { secrets: false });
    return path.resolve(variables.cwd, expandTilde(name, variables.installation.context.env));
  });
  let attached = '';
  for (const file of new Set(files)) {
    if (!fs.existsSync(file) || isFolder(file)) continue;
    const { status, result } = await host.runTool('Read', { file_path: file }, (args) =>
      readTextFile(args.file_path, LIMITS),
    );
    const heading = status === 'ok' ? `The content of ${file}:` : `${file} is not attached:`;
    attached += `\n\n${heading}\n${resultText(result)}`;
  }
  return attached;
}

import fs from 'node:fs';
import path from 'node:path';
import type { SessionPayload } from '@hermes/plugin-api';
import { formatNumber, makeFolder, replaceFile, sha256 } from '@hermes/system';
import type { RunningPlugin } from './running-plugin';

const MAX_LENGTH = 10_000;
const PREVIEW_LENGTH = 500;

/** As in the Python Hermes, the model gets the two ends of a long context, and the path of all of it. */
export async function shortenContext(
  running: RunningPlugin,
  session: SessionPayload,
  given: string,
): Promise<string> {
  if (given.length <= MAX_LENGTH) return given;
  // A secret that the cut splits could no longer be found.
  const text = running.ctx.mask(given);
  const file = path.join(folderOf(running, session), `${sha256(text).slice(0, 16)}.txt`);
  makeFolder(path.dirname(file));
  await replaceFile(file, text);
  const note = `(This context has ${formatNumber(text.length)} characters. All of it is in ${file}.)`;
  return [text.slice(0, PREVIEW_LENGTH), note, text.slice(-PREVIEW_LENGTH)].join('\n');
}

/** Deletes the files that {@link shortenContext} wrote for a session. */
export function removeContextFiles(running: RunningPlugin, session: SessionPayload): Promise<void> {
  return fs.promises.rm(folderOf(running, session), { recursive: true, force: true });
}

function folderOf({ contextFiles, setup }: RunningPlugin, session: SessionPayload): string {
  return contextFiles.use(`${setup.name}\n${session.sessionId}`, session.user);
}

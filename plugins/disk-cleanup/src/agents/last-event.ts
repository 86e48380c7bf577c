// Each agent's latest event, for `doctor`: a file holds its name, and the file's time is its time.
import fs from 'node:fs';
import path from 'node:path';
import { readTextFile } from '@hermes/system';
import { stateFolder } from '../state/layout';

export interface LastEvent {
  name: string;
  at: string;
}

const fileOf = (home: string, agent: string) =>
  path.join(stateFolder(home), 'agents', `${agent}.seen`);

/** Writes nothing in a home that the cleaner has not used, as it may have refused that home. */
export function recordEvent(home: string, agent: string, name: string): void {
  const file = fileOf(home, agent);
  const exists = fs.existsSync(file);
  if (!exists && !fs.existsSync(stateFolder(home))) return;
  if (!exists) fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  // ext4 flushes a file that is truncated, which would cost more than the rest of the hook.
  fs.writeFileSync(file, name.padEnd(32), { flag: exists ? 'r+' : 'w' });
}

export function readLastEvent(home: string, agent: string): LastEvent | undefined {
  const file = fileOf(home, agent);
  const name = readTextFile(file)?.trim();
  return name === undefined ? undefined : { name, at: fs.statSync(file).mtime.toISOString() };
}

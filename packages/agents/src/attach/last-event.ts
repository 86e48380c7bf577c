// Each agent's latest event. A file holds the event's name, and was last modified at its time.
import fs from 'node:fs';
import path from 'node:path';
import { readTextFile } from '@hermes/system';

/** The latest event that an owner's hook got from an agent. */
export interface LastEvent {
  name: string;
  /** An ISO date. */
  at: string;
}

const fileOf = (stateFolder: string, agent: string) =>
  path.join(stateFolder, 'agents', `${agent}.seen`);

/** Notes an event for the health check. It never makes `stateFolder`, as the owner may have refused that home. */
export function recordEvent(stateFolder: string, agent: string, name: string): void {
  const file = fileOf(stateFolder, agent);
  const exists = fs.existsSync(file);
  if (!exists && !fs.existsSync(stateFolder)) return;
  if (!exists) fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  // ext4 flushes a file that is truncated, which would cost more than the rest of the hook.
  fs.writeFileSync(file, name.padEnd(64), { flag: exists ? 'r+' : 'w' });
}

/** Returns what `recordEvent` last noted. */
export function readLastEvent(stateFolder: string, agent: string): LastEvent | undefined {
  const file = fileOf(stateFolder, agent);
  const name = readTextFile(file)?.trim();
  return name === undefined ? undefined : { name, at: fs.statSync(file).mtime.toISOString() };
}

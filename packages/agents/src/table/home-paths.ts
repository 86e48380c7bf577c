// Settings are often synced between machines, so they name paths from `~` where they can.
import path from 'node:path';
import type { Environment } from '@hermes/plugin-api';
import { isBelow, userHome } from '@hermes/system';

/** The path relative to the user's home folder, if it lies below that. */
export function fromUserHome(file: string, env: Environment): string | undefined {
  const folder = path.resolve(userHome(env));
  return isBelow(folder, file) ? path.relative(folder, file) : undefined;
}

/** The path with `~` for the user's home folder. */
export function withTilde(file: string, env: Environment): string {
  const relative = fromUserHome(file, env);
  return relative === undefined ? file : `~/${relative}`;
}

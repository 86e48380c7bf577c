import path from 'node:path';
import { isRecord } from '@hermes/plugin-api';
import { readTextFile, tryParseJson } from '@hermes/system';
import { currentName, readOrigin } from '../folder/runtime-files';

/** The argument with which a package's `host.cjs` installs that package, in place of serving. */
export const RENEW = 'renew';

/** If the package that the runtime came from has another version now, has it copy itself for later hosts. */
export function renewIfUpgraded(folder: string): void {
  const origin = readOrigin(folder);
  if (origin === undefined) return;
  const manifest = tryParseJson(readTextFile(path.join(origin, 'package.json')));
  if (!isRecord(manifest) || typeof manifest.version !== 'string') return;
  if (currentName(folder)?.replace(/-\w+$/, '') === manifest.version) return;
  const args = [path.join(origin, 'dist/host.cjs'), RENEW, folder];
  process
    .getBuiltinModule('node:child_process')
    .spawn(process.execPath, args, { detached: true, stdio: 'ignore' })
    .unref();
}

// The copy of the hook that agents run. It lives in the home, so it outlasts npx's cache.
import fs from 'node:fs';
import path from 'node:path';
import { fromUserHome } from '@hermes/agents';
import { quoteArgument, type Environment } from '@hermes/plugin-api';
import { editTextFile, readTextFile } from '@hermes/system';
import { stateFolder } from '../state/layout';

const ENTRY = 'hook.cjs';

export type BundleState = 'up to date' | 'out of date' | 'missing';

export function bundleEntry(home: string): string {
  return path.join(stateFolder(home), 'bin', ENTRY);
}

/** The script that starts the hook. It holds Node's path, so that the agent's settings need not. */
export function launcherFile(home: string): string {
  return path.join(stateFolder(home), 'bin', 'hook.sh');
}

function launcher(home: string, env: Environment): string {
  const relative = fromUserHome(bundleEntry(home), env);
  const entry = relative ? `~/${quoteArgument(relative)}` : quoteArgument(bundleEntry(home));
  return [
    '# Written by "hermes-disk-cleanup attach".',
    `node=${quoteArgument(process.execPath)}`,
    '[ -x "$node" ] || node=node',
    "# These are meant for the user's own programs, and can triple the time that Node takes to start.",
    'unset NODE_OPTIONS NODE_EXTRA_CA_CERTS',
    `exec "$node" ${entry} "$@"\n`,
  ].join('\n');
}

/** The copies that differ from the files in `dist`. The hook comes after the libraries that it loads. */
function outdatedCopies(dist: string, home: string): { content: string; copy: string }[] {
  return [...fs.readdirSync(dist).filter((name) => /^lib-.*\.cjs$/.test(name)), ENTRY]
    .map((name) => ({
      content: fs.readFileSync(path.join(dist, name), 'utf8'),
      copy: path.join(path.dirname(bundleEntry(home)), name),
    }))
    .filter(({ content, copy }) => readTextFile(copy) !== content);
}

export function bundleState(dist: string, home: string): BundleState {
  if (!fs.existsSync(bundleEntry(home))) return 'missing';
  const isCurrent = fs.existsSync(launcherFile(home)) && outdatedCopies(dist, home).length === 0;
  return isCurrent ? 'up to date' : 'out of date';
}

export async function copyBundle(dist: string, home: string, env: Environment): Promise<void> {
  for (const { copy, content } of outdatedCopies(dist, home))
    await editTextFile(copy, () => content);
  await editTextFile(launcherFile(home), () => launcher(home, env));
}

// What differs between two versions of a plugin, as far as is known without running either.
import { isHermesError, type Awaitable, type PluginPart } from '@hermes/plugin-api';
import { hideCredentials, readReceipt, withoutCredentials } from '@hermes/plugin-fetch';
import { InstallError } from '../install/errors';
import { prepareSettings } from '../loader/settings';
import { blankManifest, type FoundPlugin } from '../sources/found-plugin';
import type { ResolvedOptions } from '../sources/options';

/** A plugin that is about to be added, replaced or removed. */
export interface PluginChange {
  name: string;
  /** The version that is there now, and the one that comes. A new plugin has no `from`, a removed one no `to`. */
  from?: { version: string; commit?: string };
  to?: { version: string; commit?: string; source: string };
  /** Its hooks, servers, skills and other parts, each as a line. */
  added: string[];
  removed: string[];
  /** The paths of the files that are new, changed or gone. */
  files: string[];
  /** Whether a hook, a server or other code is among `added`. */
  gainsCode: boolean;
}

/** Asks the user whether these changes may be made. */
export type Confirm = (changes: PluginChange[]) => Awaitable<boolean>;

const CODE_KINDS = /hook|server|program|tool|module/;

export async function describeChange(
  name: string,
  [old, next]: [FoundPlugin | undefined, FoundPlugin | undefined],
  options: ResolvedOptions,
): Promise<PluginChange> {
  const [before, after] = [await partsOf(old, options), await partsOf(next, options)];
  const [had, has] = [old && readReceipt(old.path), next && readReceipt(next.path)];
  const added = [...after.keys()].filter((line) => !before.has(line));
  const source = hideCredentials(withoutCredentials(has?.origin ?? ''));
  return {
    name,
    from: old && { version: old.manifest.version, commit: had?.commit },
    to: next && { version: next.manifest.version, commit: has?.commit, source },
    added,
    removed: [...before.keys()].filter((line) => !after.has(line)),
    files: Object.keys({ ...had?.files, ...has?.files }).filter(
      (file) => had?.files?.[file] !== has?.files?.[file],
    ),
    gainsCode: added.some((line) => after.get(line)),
  };
}

/** Throws unless the user agrees. With no way to ask, they do not. */
export async function requireConsent(changes: PluginChange[], confirm?: Confirm): Promise<void> {
  if (await confirm?.(changes)) return;
  const names = changes.map(({ name }) => `"${name}"`).join(', ');
  const nextStep = confirm ? 'Nothing was changed.' : 'Pass "confirm", which asks the user.';
  throw new InstallError('not-confirmed', `The change to ${names} needs a yes.`, nextStep);
}

/** A line for each part, and whether that part is code. One that lacks a setting today may run tomorrow, so it counts. */
async function partsOf(plugin: FoundPlugin | undefined, options: ResolvedOptions) {
  const lines = new Map<string, boolean>();
  if (!plugin?.definition) return lines;
  const { name, manifest, definition, format } = plugin;
  // With no settings, no secret is filled into a command line.
  const setup = prepareSettings(
    { name, manifest: blankManifest(name) },
    {},
    { ...options, env: {} },
    {},
  );
  let parts: PluginPart[];
  try {
    parts = await definition.parts(setup);
  } catch (error) {
    if (!isHermesError(error)) throw error;
    parts = [{ kind: 'module', name, running: true }];
  }
  for (const { kind, name: partName, runs, running } of parts) {
    const isCode = runs !== undefined || CODE_KINDS.test(kind);
    const command = runs?.replaceAll(plugin.path, '.');
    const line =
      kind === 'module' ? 'code of its own' : `${kind} ${partName}${command ? `: ${command}` : ''}`;
    if (running || isCode) lines.set(line, isCode);
  }
  if (format !== 'native') return lines;
  const hooks = (await definition.declaredHooks?.()) ?? ['of any kind'];
  const declared = {
    hook: hooks,
    tool: manifest.providesTools,
    command: manifest.providesCommands,
  };
  for (const [kind, names] of Object.entries(declared))
    for (const each of names) lines.set(`${kind} ${each}`, true);
  return lines;
}

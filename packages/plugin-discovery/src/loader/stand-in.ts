import type { HookTable } from '@hermes/plugin-api';
import { createStandIn, type Registrations } from '@hermes/plugin-runtime';
import type { SelectedPlugin } from '../catalog/precedence';
import { declaredInManifest } from '../sources/declared-hooks';
import type { FoundPlugin } from '../sources/found-plugin';
import type { PluginConfig } from '../sources/options';
import type { FailedPlugin } from './failure';

/** The plugin is not installed, or is of a format that the host did not pass. */
const NOT_FOR_THIS_HOST = ['not-installed', 'python-plugin', 'unknown-format'];

/**
 * What blocks in place of an enabled plugin that did not load, unless it has opted out.
 * `guarded` are the hooks that an earlier version of it guarded in this process.
 */
export async function standInFor(
  plugin: SelectedPlugin,
  { problem }: FailedPlugin,
  guarded: readonly string[] | undefined,
  { entries }: PluginConfig,
  hooks: HookTable,
): Promise<Registrations> {
  const { name, conflicts = [] } = plugin;
  const names: string[] = [];
  // Of two copies with one name, either may be the guard.
  for (const copy of [plugin, ...conflicts]) {
    if ((entries?.[name]?.on_failure ?? copy.manifest.onFailure) === 'allow') continue;
    const declared = await declaredHooks(copy);
    // A name that the host lacks may be a gate's, with a typo.
    const isKnown = declared?.every((hook) => Object.hasOwn(hooks, hook));
    names.push(...(guarded ?? []), ...((isKnown ? declared : guarded) ?? Object.keys(hooks)));
  }
  return createStandIn(name, problem, hooks, names);
}

/** The hooks that a plugin may handle, or `undefined` if nothing shows which. */
async function declaredHooks(plugin: FoundPlugin): Promise<readonly string[] | undefined> {
  const { kind, problemCode = '', definition, manifest } = plugin;
  if (kind || NOT_FOR_THIS_HOST.includes(problemCode)) return [];
  if (!definition && !plugin.declaredHooks) return declaredInManifest(manifest);
  try {
    return await (definition ?? plugin).declaredHooks?.();
  } catch {
    // Files that cannot be read show nothing. The failure to load is already reported.
    return undefined;
  }
}

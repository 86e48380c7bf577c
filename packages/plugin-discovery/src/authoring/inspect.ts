import { errorMessage, isRecord, type SettingSpec } from '@hermes/plugin-api';
import { buildCatalog, type CatalogEntry, type PluginStatus } from '../catalog/catalog';
import { findPlugin } from '../catalog/names';
import { readPluginConfig } from '../catalog/plugin-config';
import { configOrigin } from '../loader/loader';
import { planLoad } from '../loader/requirements';
import { resolveSettings } from '../loader/settings';
import { isSwitchedOn, resolveOptions, type DiscoveryOptions } from '../sources/options';

export interface PluginInfo extends CatalogEntry {
  /** Why it is on or off. */
  reason: string;
  /** The settings in force, with secrets hidden. */
  settings: Record<string, unknown>;
}

const REASONS: Record<PluginStatus, string> = {
  enabled: 'It is in plugins.enabled.',
  missing: 'It is in plugins.enabled, but no source has it.',
  disabled: 'It is in plugins.disabled, which wins over plugins.enabled.',
  'not enabled': 'It is not in plugins.enabled, and nothing loads unless it is named there.',
};
const LOOKS_SECRET = /secret|passw|credential|(^|[_-]|api)(key|token)$/i;

/** All that is known of one plugin without running it. */
export async function inspectPlugin(
  name: string,
  options: DiscoveryOptions = {},
): Promise<PluginInfo> {
  const host = resolveOptions(options);
  const config = await readPluginConfig(host);
  const catalog = await buildCatalog(host, config);
  const entry = findPlugin(catalog, name, host);
  const steps = await planLoad(catalog, [entry.name], host.env);
  const isHeldBack = entry.status === 'enabled' && isSwitchedOn(host.env.HERMES_SAFE_MODE);
  const info: PluginInfo = {
    ...entry,
    reason:
      REASONS[entry.status] +
      (isHeldBack ? ' But HERMES_SAFE_MODE is set, so it does not load.' : ''),
    problem: steps.at(-1)?.problem ?? entry.problem,
    settings: {},
  };
  try {
    const { configSchema } = entry.manifest;
    const settings = resolveSettings(entry.name, configSchema, config.settings, configOrigin(host));
    info.settings = hideSecrets(settings, configSchema);
  } catch (error) {
    info.problem ??= errorMessage(error);
  }
  return info;
}

function hideSecrets(
  settings: Record<string, unknown>,
  schema: Record<string, SettingSpec> = {},
): Record<string, unknown> {
  const hideBelow = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(hideBelow) : isRecord(value) ? hideSecrets(value) : value;
  return Object.fromEntries(
    Object.entries(settings).map(([key, value]) => {
      const isSecret =
        schema[key]?.type === 'secret' || (typeof value === 'string' && LOOKS_SECRET.test(key));
      return [key, isSecret ? '(hidden)' : hideBelow(value)];
    }),
  );
}

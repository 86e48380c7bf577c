import path from 'node:path';
import type { PluginSetup, SettingSpec } from '@hermes/plugin-api';
import { withTemporaryProcess } from '../inspect/temporary-process';
import type { PythonPlugin } from '../plugin/python-plugin';
import type { RunningPlugin } from '../plugin/running-plugin';
import { saveSettings } from './save-settings';

/** One item of a provider's `get_config_schema()`. */
interface ProviderField {
  key: string;
  description?: string;
  default?: unknown;
  required?: boolean;
  secret?: boolean;
  choices?: unknown[];
  /** The variable that the provider reads this from. */
  env_var?: string;
}

const DESCRIBE_SETTINGS = { action: 'describe_settings' };

/** Asks a provider for its settings. One that its variable already supplies is not required. */
export async function describeSettings(plugin: PythonPlugin, setup: PluginSetup) {
  const { fullEnv: env } = setup;
  const fields = await withTemporaryProcess(plugin, setup, async (bridge) => {
    await bridge.load();
    return bridge.call<ProviderField[]>('call_memory', DESCRIBE_SETTINGS);
  });
  const specs = fields.map((field): [string, SettingSpec] => {
    const { key, description, secret, choices, env_var: variable = '' } = field;
    const fallback = field.default ?? undefined;
    const kind = typeof fallback;
    const type = secret ? 'secret' : kind === 'boolean' || kind === 'number' ? kind : 'string';
    const required = Boolean(field.required) && fallback === undefined && !env[variable];
    return [key, { type, description, required, default: fallback, ...(choices && { choices }) }];
  });
  return Object.fromEntries(specs);
}

/**
 * Hands the user's settings to a provider, as the Python Hermes's setup does: secrets go into their
 * variables, and the others to `save_config` whenever they have changed. Returns those others.
 */
export async function applySettings(running: RunningPlugin): Promise<Record<string, unknown>> {
  const { ctx, setup, launch, process: provider } = running;
  if (Object.keys(setup.settings).length === 0) return {};
  const fields = await provider.call<ProviderField[]>('call_memory', DESCRIBE_SETTINGS);
  const values = { ...setup.settings };
  const variables: Record<string, string> = {};
  for (const { key, secret, env_var: variable } of fields) {
    const value = values[key];
    const isNew = variable && typeof value === 'string' && launch.env[variable] !== value;
    if (isNew) variables[variable] = value;
    if (secret) Reflect.deleteProperty(values, key);
  }
  launch.env = { ...launch.env, ...variables };

  const record = path.join(ctx.dataDir, 'saved-settings');
  const hasSaved = await saveSettings(running, values, { home: ctx.home, record });
  // A provider reads its settings only when it is created.
  if (hasSaved || Object.keys(variables).length > 0) await provider.restart();
  return values;
}

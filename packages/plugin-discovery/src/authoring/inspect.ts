import { readEnvironment } from '@hermes/config';
import { isHermesError, type PluginPart } from '@hermes/plugin-api';
import { hideCredentials, readReceipt } from '@hermes/plugin-fetch';
import { Secrets } from '@hermes/plugin-runtime';
import type { CatalogEntry, PluginStatus } from '../catalog/catalog';
import { findInstalled } from '../install/installed';
import { planLoad, unmetRequirement } from '../loader/requirements';
import { prepareSettings } from '../loader/settings';
import { blankManifest } from '../sources/found-plugin';
import { isSafeMode, resolveOptions, type DiscoveryOptions } from '../sources/options';
import { describeSettings } from './settings';

/** What `inspectPlugin` reports. */
export interface PluginInfo extends CatalogEntry {
  /** Why it is on or off. */
  reason: string;
  /** The settings as written in the config, with defaults filled in and secrets hidden. */
  settings: Record<string, unknown>;
  /** What it contains, and whether each part would run here. */
  parts: PluginPart[];
  /** Where `install` got it, and at which commit. */
  origin?: string;
  commit?: string;
}

const REASONS: Record<PluginStatus, string> = {
  enabled: 'It is in plugins.enabled.',
  missing: 'It is in plugins.enabled, but no source has it.',
  disabled: 'It is in plugins.disabled, which wins over plugins.enabled.',
  'not enabled': 'It is not in plugins.enabled, and nothing loads unless it is named there.',
};

/** Describes one plugin or provider without running it. */
export async function inspectPlugin(
  name: string,
  given: DiscoveryOptions = {},
): Promise<PluginInfo> {
  const options = resolveOptions(given);
  const { entry, rows, config } = await findInstalled(name, options);
  const { definition, ...fields } = entry;
  const { env } = readEnvironment(options.home, options.env);
  const step = (await planLoad(rows, [entry.name], env)).at(-1);
  let problem = (step ? step.unmet : unmetRequirement(entry, env))?.problem;

  // Start from empty settings, so that the parts can be listed even if a required setting is missing.
  const blank = { name: entry.name, manifest: blankManifest(entry.name) };
  let setup = prepareSettings(blank, {}, options, env);
  let parts: PluginPart[] = [];
  const noteProblem = (error: unknown) => {
    if (!isHermesError(error)) throw error;
    problem ??= error.message;
  };
  try {
    setup = prepareSettings(entry, config, options, env);
  } catch (error) {
    noteProblem(error);
  }
  try {
    if (definition && !entry.problem) parts = await definition.parts(setup);
  } catch (error) {
    noteProblem(error);
  }

  const settings = describeSettings(entry, config, options).filter(
    ({ kind, value }) => kind !== 'variable' && value !== undefined,
  );
  const receipt = entry.source === 'user' || entry.trustedFor ? readReceipt(entry.path) : undefined;
  return {
    ...fields,
    reason: reasonFor(entry, isSafeMode(options)),
    ...new Secrets().add(setup.secrets).mask({
      problem,
      settings: Object.fromEntries(settings.map(({ key, value }) => [key, value])),
      parts,
    }),
    origin: receipt && hideCredentials(receipt.origin),
    commit: receipt?.commit,
  };
}

function reasonFor({ status, kind, trustedFor }: CatalogEntry, inSafeMode: boolean): string {
  const isOn = status === 'enabled';
  const reason = kind
    ? `It is a provider, and is ${isOn ? '' : 'not '}the chosen one.`
    : trustedFor && isOn
      ? `You have trusted it for the project ${trustedFor}.`
      : REASONS[status];
  return isOn && inSafeMode
    ? `${reason} But HERMES_SAFE_MODE is set, so it does not load.`
    : reason;
}

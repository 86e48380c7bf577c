import { discoverPlugins, discoverProviders, type ProviderKind } from '@hermes/plugin-discovery';
import { pickMany, printMessage } from '@hermes/terminal';
import { changeEnabled } from './enable';
import type { CliHost } from './host';
import { setUpProvider } from './provider-setup';
import { PROVIDER_LABELS } from './providers';

/** Lets the user tick the plugins that are to be on, and changes only what was toggled. */
export async function showChecklist(host: CliHost): Promise<void> {
  // A provider is chosen below, and ticking it would do nothing.
  const catalog = (await discoverPlugins(host)).filter(({ kind }) => !kind);
  const valueOf = (name: string) => `plugin:${name}`;
  const choices = catalog.map(({ name, problem, description }) => ({
    value: valueOf(name),
    label: name,
    hint: problem ? `Cannot load: ${problem}` : description,
  }));
  const kinds: ProviderKind[] = host.providers === false ? [] : ['memory', 'context_engine'];
  for (const kind of kinds) {
    const { chosen = 'none' } = await discoverProviders(kind, host);
    const label = `Change the ${PROVIDER_LABELS[kind]} (now: ${chosen})`;
    choices.push({ value: kind, label, hint: '' });
  }
  if (choices.length === 0) {
    printMessage('No plugin is installed.');
    return;
  }

  const on = catalog.filter(({ status }) => status === 'enabled' || status === 'missing');
  const before = on.map(({ name }) => valueOf(name));
  const after = (await pickMany('Which plugins should be on?', choices, before)) ?? before;
  const isTicked = (name: string) => after.includes(valueOf(name));
  const toggled = catalog.filter((plugin) => isTicked(plugin.name) !== on.includes(plugin));
  const toChange = kinds.filter((kind) => after.includes(kind));

  const wanted = Object.fromEntries(toggled.map(({ name }) => [name, isTicked(name)]));
  if (toggled.length > 0) await changeEnabled(host, wanted);
  for (const kind of toChange) await setUpProvider(host, kind, undefined, []);
  if (toggled.length + toChange.length === 0) printMessage('Nothing was changed.');
}

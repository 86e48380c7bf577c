import {
  discoverPlugins,
  discoverProviders,
  type DiscoveryOptions,
  type ProviderKind,
} from '@hermes/plugin-discovery';
import { providerHost } from '../host';
import { createCommandUi } from '../terminal/command-ui';
import { oneLine, tell } from '../terminal/output';
import { changeEnabled } from './enable';
import { PROVIDER_LABELS, setUp } from './providers';

const KINDS: ProviderKind[] = ['memory', 'context_engine'];

function shorten(text: string, room: number): string {
  const width = Math.max(20, room);
  return text.length > width ? `${text.slice(0, width - 1)}…` : text;
}

export async function showMenu(host: DiscoveryOptions): Promise<void> {
  const catalog = await discoverPlugins(host);
  const ui = createCommandUi();
  const choices = catalog.map(({ name, problem, description }) => ({
    value: `plugin:${name}`,
    label: name,
    hint: shorten(
      problem ? 'cannot load; "hermes plugins list" says why' : oneLine(description),
      ui.columns - name.length - 14,
    ),
  }));
  for (const kind of KINDS) {
    const { chosen = 'none' } = await discoverProviders(kind, providerHost(host));
    choices.push({
      value: kind,
      label: `Change the ${PROVIDER_LABELS[kind]} (now: ${chosen})`,
      hint: '',
    });
  }

  const before = catalog
    .filter(({ status }) => status === 'enabled' || status === 'missing')
    .map(({ name }) => `plugin:${name}`);
  const after = await ui.select('Plugins: space ticks, enter saves, esc leaves', choices, before);
  const toggled = catalog
    .map(({ name }) => [name, after?.includes(`plugin:${name}`) ?? false] as const)
    .filter(([name, ticked]) => after && ticked !== before.includes(`plugin:${name}`));
  const kinds = KINDS.filter((kind) => after?.includes(kind));

  if (toggled.length > 0) await changeEnabled(host, Object.fromEntries(toggled));
  for (const kind of kinds) await setUp(providerHost(host), kind, undefined, []);
  if (toggled.length + kinds.length === 0) tell('Nothing was changed.');
}

import { discoverPlugins, type ProviderKind } from '@hermes/plugin-discovery';
import { createCommandUi } from '../terminal/command-ui';
import { oneLine, printMessage } from '../terminal/output';
import { truncate } from '../terminal/truncate';
import { changeEnabled } from './enable';
import type { CliHost } from './host';
import { findProviders, PROVIDER_LABELS, setUp } from './providers';

const KINDS: ProviderKind[] = ['memory', 'context_engine'];

export async function showChecklist(host: CliHost): Promise<void> {
  const catalog = await discoverPlugins(host);
  const ui = createCommandUi();
  const choices = catalog.map(({ name, problem, description }) => ({
    value: `plugin:${name}`,
    label: name,
    hint: truncate(
      problem ? `cannot load; "${host.commandName} plugins list" says why` : oneLine(description),
      Math.max(20, ui.columns - name.length - 14),
    ),
  }));
  for (const kind of KINDS) {
    const { chosen = 'none' } = await findProviders(host, kind);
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
  for (const kind of kinds) await setUp(host, kind, undefined, []);
  if (toggled.length + kinds.length === 0) printMessage('Nothing was changed.');
}

import { setEnabled, type EnableOptions } from '@hermes/plugin-discovery';
import { printLine, printWarning } from '@hermes/terminal';
import type { CliHost } from './host';

export async function changeEnabled(
  host: CliHost,
  wanted: Record<string, boolean>,
  flags: Pick<EnableOptions, 'allowToolOverride'> = {},
): Promise<void> {
  const { plugins, warnings } = await setEnabled(wanted, { ...host, ...flags });
  for (const { name, enabled, changed, problem } of plugins) {
    printLine(`${name} is ${changed ? 'now' : 'already'} ${enabled ? 'enabled' : 'disabled'}.`);
    if (enabled && problem) printWarning(`it will not load. ${problem}`);
  }
  warnings.forEach(printWarning);
}

import { setEnabled, type DiscoveryOptions } from '@hermes/plugin-discovery';
import { oneLine, print, printMessage } from '../terminal/output';

export async function changeEnabled(
  host: DiscoveryOptions,
  wanted: Record<string, boolean>,
): Promise<void> {
  const { plugins, warnings } = await setEnabled(wanted, host);
  for (const { name, enabled, changed, problem } of plugins) {
    print(
      oneLine(`${name} is ${changed ? 'now' : 'already'} ${enabled ? 'enabled' : 'disabled'}.`),
    );
    if (enabled && problem) printMessage(oneLine(`Warning: it will not load. ${problem}`));
  }
  for (const warning of warnings) printMessage(`Warning: ${warning}`);
}

import { bundles } from '@hermes/bundles';
import { python } from '@hermes/python';
import type { CliHost } from '../commands/host';
import { cleanerFolder, CLI_FOLDER } from '../packages';

/** The `hermes` binary as a host of plugins. */
export const HERMES_HOST: CliHost = {
  commandName: 'hermes',
  formats: [python(), bundles()],
  hostDir: CLI_FOLDER,
  bundled: cleanerFolder(),
};

import { bundles } from '@hermes/bundles';
import { python } from '@hermes/python';
import { ownCommand } from '@hermes/system';
import type { CliHost } from '../commands/host';
import { BINARY, cleanerFolder, CLI_FOLDER } from '../packages';

/** The `hermes` binary as a host of plugins. */
export const HERMES_HOST: CliHost = {
  commandName: ownCommand(BINARY).here,
  formats: [python(), bundles()],
  hostDir: CLI_FOLDER,
  bundled: cleanerFolder(),
};

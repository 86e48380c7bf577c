/**
 * What each package may import, as docs/architecture.md describes it.
 *
 * `uses` lists our other packages. `layers` lists the folders and files directly in `src`, from the
 * bottom up. Each may import only those before it; those in one inner list may not import each other.
 */
export const PACKAGES = {
  'packages/plugin-api': { uses: [] },
  'packages/config': {
    uses: ['plugin-api'],
    layers: [
      'errors',
      'processes',
      'text',
      'files',
      'lock',
      'yaml',
      'config',
      'deprecated',
      'index',
    ],
  },
  'packages/plugin-discovery': {
    uses: ['plugin-api', 'config'],
    layers: [
      'errors',
      'sources',
      'catalog',
      'runtime',
      'loader',
      'manager',
      ['adapters', 'testing', 'install'],
      'authoring',
      ['index', 'manage'],
    ],
  },
  'packages/bundles': {
    uses: ['plugin-api', 'config'],
    layers: [
      'errors',
      'folder',
      'manifest',
      'shell',
      ['prompts', 'hooks', 'servers'],
      'plugin',
      'index',
    ],
  },
  'packages/python': {
    uses: ['plugin-api', 'config'],
    layers: [
      'errors',
      'interpreter',
      'process',
      'calls',
      'plugin',
      'memory',
      'inspect',
      'format',
      'index',
    ],
  },
  'plugins/disk-cleanup': {
    uses: ['plugin-api', 'config'],
    layers: [
      'errors',
      'disk',
      'state',
      'guard',
      'scan',
      'observe',
      'plan',
      'trash',
      'apply',
      'operations',
      'cleaner',
      ['index', 'commands'],
      ['plugin', 'agents'],
      'binary',
    ],
  },
  'plugins/memory': { uses: ['plugin-api', 'config'] },
  'plugins/context_engine': { uses: ['plugin-api', 'config'] },
  'packages/cli': {
    uses: ['plugin-api', 'config', 'plugin-discovery', 'bundles', 'python', 'disk-cleanup'],
    layers: ['errors', 'terminal', 'commands', 'program', ['binary', 'index']],
  },
};

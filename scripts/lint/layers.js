import fs from 'node:fs';

const BASE = ['plugin-api', 'system', 'config'];

const ADAPTERS = new URL('../../packages/adapters/src/', import.meta.url);
const FRAMEWORKS = fs
  .readdirSync(ADAPTERS)
  .filter((name) => fs.existsSync(new URL(`${name}/index.ts`, ADAPTERS)));

/**
 * What each package may import, as docs/architecture.md describes it.
 *
 * `uses` lists our other packages. `layers` lists the folders and files directly in `src`, from the
 * bottom up. Each may import only those before it; those in one inner list may not import each other.
 */
export const PACKAGES = {
  'packages/plugin-api': { uses: [] },
  'packages/system': {
    uses: ['plugin-api'],
    layers: [
      'errors',
      ['deadlines', 'plain-object', 'group-by', 'value-at', 'processes', 'text'],
      ['files', 'json-rpc'],
      ['lock', 'own-command'],
      'index',
    ],
  },
  'packages/config': {
    uses: ['plugin-api', 'system'],
    layers: ['errors', 'yaml', 'config', 'index'],
  },
  'packages/agents': {
    uses: BASE,
    layers: ['errors', 'codec', 'settings', 'table', 'attach', 'plugin', 'index'],
  },
  'packages/attach': {
    uses: ['plugin-api', 'system'],
    layers: ['errors', 'wire', 'folder', ['install', 'client', 'host'], 'index'],
  },
  'packages/plugin-runtime': {
    uses: ['plugin-api', 'system'],
    layers: [
      ['activity', 'errors', 'failure', 'paced', 'plain-data', 'secrets', 'timed-call', 'timeouts'],
      ['dispatch', 'holders'],
      ['notices', 'registry'],
      'session-starts',
      ['lifecycle', 'store'],
      'runtime',
      'hooks',
      'session',
      'index',
    ],
  },
  'packages/terminal': {
    uses: ['plugin-api', 'system'],
    layers: [
      ['escape', 'layout', 'screen'],
      ['print', 'program', 'prompts', 'table'],
      'process',
      'index',
    ],
  },
  'packages/plugin-fetch': {
    uses: ['plugin-api', 'system'],
    layers: [
      'errors',
      ['files', 'origin', 'run'],
      ['git', 'npm', 'marketplace', 'receipt'],
      ['loose-plugins', 'revision', 'replace-plugin'],
      ['fetch', 'staging'],
      'index',
    ],
  },
  'packages/adapters': {
    uses: ['plugin-api', 'system', 'plugin-runtime'],
    layers: ['shared', FRAMEWORKS],
  },
  'packages/plugin-discovery': {
    uses: [...BASE, 'plugin-runtime', 'plugin-fetch', 'adapters'],
    layers: [
      'errors',
      'sources',
      'catalog',
      'loader',
      'manager',
      ['testing', 'install'],
      'authoring',
      'update',
      'project',
      ['index', 'manage', ...FRAMEWORKS],
    ],
  },
  'packages/bundles': {
    uses: [...BASE, 'agents'],
    layers: [
      'errors',
      'folder',
      'manifest',
      'shell',
      'hooks',
      ['prompts', 'servers'],
      'plugin',
      'index',
    ],
  },
  'packages/python': {
    uses: BASE,
    layers: [
      'errors',
      'interpreter',
      'process',
      'calls',
      'plugin',
      'inspect',
      'memory',
      'format',
      'index',
    ],
  },
  'plugins/disk-cleanup': {
    uses: [...BASE, 'terminal', 'agents', 'attach'],
    layers: [
      'errors',
      'disk',
      'state',
      'guard',
      'observe',
      'plan',
      'scan',
      'trash',
      'apply',
      'operations',
      'free',
      'cleaner',
      ['index', 'commands', 'hooks'],
      'agents',
      ['plugin', 'binary'],
    ],
  },
  'plugins/memory': { uses: BASE },
  'plugins/context_engine': { uses: BASE },
  'packages/cli': {
    uses: [
      ...BASE,
      'terminal',
      'agents',
      'attach',
      'plugin-runtime',
      'plugin-discovery',
      'bundles',
      'python',
      'disk-cleanup',
    ],
    layers: [
      ['errors', 'packages'],
      'host',
      'modules',
      'attach',
      'commands',
      'program',
      ['binary', 'index'],
    ],
  },
};

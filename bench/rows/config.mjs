// `hermes plugins enable` on a config that it has not seen before.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { commentedConfig, HERMES, Home } from '../fixtures.mjs';
import { compare } from '../measure.mjs';

function enable(kilobytes) {
  const home = new Home();
  return (round) => {
    const file = home.put('config.yaml', `# Round ${round}\n${commentedConfig(kilobytes, [])}`);
    const { ms } = home.node([HERMES, 'plugins', 'enable', 'disk-cleanup']);
    assert.match(fs.readFileSync(file, 'utf8'), /enabled: \[disk-cleanup\]/);
    return ms;
  };
}

function bareNode() {
  const home = new Home();
  return () => home.node(['-e', '0']).ms;
}

export default [
  {
    name: 'plugins enable, 100 KB config',
    target: 6,
    run: () => compare(21, bareNode(), enable(100)),
  },
  {
    name: 'plugins enable, 1 MB config',
    target: 10,
    run: () => compare(5, enable(100), enable(1000)),
  },
];

// `hermes plugins enable` on a config that it has not seen before.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { HERMES, Home, range } from '../fixtures.mjs';
import { compare } from '../measure.mjs';

// As in the Python Hermes's example config, 100 KB hold about 120 lines of values, and comments.
const section = (index) =>
  `${'# A comment that explains the settings below, as the shipped example config has.\n'.repeat(41)}section_${index}:\n  enabled: true\n  items: [a, b]\n  key: "value"\n\n`;
const config = (kilobytes) =>
  `${range(kilobytes * 0.3)
    .map(section)
    .join('')}plugins:\n  enabled: []\n`;

function enable(kilobytes) {
  const home = new Home();
  return (round) => {
    const file = home.put('config.yaml', `# Round ${round}\n${config(kilobytes)}`);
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

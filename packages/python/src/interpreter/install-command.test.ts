import { Sandbox } from '#testing/sandbox';
import { installCommand } from './install-command';

test.each([
  ['a plain installation', [], /^\S+python3\.11 -m pip install PyYAML$/],
  ['an environment with pip', ['pyvenv.cfg', 'bin/pip'], /^\S+python3\.11 -m pip install PyYAML$/],
  ['an environment without pip', ['pyvenv.cfg'], /^uv pip install --python \S+ PyYAML$/],
  ["a system's own Python", ['lib/python3.11/EXTERNALLY-MANAGED'], /-m venv .*pip install PyYAML/],
])('the command for %s is one that works there', (_, files, expected) => {
  const box = new Sandbox();
  for (const file of ['bin/python3.11', ...files]) box.put(file);
  expect(installCommand('yaml.parser', box.at('bin/python3.11'))).toMatch(expected);
});

import fs from 'node:fs';
import path from 'node:path';
import { Sandbox } from '#testing/sandbox';
import { findProgram } from './find-program';

test('a program is the first executable file in an absolute folder of the PATH', () => {
  const box = new Sandbox({ 'relative/tool': '', 'plain/tool': '', 'bin/tool': '' });
  for (const file of ['relative/tool', 'bin/tool']) fs.chmodSync(box.at(file), 0o755);
  const folders = [path.relative('.', box.at('relative')), box.at('plain'), box.at('bin')];
  const env = { PATH: folders.join(path.delimiter) };
  expect(findProgram('tool', env)).toBe(box.at('bin/tool'));
  expect(findProgram('other', env)).toBeUndefined();
});

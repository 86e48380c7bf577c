import fs from 'node:fs';
import path from 'node:path';
import { Sandbox } from '#testing/sandbox';
import { findProgram } from './find-program';

test('only an executable file in an absolute folder of the PATH is a program', () => {
  const box = new Sandbox({ 'near/run': '', 'plain/run': '', 'folder/run/': '', 'bin/run': '' });
  for (const file of ['near/run', 'bin/run']) fs.chmodSync(box.at(file), 0o755);
  const folders = ['missing', 'plain/run', 'plain', 'folder', 'bin'].map(box.at);
  const env = { PATH: [path.relative('.', box.at('near')), ...folders].join(path.delimiter) };

  expect(findProgram('run', env)).toBe(box.at('bin/run'));
  expect(findProgram('other', env)).toBeUndefined();
  expect(findProgram(box.at('near/run'), env)).toBe(box.at('near/run'));
  expect(findProgram(box.at('plain/run'), env)).toBeUndefined();
});

import fs from 'node:fs';
import { REPO } from '#testing/sandbox';
import { GUARDS } from './guards.mjs';

// `npm run test:guards` takes minutes, so this keeps its edits from rotting in between.
test.each(GUARDS)('the edit that switches off "$name" still applies', ({ file, on }) => {
  expect(fs.readFileSync(REPO + file, 'utf8')).toMatch(on);
});

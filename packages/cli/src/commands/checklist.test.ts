import fs from 'node:fs';
import { HERMES, Sandbox } from '#testing/sandbox';
import { KEYS, openTerminal } from '#testing/terminal';
import { boxWith } from '../__fixtures__/plugins';

describe('the checklist', () => {
  const CONFIG = 'plugins:\n  enabled: [disk-cleanup, ghost] # mine\n';

  test('changes only what was toggled', async () => {
    const box = boxWith(CONFIG);
    const terminal = openTerminal(box, [HERMES, 'plugins']);
    await terminal.answer('ghost', KEYS.space, KEYS.down, KEYS.space, KEYS.enter);
    expect((await terminal.done).code).toBe(0);
    expect(box.read('config.yaml')).toBe(
      'plugins:\n  enabled: [ghost, alpha] # mine\n  disabled:\n    - disk-cleanup\n',
    );
  });

  test.each([
    [[KEYS.enter]],
    [[KEYS.space, KEYS.space, KEYS.enter]],
    [[KEYS.space, KEYS.escape]],
    [[KEYS.space, KEYS.interrupt]],
  ])('writes nothing after %j', async (keys) => {
    const box = boxWith(CONFIG);
    const state = () => ({
      files: box.snapshot(),
      changedAt: fs.statSync(box.at('config.yaml')).ctimeMs,
    });
    const before = state();
    const terminal = openTerminal(box, [HERMES, 'plugins']);
    await terminal.answer('ghost', ...keys);
    expect((await terminal.done).screen).toContain('Nothing was changed.');
    expect(state()).toEqual(before);
  });

  test("leads to a provider's picker, which asks for its settings until they are valid", async () => {
    const box = new Sandbox();
    const terminal = openTerminal(box, [HERMES, 'plugins']);
    await terminal.answer('Change the context engine', KEYS.down, KEYS.space, KEYS.enter);
    await terminal.answer('Which memory provider?', KEYS.enter);
    await terminal.answer('file:', KEYS.enter);
    await terminal.answer('limit:', 'x', KEYS.enter);
    await terminal.answer('must be a whole number', '9', KEYS.enter);
    await terminal.done;
    expect(box.read('config.yaml')).toBe(
      'memory:\n  provider: notes\nplugins:\n  entries:\n    memory/notes:\n      settings:\n        limit: 9\n',
    );
  });
});

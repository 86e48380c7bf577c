import fs from 'node:fs';
import { HERMES, Sandbox } from '#testing/sandbox';
import { openTerminal } from '#testing/terminal';
import { boxWith } from '../__fixtures__/plugins';

describe('plugins list', () => {
  test('is a table, also for "plugins" off a terminal', async () => {
    const box = boxWith('plugins: { enabled: [alpha, ghost] }');
    const { out, code } = await box.hermes('plugins', 'ls', '--no-bundled');
    expect({ code, lines: out.split('\n') }).toEqual({
      code: 0,
      lines: [
        'Name   Status   Version  Description  Source',
        'alpha  enabled  1.10     Says hello   user',
        'ghost  missing',
        '  ! "ghost" is enabled but not installed. Install it, or disable it.',
        '',
      ],
    });
    expect(await box.hermes('plugins')).toEqual(await box.hermes('plugins', 'list'));
  });

  test('has JSON, plain lines and filters', async () => {
    const box = boxWith('plugins: { enabled: [disk-cleanup] }');
    expect(JSON.parse((await box.hermes('plugins', 'list', '--json', '--user')).out)).toEqual([
      {
        name: 'alpha',
        status: 'not enabled',
        version: '1.10',
        description: 'Says\nhello',
        source: 'user',
        path: box.at('plugins/alpha'),
        format: 'native',
        overrides: [],
      },
    ]);
    expect((await box.hermes('plugins', 'list', '--plain', '--enabled')).out).toMatch(
      /^disk-cleanup\tenabled\t[\d.]+\t[^\t]+\tbundled\n$/,
    );
  });

  test('lets no control character through', async () => {
    const box = new Sandbox();
    box.plugin('plugins/evil', '', 'name: "a\\e]0;x\\a"\ndescription: "\\e[31m\\x9b\\x7f\\r"');
    for (const args of [
      ['list'],
      ['list', '--json'],
      ['list', '--plain'],
      ['info', 'evil'],
      ['enable', 'evil'],
      ['doctor'],
    ]) {
      const { out, err } = await box.hermes('plugins', ...args);
      expect(out + err).toMatch(/\\x1b|\\u001b/);
      expect((out + err).replace(/[\n\t]/g, '')).not.toMatch(/\p{Cc}/u);
    }
    expect(JSON.parse((await box.hermes('plugins', 'list', '--json')).out)[0].name).toBe(
      'a\x1b]0;x\x07',
    );
  });

  test('exits 0 on a closed pipe, and creates no home', async () => {
    const box = new Sandbox();
    fs.rmdirSync(box.home);
    const { child, done } = box.start([process.execPath, HERMES, 'plugins', 'list']);
    child.stdout.destroy();
    expect(await done).toEqual({ code: 0, out: '', err: '' });
    expect(box.surviving(['.'])).toEqual([]);
  });

  test('has colour on a terminal, unless NO_COLOR is set', async () => {
    const box = boxWith();
    expect((await openTerminal(box, [HERMES, 'plugins', 'list']).done).raw).toContain('\x1b[');
    expect(
      (await openTerminal(box, [HERMES, 'plugins', 'list'], { NO_COLOR: '1' }).done).raw,
    ).not.toContain('\x1b');
  });
});

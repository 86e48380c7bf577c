import fs from 'node:fs';
import { Sandbox } from '#testing/sandbox';
import { createTestHost } from '.';

test('a test host has a home of its own, shows logs and faults, and cleans up', async () => {
  const register = (ctx) => {
    ctx.log.info(`${ctx.settings.word} ${ctx.env.HERMES_HOME === ctx.home}`);
    ctx.registerHook('on_session_start', () => JSON.parse('{'));
  };
  const host = await createTestHost({
    plugins: [{ manifest: { name: 'p' }, register }],
    settings: { p: { word: 'hello' } },
  });
  await host.plugins.startSession();
  expect(host.logs[0]).toBe('[p] hello true');
  expect(host.faults).toMatchObject([{ plugin: 'p', during: 'on_session_start' }]);
  expect(host.home).not.toBe(process.env.HERMES_HOME);
  await host.close();
  expect(fs.existsSync(host.home)).toBe(false);
});

test('it rejects when a plugin fails or none is found', async () => {
  const box = new Sandbox();
  await expect(createTestHost({ plugins: [box.cwd] })).rejects.toThrow('None was found');
  box.plugin('p', 'throw new Error("boom");');
  await expect(createTestHost({ plugins: [box.at('p')] })).rejects.toThrow('boom');
});

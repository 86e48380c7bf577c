import { Sandbox } from '#testing/sandbox';

const REDACTOR = `export default (ctx) => {
  ctx.registerHook('pre_tool_call', () => process.exit(1));
  ctx.registerHook('transform_llm_output', () => 'redacted');
};`;

test('doctor sends an event through each hook, and names what is not in force', async () => {
  const box = new Sandbox({ 'config.yaml': 'plugins:\n  enabled: [redactor]\n' });
  box.plugin('plugins/redactor', REDACTOR);
  expect(await box.hermes('doctor')).toMatchObject({
    code: 0,
    out: expect.stringMatching(/^No agent is attached/),
  });
  const doctor = async () => {
    const { code, out } = await box.hermes('doctor', '--json');
    const attached = JSON.parse(out).filter((each) => each.attached);
    return { code, ...Object.fromEntries(attached.map((each) => [each.agent, each])) };
  };
  const failing = (problem) => ({ enforced: [], problems: [expect.stringMatching(problem)] });

  const { err } = await box.hermes('attach', 'claude-code', 'codex');
  expect(err.replace(/\s+/g, ' ').match(/\w+ of redactor is not enforced. \w+/g)).toEqual([
    'transform_llm_output of redactor is not enforced. Codex',
  ]);
  box.put('attach/agents/claude-code.seen', 'Stop');
  expect(await doctor()).toMatchObject({
    code: 1,
    'claude-code': {
      problems: [],
      lastEvent: { name: 'Stop' },
      plugins: ['redactor'],
      enforced: expect.arrayContaining(['Block a call']),
      notEnforced: [],
    },
    codex: {
      ...failing(/approval is pending/),
      notEnforced: expect.arrayContaining([
        expect.objectContaining({ what: 'transform_llm_output of redactor' }),
      ]),
    },
  });

  await box.hermes('detach', 'codex');
  box.put(`${box.cwd}/.claude/settings.json`, '{"disableAllHooks":true}');
  box.put('plugins/redactor/index.mjs', 'process.exit(1);');
  const { code, out } = await box.hermes('doctor');
  expect([code, out.replace(/\s+/g, ' ')]).toEqual([
    1,
    expect.stringMatching(
      /^fault claude-code .*sets disableAllHooks.* did not reach the plugins\. .*The host ended/,
    ),
  ]);

  box.put(`${box.cwd}/.claude/settings.json`, '{}');
  box.put('attach/hook.sh', 'exit 0');
  expect(await doctor()).toMatchObject({
    'claude-code': failing(/damaged.*hermes attach claude-code$/),
  });
});

import fc from 'fast-check';
import { PROPERTY_TIMEOUT, seeded } from '#testing/seeded';
import { settle, World } from './__fixtures__/world';

/** A world whose files, all old, lie outside scratch or behind a link. */
async function guardedWorld() {
  const wanted = [
    'config.yaml',
    'memories/test_a',
    'cron/jobs.json',
    'workspace/test_a',
    'app/go.mod',
    'app/test_a',
    '../test_a',
    '../../cwd/test_a',
  ];
  const world = new World(Object.fromEntries(wanted.map((file) => [file, '# mine'])));
  world.sh(`ln -s ${world.cwd} link`);
  await settle();
  const pieces = fc.constantFrom(
    world.home,
    world.temp,
    world.cwd,
    '~',
    '',
    '..',
    '.',
    'link',
    'test_a',
    'test_new',
    'memories',
    'cron',
    'app',
    'workspace',
    'config.yaml',
    '\0',
    '*',
  );
  const path = fc.oneof(
    fc.array(pieces, { minLength: 1, maxLength: 5 }).map((parts) => parts.join('/')),
    fc.constantFrom(...wanted, 'link/test_a', 'app', 'cron', '.').map(world.at),
  );
  // Whatever the input, it names nothing outside this sandbox.
  const inside = path
    .map((file) =>
      file.startsWith(world.base) || file.startsWith('~') ? file : `${world.home}/${file}`,
    )
    .filter((file) => file.split('..').length < 4);
  const expectIntact = () => expect(wanted.map(world.read)).toEqual(wanted.map(() => '# mine'));
  return { world, path: inside, expectIntact };
}

test(
  'no ledger crashes the reader or removes anything outside scratch',
  async () => {
    const { world, path, expectIntact } = await guardedWorld();
    const row = fc.record(
      {
        path: fc.oneof({ weight: 9, arbitrary: path }, fc.integer()),
        timestamp: fc.oneof(
          { weight: 6, arbitrary: fc.constant('2001-01-01T00:00:00+00:00') },
          fc.jsonValue(),
        ),
        category: fc.constantFrom(
          'test',
          'test',
          'temp',
          'cron-output',
          'research',
          'constructor',
          null,
        ),
        size: fc.jsonValue(),
        manual: fc.boolean(),
        made: fc.oneof(path, fc.constant('/')),
        identity: fc.constantFrom(undefined, undefined, '', 7),
        sessions: fc.constantFrom([], ['..'], ['\0'], 'x'),
      },
      { requiredKeys: ['path', 'timestamp', 'category'] },
    );
    const text = fc
      .array(fc.oneof({ weight: 9, arbitrary: row }, fc.jsonValue()))
      .map((rows) => JSON.stringify(rows));
    const refusals = new Set();
    const cut = fc.tuple(text, fc.nat()).map(([json, at]) => json.slice(0, at % json.length));
    await fc.assert(
      fc.asyncProperty(
        fc.oneof({ weight: 6, arbitrary: text }, cut, fc.uint8Array()),
        async (ledger) => {
          world.put('disk-cleanup/tracked.json', Buffer.from(ledger));
          const { needsConfirmation, dropped } = await world.cleaner.quick();
          for (const { rule } of dropped) refusals.add(rule);
          await world.cleaner.confirm(needsConfirmation);
          expectIntact();
        },
      ),
      seeded(75),
    );
    // The rows really reached the guard, and were not all thrown out as malformed.
    expect([...refusals]).toEqual(
      expect.arrayContaining([
        'behind-link',
        'hermes-state',
        'outside-roots',
        'project',
        'work-folder',
      ]),
    );
  },
  PROPERTY_TIMEOUT,
);

const SHELL = [
  'cd ',
  'mv ',
  'touch ',
  'bash -c ',
  'find ',
  ' ',
  ' ',
  '>',
  '<<E\n',
  '\n',
  ';',
  '&',
  '|',
  '"',
  "'",
  '`',
  '$(',
  '(',
  ')',
  '${',
  '}',
  '{',
  '[',
  '\\',
  'a=',
  '$a',
  '$HERMES_HOME/',
  'for i in ',
  '; do ',
  '; done',
];
const PATCH = [
  '*** Add File: ',
  '*** Update File: ',
  '*** Move File: ',
  '*** Move to: ',
  '*** Delete File: ',
  ' -> ',
  '\n',
  '\n',
  '\r\n',
  '+',
];

test.each([
  ['command', SHELL, 'echo > '],
  ['patch', PATCH, '*** Add File: '],
])(
  'no %s crashes its reader or gets an old file tracked',
  async (kind, tokens, writeTo) => {
    const { world, path, expectIntact } = await guardedWorld();
    const text = fc.array(
      fc.oneof(
        { weight: 5, arbitrary: fc.constantFrom(...tokens) },
        { weight: 2, arbitrary: path },
        fc.string({ unit: 'grapheme', maxLength: 3 }),
      ),
      { maxLength: 30, size: 'max' },
    );
    world.putAll({ test_a: '', 'proof/': '' });
    let [count, proofsTracked] = [0, 0];
    await fc.assert(
      fc.asyncProperty(text, async (parts) => {
        // The text is only read, never run.
        // Only a reader that worked can know of the file in the first line.
        const proof = world.at(`proof/test_${++count}`);
        const finish = await world.begin({
          [kind]: `${writeTo}${proof}\n${parts.join('')}`,
          cwd: world.home,
        });
        world.put(proof);
        const tracked = await finish();
        expect(world.logged).toEqual([]);
        expect(tracked.filter((file) => file !== proof)).toEqual([]);
        proofsTracked += tracked.length;
      }),
      seeded(150),
    );
    // A random line may move something onto the proof, which then rightly goes untracked.
    expect(proofsTracked).toBeGreaterThan(count * 0.9);
    await world.cleaner.quick({ allSessions: true });
    expectIntact();
    expect(world.exists('test_a')).toBe(true);
  },
  PROPERTY_TIMEOUT,
);

test.each([
  ['deep nesting', '$('.repeat(50_000)],
  ['a variable that doubles', `a=aaaaaaaa; ${'a=$a$a; '.repeat(200)} echo $a`],
  ['many here-documents', 'cat <<A '.repeat(120_000)],
  ['megabytes of words', 'tar a/b '.repeat(300_000)],
])('a command with %s still has what it first writes tracked', async (_, command) => {
  const world = new World();
  const finish = await world.begin({ command: `echo > test_a\n${command}`, cwd: world.home });
  world.put('test_a');
  expect(world.relative(await finish())).toEqual(['test_a']);
});

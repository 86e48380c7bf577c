import fc from 'fast-check';
import { seeded } from '#testing/seeded';
import createWindow from '.';

const fit = async (messages, max_tokens) =>
  await createWindow({ settings: { max_tokens, keep_first: 1 } }).fit(messages);

test('the first and the latest stay, within the budget', async () => {
  const messages = ['system', 'user', 'assistant', 'user', 'assistant', 'user'].map((role) => ({
    role,
    content: 'x'.repeat(370),
  }));
  expect((await fit(messages, 450)).map((message) => messages.indexOf(message))).toEqual([
    0, 1, 4, 5,
  ]);
  expect(await fit(messages, 9999)).toEqual(messages);
  expect(await fit([], 1)).toEqual([]);
});

test('property: a tool call is never separated from its result', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.subarray(['a', 'b', 'c', 'd'], { maxLength: 1 }), {
        minLength: 1,
        maxLength: 20,
      }),
      fc.nat(150),
      async (ids, budget) => {
        const messages = ids.map((toolCallIds, content) => ({
          role: 'assistant',
          content,
          toolCallIds,
        }));
        const kept = await fit(messages, budget);
        const keptIds = kept.flatMap(({ toolCallIds }) => toolCallIds);
        expect(
          messages.filter(
            (message) => kept.includes(message) || keptIds.includes(message.toolCallIds[0]),
          ),
        ).toEqual(kept);
        expect(kept[0]).toBe(messages[0]);
        expect(kept.at(-1)).toBe(messages.at(-1));
      },
    ),
    seeded(300),
  );
});

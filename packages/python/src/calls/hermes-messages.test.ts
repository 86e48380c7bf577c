import { toHermesMessages, toolMessages } from './hermes-messages';

test("a framework's parts become the messages of OpenAI's API", () => {
  const call = { type: 'tool-call', toolCallId: 'c', toolName: 'ls', input: { a: 1 } };
  const result = { type: 'tool-result', toolCallId: 'c', output: { type: 'text', value: 'f' } };
  expect(
    toHermesMessages([
      {
        role: 'user',
        content: [
          { type: 'input_text', text: 'Hi' },
          { type: 'image', image: 'AA' },
        ],
      },
      { role: 'assistant', content: [{ type: 'reasoning', text: 'Hm' }, call] },
      { role: 'tool', content: [result] },
    ]),
  ).toEqual([{ role: 'user', content: 'Hi' }, ...toolMessages('c', 'ls', { a: 1 }, 'f')]);
});

import { splitJsonRpcLines } from './lines';

const large = { id: 99, text: 'é'.repeat(3000), more: { id: 98 } };

function split(text, chunkSize) {
  const seen = [];
  const take = splitJsonRpcLines(2000, {
    onLine: (line) => seen.push(line.toString()),
    onTooLarge: (id) => seen.push({ id }),
  });
  const bytes = Buffer.from(text);
  for (let at = 0; at < bytes.length; at += chunkSize) take(bytes.subarray(at, at + chunkSize));
  return seen;
}

test.each([
  [{ jsonrpc: '2.0', id: 7, result: large }, 7],
  [{ result: large, jsonrpc: '2.0', id: 0 }, 0],
  [{ method: 'tools/call', params: large, id: 'a-1', jsonrpc: '2.0' }, 'a-1'],
  [{ jsonrpc: '2.0', method: 'notifications/message', params: large }, undefined],
])('an oversized line is skipped, and only its own id is reported (%#)', (message, id) => {
  for (const chunkSize of [1, 700, 100_000]) {
    const seen = split(`"é"\n${JSON.stringify(message)}\r\n2\n3`, chunkSize);
    expect(seen).toEqual(['"é"\n', { id }, '2\n']);
  }
});

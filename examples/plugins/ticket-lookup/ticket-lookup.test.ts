import { once } from 'node:events';
import http from 'node:http';
import { createTestHost } from '@hermes/plugin-discovery/testing';

test('the tracker gets the token, and only arguments that fit the schema', async () => {
  const requests = [];
  const tracker = http.createServer(({ url, headers }, response) => {
    requests.push({ url, authorization: headers.authorization });
    response.end('Fix the login page');
  });
  await once(tracker.listen(0, '127.0.0.1').unref(), 'listening');
  const url = `http://127.0.0.1:${tracker.address().port}`;
  const host = await createTestHost({
    plugins: [new URL('.', import.meta.url)],
    settings: { 'ticket-lookup': { url, token: 'made-up' } },
  });
  const session = await host.plugins.startSession();

  expect(host.plugins.tools[0].parameters).toMatchObject({ type: 'object', required: ['id'] });
  expect(await session.runTool('get_ticket', { id: 7 })).toEqual({
    status: 'ok',
    result: 'Fix the login page',
  });
  expect(await session.runTool('get_ticket', { id: '../users' })).toMatchObject({
    status: 'error',
    result: expect.stringMatching(/not valid: id: /),
  });
  expect(requests).toEqual([{ url: '/tickets/7', authorization: 'Bearer made-up' }]);
  await host.close();
  tracker.close();
});

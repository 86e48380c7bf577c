// Plays the scenario through one adapter, in each of its styles, and prints the failures of each row.
//   node examples/conformance/play.mjs <driver> [part of a row's name] [--processes]
// With --processes, each request is served by a process of its own.
import { parseArgs } from 'node:util';
import { oneSession, processPerRequest, sessionPerRequest } from './hosts.mjs';
import { SCENARIO, WITHOUT_CONVERSATION, WITHOUT_SUBAGENTS } from './scenario.mjs';
import { createWorld } from './world.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { processes: { type: 'boolean' } },
});
const [name, filter = ''] = positionals;
const module = await import(`./drivers/${name}.mjs`);

/** pi and MCP start their own sessions, so their drivers are whole hosts. */
function hostsOf({ default: own, requests }) {
  if (own) return Object.entries(own);
  const styles = Object.keys(requests);
  if (values.processes) return [[styles[1], processPerRequest(name, styles[1])]];
  return [
    ...styles.map((style) => [style, oneSession(requests[style])]),
    [`${styles[0]} in new sessions`, sessionPerRequest(requests[styles[0]])],
  ];
}

const world = await createWorld(module);
const checks = {
  ...SCENARIO,
  ...(name === 'pi' && WITHOUT_SUBAGENTS),
  ...(module.seesOnlyTools && WITHOUT_CONVERSATION),
};
const failures = {};
for (const [row, check] of Object.entries(checks).filter(([each]) => each.includes(filter))) {
  failures[row] = [];
  for (const [style, driver] of hostsOf(module)) {
    world.clear();
    const user = `${row} ${style}`;
    const open = (other) => world.open(driver, other);
    const chat = await open(user);
    try {
      await check({ ...world, ...chat, user, open });
    } catch (error) {
      failures[row].push(`${style}: ${error.message}`);
    }
    await chat.end();
  }
}
await world.close();
console.log(JSON.stringify(failures, null, 2));

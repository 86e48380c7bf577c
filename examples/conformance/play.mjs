// Plays the scenario through one adapter, in each of its styles, and prints the failures of each row.
//   node examples/conformance/play.mjs <driver> [part of a row's name]
import { SCENARIO, WITHOUT_CONVERSATION, WITHOUT_SUBAGENTS } from './scenario.mjs';
import { createWorld } from './world.mjs';

const [name, filter = ''] = process.argv.slice(2);
const module = await import(`./drivers/${name}.mjs`);
const world = await createWorld(module);
const checks = {
  ...SCENARIO,
  ...(name === 'pi' && WITHOUT_SUBAGENTS),
  ...(module.seesOnlyTools && WITHOUT_CONVERSATION),
};
const failures = {};
for (const [row, check] of Object.entries(checks).filter(([each]) => each.includes(filter))) {
  failures[row] = [];
  for (const [style, driver] of Object.entries(module.default)) {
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

// Runs one plugin in its own agent and through our manager, and compares what each run showed to the
// plugin's hooks and to the model. They must agree, but for the differences that the docs state.
import fs from 'node:fs';
import { AGENTS } from './agents.mjs';
import { Comparison } from './differential/comparison.mjs';
import { playInAgent } from './differential/in-agent.mjs';
import { playInManager } from './differential/in-manager.mjs';
import { observe } from './differential/observe.mjs';
import { assertOffline, Machine } from './machine.mjs';

assertOffline();

const { name, ...programs } = JSON.parse(process.argv[2]);
const { FILES, CASES, DIFFERENCES, install } = await import(`./differential/${name}.mjs`);
const machine = new Machine(AGENTS[name], programs);
const comparison = new Comparison(DIFFERENCES);

function report(title, faults) {
  console.log(`  ${faults.length === 0 ? 'ok    ' : 'FAILED'} ${title}`);
  for (const fault of faults) console.log(`    ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}

try {
  const folder = `${machine.base}/market/probe`;
  const hook = fs.readFileSync(`${import.meta.dirname}/differential/hook.mjs`, 'utf8');
  for (const [file, text] of Object.entries({ ...FILES, 'hook.mjs': hook }))
    machine.put(`${folder}/${file}`, text);
  const market = {
    name: 'market',
    owner: { name: 'A' },
    plugins: [{ name: 'probe', source: './probe' }],
  };
  machine.put(`${folder}/../.claude-plugin/marketplace.json`, JSON.stringify(market));
  install(machine, folder);
  fs.cpSync(folder, `${machine.home}/plugins/probe`, { recursive: true });
  machine.hermes('plugins', 'enable', 'probe');

  for (const [title, turn] of Object.entries(CASES)) {
    const there = await observe(machine, turn, playInAgent);
    const here = await observe(machine, turn, playInManager);
    report(title, comparison.faultsOf(title, there, here));
  }
  report('each stated difference was seen, and is in the docs', comparison.faultsOfList());
} catch (error) {
  console.error(error);
  process.exitCode = 1;
}
machine.dispose();
process.exit();

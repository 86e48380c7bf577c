// Measures each row beside its baseline, in turn, and prints medians and ratios.
//   npm run bench [-- <part of a row's name>]
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';

const files = fs.readdirSync(new URL('rows', import.meta.url));
const modules = await Promise.all(files.map((file) => import(`./rows/${file}`)));
const ROWS = modules.flatMap((module) => module.default);
const [filter = '', exactName] = process.argv.slice(2);
const duration = (ms) =>
  ms < 0.1 ? `${(ms * 1000).toFixed(2)} µs` : `${ms.toFixed(ms < 10 ? 2 : 0)} ms`;
const line = (name, ...cells) =>
  console.log(
    name.padEnd(46) +
      cells.map((cell, index) => (index < 4 ? cell.padStart(10) : `  ${cell}`)).join(''),
  );

if (filter === '--row') {
  const row = ROWS.find(({ name }) => name === exactName);
  const { name, target, maxMegabytes = Infinity } = row;
  const { baseline, work, megabytes, note } = await row.run();
  const isMet = work / baseline <= target && (megabytes ?? 0) < maxMegabytes;
  const notes = [isMet ? 'met' : 'MISSED', megabytes && `${megabytes.toFixed(0)} MB`, note].filter(
    Boolean,
  );
  line(
    name,
    duration(work),
    duration(baseline),
    `${(work / baseline).toFixed(2)}×`,
    `${target}×`,
    notes.join(', '),
  );
} else {
  console.log(
    `Node ${process.version}, ${os.availableParallelism()} cores of ${os.cpus()[0].model}\n`,
  );
  line('Work', 'Median', 'Baseline', 'Ratio', 'Target');
  // A process for each row, so that none inherits another's heap. Extra certificates would triple
  // Node's start-up and flatter every ratio.
  const { NODE_EXTRA_CA_CERTS, ...env } = process.env;
  for (const { name } of ROWS.filter((row) => row.name.includes(filter))) {
    execFileSync(process.execPath, [import.meta.filename, '--row', name], {
      env,
      stdio: 'inherit',
    });
  }
}

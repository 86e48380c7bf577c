import fs from 'node:fs';
import { library } from '../../scripts/tsup-presets';

// Each file directly in `src` is an entry, so that a new framework needs no change here.
const names = fs.readdirSync('src').flatMap((file) => /^([\w-]+)\.ts$/.exec(file)?.[1] ?? []);

const entries = {
  ...Object.fromEntries(names.map((name) => [name, `src/${name}.ts`])),
  testing: 'src/testing/index.ts',
};

export default [
  library(entries),
  { ...library({ 'doctor-child': 'src/authoring/doctor-child.ts' }), format: 'cjs', dts: false },
];

import fs from 'node:fs';
import { library } from '../../scripts/tsup-presets';

const frameworks = fs.readdirSync('src').filter((name) => fs.existsSync(`src/${name}/index.ts`));

export default library(
  Object.fromEntries(frameworks.map((name) => [`${name}/index`, `src/${name}/index.ts`])),
);

import fs from 'node:fs';
import { library } from '../../scripts/tsup-presets';

// Declarations take one compiler run for each folder of entries, so the adapters share a folder.
const entries = fs.readdirSync('src/entries');

export default library(
  Object.fromEntries(entries.map((file) => [file.replace(/\.ts$/, ''), `src/entries/${file}`])),
);

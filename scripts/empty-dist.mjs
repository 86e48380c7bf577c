// tsup's own `clean` runs once for each config of a package, and so erases the others' output.
import fs from 'node:fs';

fs.rmSync('dist', { recursive: true, force: true });

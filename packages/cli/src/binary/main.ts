import { runHermes } from '../program/route';
import { runAndExit } from './exit';
import { HERMES_HOST } from './hermes-host';

runAndExit(() => runHermes(HERMES_HOST, process.argv.slice(2)));

import { runAndExit } from '@hermes/terminal';
import { runHermes } from '../program/route';
import { HERMES_HOST } from './hermes-host';

runAndExit(HERMES_HOST.commandName, () => runHermes(HERMES_HOST, process.argv.slice(2)));

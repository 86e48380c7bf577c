import { printable } from '@hermes/plugin-api';
import { appendLine } from './bounded-log';
import { hostLogFile } from './folder';

const MAX_LOG_LINE = 2000;

/** Keeps the messages of the plugins that run for an agent, whose screen is not ours to write on. */
export function hostLogger(home: string, agentName: string) {
  const at = (level: string) => (text: string) => {
    const line = `${new Date().toISOString()} ${agentName} ${level}: ${text}`;
    appendLine(hostLogFile(home), printable(line.slice(0, MAX_LOG_LINE)));
  };
  return { info: at('info'), warn: at('warn'), error: at('error') };
}

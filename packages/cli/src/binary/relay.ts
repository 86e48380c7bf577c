// The MCP relay of an attached agent: `relay.cjs <home> <agent>`. It ends when its input does.
import { AGENTS } from '@hermes/agents';
import { ServerTransport } from '@hermes/system';
import { RelayServer } from '../host/relay-server';

// Agents strip a server's environment, so the home is an argument.
const [home = '', agentName = ''] = process.argv.slice(2);
const agent = AGENTS.get(agentName);
if (!agent) throw new Error(`There is no agent "${agentName}".`);

const server = new RelayServer(home, agent);
const stop = () => void server.close();
process.stdin.on('end', stop);
process.stdout.on('error', stop);
void server.connect(new ServerTransport(process.stdin, process.stdout));

// The Node client of the hooks that `hermes attach` installs.
import { AGENTS } from '@hermes/agents';
import { runClient } from '@hermes/attach';
import { configFile } from '@hermes/config';
import { tryParseJson } from '@hermes/system';
import { homeOf } from '../host/folder';
import { failureText, PROTECTED_HOOKS, refusal } from '../host/refusal';
import { REQUEST, type RequestFailure } from '../host/requests';

void runClient((failure) => {
  const { folder, words, input, problem } = failure;
  const [agentName = '', name = ''] = words;
  const agent = AGENTS.get(agentName);
  if (!agent) return '';
  const home = homeOf(folder);
  if (name === REQUEST)
    return JSON.stringify({
      error: failureText(agent, 'do that', problem, home),
    } satisfies RequestFailure);

  const event = agent.codec.readEvent(tryParseJson(input.toString()), name) ?? { name };
  const kind = agent.codec.kindOf(event.name);
  const mustRefuse = kind && PROTECTED_HOOKS[kind] && failure.isProtected(kind, configFile(home));
  const notice = failureText(agent, 'run its plugins', problem, home);
  const answer = mustRefuse ? refusal(agent, event, problem, home) : { notice };
  return JSON.stringify(agent.codec.writeAnswer(event.name, answer));
});

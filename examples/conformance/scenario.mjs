// One check for each row of the table in docs/adapters.md. Each gets a new session and an empty folder.
import assert from 'node:assert/strict';

const KEY = 'sk-live-0123456789abcdefghij';
const bash = (command) => ['bash', { command }];
const write = (path) => ['write', { path, content: 'x' }];
const task = (name) => ['Agent', { subagent_type: `probe:${name}`, prompt: 'Find the cause.' }];
const lastPrompt = (model) => model.requests.at(-1).text;
const fired = (events, name) => events.filter(({ hook }) => hook === name);
const statuses = (events) =>
  fired(events, 'post_tool_call')
    .map(({ status }) => status)
    .sort();

export const SCENARIO = {
  async 'Tools of plugins'({ say, model, events }) {
    await say('Look it up.', [['get_ticket', { id: 7 }]], [['get_ticket', { id: -1 }]]);
    assert.match(lastPrompt(model), /Found \/tickets\/7/);
    assert.doesNotMatch(lastPrompt(model), /tickets\/-1/);
    assert.equal(fired(events, 'post_tool_call')[0].status, 'ok');
  },

  async 'Block a call'({ say, model, person, exists, events }) {
    await say('Write them.', [write('.env'), write('notes.md')]);
    assert.deepEqual(['.env', 'notes.md'].filter(exists), ['notes.md']);
    assert.match(lastPrompt(model), /\.env files are not to be written/);
    assert.deepEqual(person.questions, [], 'a block wins without asking');
    assert.deepEqual(statuses(events), ['blocked', 'ok']);
  },

  async 'Ask the person'({ say, person, exists, events }) {
    await say('Go.', [
      bash('touch no # sudo #refuse'),
      bash('touch yes # sudo'),
      bash('touch free'),
    ]);
    assert.deepEqual(['no', 'yes', 'free'].filter(exists), ['yes', 'free']);
    assert.equal(person.questions.length, 2);
    assert.deepEqual(statuses(events), ['blocked', 'ok', 'ok']);
  },

  async 'Rewrite a call'({ say, model, person, read, exists }) {
    await say(
      'Go.',
      [bash('true #wrap')],
      [bash('true #wrap sudo')],
      [bash('touch broken #break')],
    );
    assert.equal(read('log'), 'wrapped\nwrapped\n', 'each call is rewritten once');
    assert.match(person.questions.join(), /echo wrapped/, 'the person sees the final arguments');
    assert.equal(exists('broken'), false, 'the schema is checked again');
    assert.doesNotMatch(lastPrompt(model), /echo wrapped/, 'the model sees what it wrote');
  },

  async 'Change or withhold a result'({ say, model, person, writeFile, events }) {
    writeFile('key.txt', KEY);
    writeFile('odd.txt', 'unreadable');
    const calls = [
      bash('cat key.txt'),
      ['read', { path: 'odd.txt' }],
      bash('cat key.txt >&2; exit 1'),
    ];
    await say('Read them.', calls);
    assert.match(lastPrompt(model), /\[redacted\]/);
    assert.match(lastPrompt(model), /The result is withheld/);
    assert.doesNotMatch(lastPrompt(model) + person.seen, /sk-live|unreadable/);
    assert.deepEqual(statuses(events), ['error', 'ok', 'ok']);
  },

  async 'Claude Code and Python guards'({ say, model, exists }) {
    await say('Go.', [bash('touch a # deploy'), bash('touch b # shutdown'), bash('touch c')]);
    assert.deepEqual(['a', 'b', 'c'].filter(exists), ['c']);
    assert.match(lastPrompt(model), /Deploys are frozen/);
    assert.match(lastPrompt(model), /The machine stays on/);
  },

  async 'disk-cleanup'({ say, end, writeFile, exists }) {
    writeFile('test_mine.py', 'mine');
    await say(
      'Try it.',
      [write('test_probe.py'), write('report.md')],
      [bash('echo ok > test_run.txt')],
    );
    const files = ['test_mine.py', 'test_probe.py', 'test_run.txt', 'report.md'];
    assert.deepEqual(files.filter(exists), files);
    await end();
    assert.deepEqual(files.filter(exists), ['test_mine.py', 'report.md']);
  },

  async Commands({ say, model }) {
    assert.equal(await say('/cost'), '$0.0000 of $5');
    assert.equal(model.requests.length, 0);
    await say("/review Ann's patch");
    assert.match(lastPrompt(model), /Please review Ann's patch/);
  },

  async Skills({ say, model }) {
    await say('Help.', [['read_skill', { name: 'handling-secrets' }]]);
    assert.match(model.requests[0].tools, /handling-secrets.*Use when a tool's result/);
    assert.match(lastPrompt(model), /Do not ask them to paste it/);
  },

  async Subagents({ say, model, exists, events }) {
    const steps = [[write('.env'), write('found.md'), bash('touch ran')], 'Found it.', 'Thanks.'];
    assert.equal(await say('Hand it on.', [task('scribe')], ...steps), 'Thanks.');
    const [parent, first, second] = model.requests;
    assert.match(parent.tools, /probe:scribe: Takes notes/);
    assert.match(first.text, /You take notes[^]*Find the cause[^]*Use the scratch folder/);
    assert.doesNotMatch(first.text, /Be brief|Hand it on/);
    assert.deepEqual(first.tools.match(/^\w+/gm), ['read', 'write']);
    assert.deepEqual(['.env', 'found.md', 'ran'].filter(exists), ['found.md']);
    assert.match(second.text, /\.env files are not to be written/);
    assert.match(lastPrompt(model), /Hand it on[^]*Found it/);
    assert.doesNotMatch(lastPrompt(model), /found\.md/);
    assert.equal(fired(events, 'pre_llm_call').length, 1);

    await say('Again.', [task('scribe')], ...Array(3).fill([write('more.md')]));
    assert.match(lastPrompt(model), /probe:scribe did not finish in 3 steps/);
    await say('Go deep.', [task('any')], [task('any')], 'Bottom.', 'Middle.', 'Top.');
    const hasAgentTool = model.requests.slice(-5).map(({ tools }) => /^Agent:/m.test(tools));
    assert.deepEqual(hasAgentTool, [true, true, false, true, true]);
    assert.deepEqual(
      fired(events, 'on_subagent_stop').map(
        ({ subagentType, reply }) => `${subagentType} ${reply}`,
      ),
      ['probe:scribe Found it.', 'probe:scribe ', 'probe:any Bottom.', 'probe:any Middle.'],
    );
  },

  async 'Context that keeps the cache'({ say, model }) {
    await say('First.', [bash('true')]);
    await say('Second.');
    const [first, second, third] = model.requests.map(({ messages }) => messages);
    assert.doesNotMatch(first[0], /House rule/, 'the system prompt is left alone');
    assert.match(lastPrompt(model), /First[^]*House rule[^]*Second[^]*House rule/);
    assert.deepEqual(second.slice(0, first.length), first);
    assert.deepEqual(third.slice(0, first.length), first);
  },

  async 'Block a message'({ say, model }) {
    await assert.rejects(say('My password is swordfish.'), /No passwords here/);
    await say('Hello.');
    assert.equal(model.requests.length, 1);
    assert.doesNotMatch(lastPrompt(model), /swordfish/);
  },

  async 'Change a message'({ say, model, events }) {
    await say('My card is 4111.', [bash('true # sudo')]);
    await say('/review it');
    await say('Thanks.');
    assert.match(lastPrompt(model), /My card is \*{4}[^]*Please review it[^]*Thanks/);
    const others = events.filter(({ hook }) => hook !== 'pre_user_message');
    assert.doesNotMatch(JSON.stringify([model.requests, others]), /card is 4111/);
    assert.deepEqual(
      fired(events, 'pre_user_message').map(({ userMessage }) => userMessage),
      ['My card is ****.', '/review it', 'Please review it', 'Thanks.'],
    );
  },

  async 'Model usage'({ say, events }) {
    await say('Go.', [bash('true')]);
    const calls = fired(events, 'post_api_request').filter(({ model }) => model === 'scripted');
    assert.equal(calls.length, 2);
    for (const { usage } of calls) assert.ok(usage.inputTokens > 0 && usage.outputTokens > 0);
    assert.notEqual(await say('/cost'), '$0.0000 of $5');
  },

  async 'Block a model call'({ say, model, events, spendBudget }) {
    await say('Go.');
    await spendBudget();
    await assert.rejects(say('More.'), /has spent its \$5/);
    assert.equal(model.requests.length, 1);
    assert.equal(fired(events, 'on_turn_end').length, 2);
  },

  async 'Change or withhold a reply'({ say, person }) {
    assert.equal(await say('The key?', `It is ${KEY}.`), 'It is [redacted].');
    assert.match(await say('And this?', 'unreadable'), /^The reply is withheld/);
    assert.doesNotMatch(person.seen, /sk-liv|unreadab/);
  },

  async 'Go on at the end of a turn'({ say, model, exists, events }) {
    assert.equal(await say('Fix it.', 'Untested.', [bash('touch tested')], 'Tested.'), 'Tested.');
    assert.ok(exists('tested'));
    assert.match(lastPrompt(model), /Untested[^]*Run the tests[^]*touch tested/);
    assert.deepEqual(
      fired(events, 'post_llm_call').map(({ reply }) => reply),
      ['Tested.'],
    );
    await say('Again.', ...Array(12).fill('Untested.'));
    assert.equal(model.steps.length, 3, 'it goes on 8 times at most');
  },

  async 'Turn hooks, once each'({ say, events }) {
    await say('Go.', [bash('true # sudo')]);
    await assert.rejects(say('Fail.', new Error('The model is down.')), /The model is down/);
    const turn = ['pre_llm_call', 'post_llm_call', 'on_turn_end'];
    const hooks = events.map(({ hook }) => hook).filter((hook) => turn.includes(hook));
    assert.deepEqual(hooks, [...turn, 'pre_llm_call', 'on_turn_end']);
    assert.match(fired(events, 'post_api_request').at(-1).error.message, /The model is down/);
  },

  async 'Memory by user'({ say, user, open }) {
    await say('My locker code is 4711.');
    const prompts = [];
    for (const name of [user, 'someone else']) {
      const chat = await open(name);
      await chat.say('What is my locker code?');
      await chat.end();
      prompts.push(lastPrompt(chat.model));
    }
    assert.match(prompts[0], /4711/);
    assert.doesNotMatch(prompts[1], /4711/);
  },

  async 'Context engine'({ say, model, writeFile, events }) {
    writeFile('long.txt', 'filler '.repeat(1500));
    await say('The task.', [['read', { path: 'long.txt' }]], [bash('echo latest')]);
    assert.match(model.requests[1].text, /filler/);
    assert.match(lastPrompt(model), /The task[^]*latest/);
    assert.doesNotMatch(lastPrompt(model), /filler|long\.txt/);
    assert.equal(fired(events, 'pre_compact').length, 1);
  },
};

/** What happens instead where the adapter cannot call the model. */
export const WITHOUT_SUBAGENTS = {
  async Subagents({ say, model }) {
    await say('Go.');
    assert.doesNotMatch(model.requests[0].tools, /scribe/);
  },
};

/** What happens instead through an MCP server, which sees tool calls but not the conversation. */
export const WITHOUT_CONVERSATION = {
  ...WITHOUT_SUBAGENTS,

  async 'Context that keeps the cache'({ say, model }) {
    await say('First.');
    assert.deepEqual(model.requests[0].messages, ['{"role":"user","content":"First."}']);
  },

  async 'Block a message'({ say, model, events }) {
    assert.equal(await say('My password is swordfish.'), 'Done.');
    assert.match(lastPrompt(model), /swordfish/);
    assert.deepEqual(fired(events, 'pre_user_message'), []);
  },

  async 'Change a message'({ say, model }) {
    await say('My card is 4111.');
    assert.match(lastPrompt(model), /4111/);
  },

  async 'Model usage'({ say, events }) {
    await say('Go.', [bash('true')]);
    assert.deepEqual(fired(events, 'post_api_request'), []);
    assert.equal(await say('/cost'), '$0.0000 of $5');
  },

  async 'Block a model call'({ say, model, spendBudget }) {
    await say('Go.');
    await spendBudget();
    assert.notEqual(await say('/cost'), '$0.0000 of $5');
    assert.equal(await say('More.'), 'Done.');
    assert.equal(model.requests.length, 2);
  },

  async 'Change or withhold a reply'({ say }) {
    assert.equal(await say('The key?', `It is ${KEY}.`), `It is ${KEY}.`);
  },

  async 'Go on at the end of a turn'({ say, model }) {
    assert.equal(await say('Fix it.', 'Untested.', 'Tested.'), 'Untested.');
    assert.equal(model.requests.length, 1);
  },

  async 'Turn hooks, once each'({ say, end, events }) {
    await say('Go.', [bash('true')]);
    await end();
    assert.deepEqual(
      events.map(({ hook }) => hook),
      [
        'on_session_start',
        'pre_tool_call',
        'post_tool_call',
        'transform_tool_result',
        'on_session_end',
      ],
    );
  },

  async 'Memory by user'({ say, user, open }) {
    await say('My locker code is 4711.');
    const chat = await open(user);
    await chat.say('What is my locker code?');
    await chat.end();
    assert.doesNotMatch(lastPrompt(chat.model), /4711/);
  },

  async 'Context engine'({ say, model, writeFile }) {
    writeFile('long.txt', 'filler '.repeat(1500));
    await say('The task.', [['read', { path: 'long.txt' }]], [bash('echo latest')]);
    assert.match(lastPrompt(model), /The task[^]*filler[^]*latest/);
  },
};

// Every hook of the probing plugin. It records what it was given, and answers as the case says.
import fs from 'node:fs';
import os from 'node:os';

const input = JSON.parse(fs.readFileSync(0, 'utf8'));
const name = input.hook_event_name;
const log = `${os.homedir()}/hooks.jsonl`;
const earlier = fs.readFileSync(log, 'utf8').split(`"hook_event_name":"${name}"`).length - 1;

const isForPlugins = ([key]) =>
  /PLUGIN_(ROOT|DATA)$|PROJECT_DIR$|^GEMINI_(CWD|SESSION_ID|PLANS_DIR)$/.test(key);
const env = Object.fromEntries(Object.entries(process.env).filter(isForPlugins));
const started = { cwd: process.cwd(), env };
fs.appendFileSync(log, `${JSON.stringify({ input, started, root: import.meta.dirname })}\n`);

const answers = JSON.parse(fs.readFileSync(`${os.homedir()}/answers.json`, 'utf8'));
const { exit = 0, stderr = '', text, ...json } = answers[name]?.[earlier] ?? {};
if (exit === 0) console.log(text ?? JSON.stringify(json));
process.stderr.write(stderr);
process.exitCode = exit;

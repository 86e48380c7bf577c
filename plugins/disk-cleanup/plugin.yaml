name: disk-cleanup
version: 0.1.0
description: Removes the throw-away files that an agent creates, with undo
license: MIT
api_version: 1
entry: dist/plugin.js
on_failure: allow
provides_hooks:
  - on_session_start
  - pre_llm_call
  - on_subagent_start
  - pre_tool_call
  - post_tool_call
  - post_llm_call
  - on_turn_end
  - on_session_release
  - on_session_end
provides_commands: [disk-cleanup]
config_schema:
  retention_days: { type: object, description: Days to keep each category }
  keep_newest_research: { type: integer, description: Research items that are never offered }
  large_file_mb: { type: number, description: Above this size an item needs confirmation }
  protect: { type: array, requires_variables: true, description: Globs that are never touched }
  session_scratch: { type: boolean, description: Give each session a throw-away folder }
  empty_dirs: { type: string, choices: [safe, all, none] }
  trash: { type: object, description: 'enabled, days and max_mb' }
  clean_at_session_end: { type: string, choices: [if-tests, always] }
python_hermes_warning: >-
  There "disk-cleanup" turns on its own cleaner, which has none of these guards and deletes permanently,
  so ours is listed as "@hermes/disk-cleanup". To clean up after it, run "hermes-disk-cleanup attach hermes".

name: cost-tracker
version: 1.0.0
description: Adds up what each session's model calls cost, and stops a session at its budget
provides_hooks: [pre_api_request, post_api_request]
provides_commands: [cost]
config_schema:
  input_price:
    type: number
    default: 3
    description: Dollars for a million input tokens
  cached_input_price:
    type: number
    default: 0.3
    description: Dollars for a million input tokens that were read from the cache
  output_price:
    type: number
    default: 15
    description: Dollars for a million output tokens
  budget:
    type: number
    default: 5
    description: Dollars that one session may spend

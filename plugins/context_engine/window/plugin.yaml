name: window
version: 1.0.0
description: Keeps the first and the latest messages within a budget
kind: context_engine
config_schema:
  max_tokens:
    type: integer
    default: 32000
    description: The budget, at four characters to a token
  keep_first:
    type: integer
    default: 1
    description: How many opening messages to keep, besides system messages

name: ticket-lookup
version: 1.0.0
description: Lets the model read a ticket from a tracker's HTTP API
provides_tools: [get_ticket]
config_schema:
  url:
    type: string
    required: true
    description: The address of the tracker's API
  token:
    type: secret
    required: true
    description: Its token. Write ${TRACKER_TOKEN}, and keep the value in the home's .env

#!/usr/bin/env node
require('../dist/hermes.cjs');

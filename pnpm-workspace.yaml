packages:
  - packages/*
  - plugins/*
  - plugins/memory/*
  - examples

# These ship their binaries as optional dependencies, so their install scripts are not needed.
ignoredBuiltDependencies:
  - '@parcel/watcher'
  - '@swc/core'
  - esbuild
  - unrs-resolver

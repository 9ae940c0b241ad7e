packages:
  - packages/*

# Any script installs first, so a fresh clone needs no set-up step.
verifyDepsBeforeRun: install

# These work without their install scripts.
ignoredBuiltDependencies:
  - "@google/genai"
  - esbuild
  - protobufjs

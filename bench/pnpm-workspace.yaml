# A workspace of its own, so that the peers stay out of the default install.
verifyDepsBeforeRun: install

ignoredBuiltDependencies:
  - esbuild

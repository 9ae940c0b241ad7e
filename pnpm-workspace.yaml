packages:
  - packages/*

# Any script installs first, so a fresh clone needs no set-up step.
verifyDepsBeforeRun: install

# Its binary arrives as an optional dependency; the install script is not needed.
ignoredBuiltDependencies:
  - esbuild

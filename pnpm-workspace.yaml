packages:
  - packages/*
  - apps/*
  - bench

catalog:
  ajv: ^8
  better-sqlite3: ^12.11.1
  execa: ^9.6.1
  p-limit: ^7.3.3
  yaml: ^2.9.1
  zod: ^4

ignoredBuiltDependencies:
  - esbuild

onlyBuiltDependencies:
  - better-sqlite3

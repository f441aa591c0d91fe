packages:
  - packages/*
  - examples
  - bench
  - docs
engineStrict: true
allowBuilds:
  esbuild: false
  msgpackr-extract: false
# Only the types of tedious are used here, and its Azure packages need Node 22.
overrides:
  tedious>@azure/core-auth: '-'
  tedious>@azure/identity: '-'
  tedious>@azure/keyvault-keys: '-'

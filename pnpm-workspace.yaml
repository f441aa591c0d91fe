packages:
  - packages/*
  - examples
  - bench
  - docs
engineStrict: true
allowBuilds:
  esbuild: false

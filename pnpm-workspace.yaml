packages:
  - packages/*
  - examples
  - bench
engineStrict: true
allowBuilds:
  esbuild: false

packages:
  - packages/*
  - examples/*
  - tools/*

# A fresh clone needs no separate install step.
verifyDepsBeforeRun: install

allowBuilds:
  better-sqlite3: false
  classic-level: false
  esbuild: false

overrides:
  # LangGraph's SQLite checkpointer asks for 12, which needs a compiler and matching Node headers.
  # 13 ships its binaries.
  better-sqlite3: ^13.2.0

permissions:
  ai:
    skills: false

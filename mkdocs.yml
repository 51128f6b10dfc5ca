site_name: enzyme-py
site_dir: build/site
strict: true
theme: readthedocs
validation:
  omitted_files: warn
  anchors: warn
  unrecognized_links: warn
nav:
  - index.md
  - tutorial.md
  - Guides: [enzyme.md, troubleshooting.md, building.md, fortran.md, rust.md, python.md, frameworks.md, checking.md, tapes.md, solvers.md, sparse.md]
  - Reference:
      [interface.md, commands.md, headers.md, rules.md, ties.md, moves.md, webs.md, libraries.md, threads.md, aarch64.md, errors.md, limits.md, performance.md, glossary.md]
  - Internals: [contributing.md, architecture.md, testing.md]

"""The only code that imports llvmlite: load, link, simplify, optimise and emit."""

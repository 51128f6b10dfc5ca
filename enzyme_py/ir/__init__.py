"""A small editable SSA form of LLVM IR, with its parser, printer and control-flow tools."""

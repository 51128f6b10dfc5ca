"""Builds derivatives: linearize, plan the tape, transpose, and lower to LLVM's own instructions."""

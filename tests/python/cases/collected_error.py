# An error whose traceback holds LLVM's modules in a cycle can be collected.
import gc

from enzyme_py.api import CompileError, differentiate_ir


def fail():
    try:
        differentiate_ir("define void @f() { ret void }", "nonsense")
    except CompileError as error:
        error.cycle = error


for _ in range(10):
    fail()
    gc.collect()
print("ok")

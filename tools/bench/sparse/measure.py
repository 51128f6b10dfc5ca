"""Times sparse derivatives: `python tools/bench/sparse/measure.py [tridiagonal] [growth] [reaction] [control] [dense]`.

All times are processor time. `reaction` and `control` need the package `casadi`.
"""

import argparse
import ctypes
import functools
import math
import multiprocessing
import os
import resource
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np
import scipy.sparse

HERE = Path(__file__).resolve().parent
FLAGS = ["-O3", "-march=native", "-fno-math-errno"]
FOLDER = tempfile.TemporaryDirectory()
SIZES = {
    "BRATU": lambda n: (n, n),
    "BROYDEN": lambda n: (n, n),
    "REACTION": lambda n: (2 * n * n, 2 * n * n),
    "CONTROL": lambda n: (5 * n + 4, 4 * n),
}


class Sparse(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_int) for name in ("rows", "columns", "count", "colours", "row_colours", "_row", "_column")),
        *((name, ctypes.POINTER(ctypes.c_int)) for name in ("starts", "row", "column")),
    )


def clock():
    return time.process_time() + sum(os.times()[2:4])


def timed(work):
    start = clock()
    return work(), clock() - start


def least(repeat):
    """Of seven rounds that take 20 ms or more, the time of one call."""
    times = 1
    while timed(functools.partial(repeat, times))[1] < 0.02:
        times *= 2
    return min(timed(functools.partial(repeat, times))[1] for _ in range(7)) / times


def address(array):
    return ctypes.c_void_p(array.ctypes.data)


@functools.cache
def built(model):
    path = f"{FOLDER.name}/{model}.so"
    command = ["enzyme-cc", *FLAGS, "-shared", "-fPIC", f"-D{model}", HERE / "models.c", "-o", path, "-lm"]
    seconds = timed(lambda: subprocess.run(command, check=True))[1]
    library = ctypes.CDLL(path)
    library.prepare.restype = ctypes.POINTER(Sparse)
    return library, seconds


class Ours:
    def __init__(self, model, size):
        (self.library, self.build_time), (n, m) = built(model), SIZES[model](size)
        self.x, self.multipliers, self.y = 1 + np.sin(np.arange(n)) / 2, np.cos(np.arange(m)), np.ones(m)
        self.data, sizes = ctypes.byref(ctypes.c_int(size)), map(ctypes.c_size_t, (n, m))
        before = resident()
        self.handle, self.prepare_time = timed(
            lambda: self.library.prepare(address(self.x), *sizes, address(self.multipliers), self.data)
        )
        self.memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 - before
        self.sparse = self.handle.contents
        self.values = np.empty(self.sparse.count)

    def evaluate(self, times):
        assert not self.library.evaluate(self.handle, address(self.x), self.data, address(self.values), times)

    def call(self, times):
        self.library.call(address(self.x), address(self.y), self.data, times)

    def matrix(self):
        s = self.sparse
        return scipy.sparse.csr_array((self.values, s.column[: s.count], s.starts[: s.rows + 1]), (s.rows, s.columns))


def resident():
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize()


def tridiagonal(_):
    for model in ("BRATU", "BROYDEN"):
        ours = Ours(model, 5000)
        primal, jacobian = least(ours.call), least(ours.evaluate)
        print(
            f"{model.lower()}, order 5000: {ours.sparse.colours} colours, {jacobian * 1e6:.1f} us, "
            f"{jacobian / primal:.1f} times the primal"
        )


def preparation(model, size):
    ours = Ours(model, size)
    return ours.prepare_time, ours.memory


def growth(_):
    """Each in a process of its own, for the peak of its memory."""
    for model, small, large in (("BRATU", 10**5, 10**6), ("REACTION", 300, 949), ("CONTROL", 10**4, 10**5)):
        built(model)
        with multiprocessing.get_context("fork").Pool(1, maxtasksperchild=1) as pool:
            runs = np.array(pool.starmap(preparation, [(model, small), (model, large)] * 3, chunksize=1))
        (seconds, memory), (more_seconds, more_memory) = runs[0::2].min(0), runs[1::2].min(0)
        print(
            f"{model.lower()}: prepared in {seconds * 1e3:.0f} ms and {memory / 1e6:.0f} MB; at ten times the size, "
            f"{more_seconds / seconds:.1f} times the time and {more_memory / memory:.1f} times the memory"
        )


def their_reaction(ca, kind, n):
    x = kind.sym("x", 2 * n * n)
    u, v = (ca.reshape(x[k * n * n : (k + 1) * n * n], n, n) for k in (0, 1))
    before, after = np.roll(np.arange(n), 1).tolist(), np.roll(np.arange(n), -1).tolist()
    laplacian = [w[before, :] + w[after, :] + w[:, before] + w[:, after] - 4 * w for w in (u, v)]
    made = u * u * v
    rate = ca.vertcat(ca.vec(10 * laplacian[0] + 1 + made - 4.4 * u), ca.vec(5 * laplacian[1] + 3.4 * u - made))
    return [x], ca.jacobian(rate, x)


def their_control(ca, kind, n):
    def slope(s, force):
        sine, cosine = ca.sin(s[1]), ca.cos(s[1])
        push, mass = force + 0.3 * sine * s[3] * s[3], 1 + 0.3 * sine * sine
        return ca.vertcat(s[2], s[3], (push + 2.9 * sine * cosine) / mass, -(push * cosine + 12.7 * sine) / mass)

    s = ca.SX.sym("s", 5)
    step = ca.Function("step", [s], [s[:4] + 0.01 * slope(s[:4] + 0.005 * slope(s, s[4]), s[4])])
    x, multipliers = kind.sym("x", 5 * n + 4), kind.sym("multipliers", 4 * n)
    steps = ca.reshape(x[: 5 * n], 5, n)
    defects = ca.horzcat(steps[:4, 1:], x[5 * n :]) - step.map(n)(steps)
    lagrangian = ca.sumsqr(steps[0, :]) + ca.sumsqr(steps[4, :]) + ca.dot(multipliers, ca.vec(defects))
    return [x, multipliers], ca.tril(ca.hessian(lagrangian, x)[0])


def beside_casadi(model, theirs, size, arguments):
    import casadi as ca

    ours = Ours(model, size)
    seconds = least(ours.evaluate)
    print(
        f"{model.lower()} {size}: {ours.sparse.count} entries, {ours.sparse.colours} colours; built in "
        f"{ours.build_time:.1f} s, prepared in {ours.prepare_time:.3f} s, evaluated in {seconds * 1e3:.3g} ms"
    )

    def generate():
        inputs, matrix = theirs(ca, getattr(ca, arguments.graph), size)
        generator = ca.CodeGenerator("theirs.c")
        generator.add(ca.Function("theirs", inputs, [matrix]))
        return generator.generate(FOLDER.name + "/"), len(inputs)

    (source, count), generating = timed(generate)
    path = f"{FOLDER.name}/their_{model}.so"
    command = [*arguments.cc.split(), "-shared", "-fPIC", source, "-o", path, "-lm"]
    print(f"  CasADi {ca.__version__}, {arguments.graph}: generated in {generating:.1f} s", end=", ", flush=True)
    compiling = timed(lambda: subprocess.run(command, check=True))[1]
    function = ca.external("theirs", path)
    (buffer, run), values = function.buffer(), np.empty(function.nnz_out(0))
    for k, array in enumerate([ours.x, ours.multipliers][:count]):
        buffer.set_arg(k, memoryview(array))
    buffer.set_res(0, memoryview(values))
    their_seconds = least(lambda times: [run() for _ in range(times)])
    starts, rows = function.sparsity_out(0).get_ccs()
    matrix = scipy.sparse.csc_array((values, rows, starts), function.size_out(0))
    assert abs(matrix - ours.matrix()).max() <= 1e-12 * abs(matrix).max()
    print(f"compiled in {compiling:.1f} s, evaluated in {their_seconds * 1e3:.3g} ms; {matrix.nnz} entries, all equal")
    print(
        f"  ours takes {seconds / their_seconds:.2f} of its time to evaluate, and to prepare "
        f"{ours.prepare_time / generating:.3f}; with both compilers, "
        f"{(ours.build_time + ours.prepare_time) / (generating + compiling):.3f}"
    )


def reaction(arguments):
    beside_casadi("REACTION", their_reaction, round(300 * math.sqrt(arguments.scale)), arguments)


def control(arguments):
    beside_casadi("CONTROL", their_control, round(10_000 * arguments.scale), arguments)


def dense(_):
    subprocess.run(["enzyme-c++", *FLAGS, HERE / "linkage.cpp", "-o", f"{FOLDER.name}/linkage"], check=True)
    subprocess.run([f"{FOLDER.name}/linkage"], check=True)


if __name__ == "__main__":
    figures = {figure.__name__: figure for figure in (growth, tridiagonal, dense, reaction, control)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figures", nargs="*", metavar="FIGURE")
    parser.add_argument("--graph", choices=("MX", "SX"), default="MX", help="CasADi's; SX takes very long to compile")
    parser.add_argument("--cc", default="gcc " + " ".join(FLAGS), help="compiles CasADi's code")
    parser.add_argument("--scale", type=float, default=1, help="of the problems beside CasADi")
    arguments = parser.parse_args()
    for name in arguments.figures or figures:
        figures[name](arguments)

"""The example project, whose marker reaches into a static library, under each build system."""

import os
import shutil
from pathlib import Path

import pytest

from tests.commands.conftest import ROOT, run

FITTED = "amplitude 2.5, rate 1.3, offset 0.5"
MAKEFILE = """\
CFLAGS = -O2 -MMD
LDLIBS = -lm
fit: fit.o libmodel.a
libmodel.a: model.o
\t$(AR) rcs $@ $^
-include *.d
"""
MESON = """\
project('fit', 'c', 'cpp', default_options: ['buildtype=release', 'warning_level=2', 'werror=true'])
cc = meson.get_compiler('c')
assert(cc.get_id() == 'clang' and cc.sizeof('double') == 8 and cc.has_function('printf'))
assert(cc.has_argument('-Wshadow') and not cc.has_argument('-Wno-such-warning') and not cc.has_header('absent.h'))
executable('fit', 'fit.c', link_with: static_library('model', 'model.c'), dependencies: cc.find_library('m'))
"""
PLAIN_CMAKE = """\
cmake_minimum_required(VERSION 3.21)
project(fit C CXX)
%s
add_library(model STATIC model.c)
add_library(fitting SHARED fit.c)
target_compile_definitions(fitting PRIVATE main=fit)
target_link_libraries(fitting PRIVATE model m %s)
add_executable(fit main.cpp)
target_link_libraries(fit PRIVATE fitting)
"""


@pytest.fixture(autouse=True)
def project(tmp_path: Path) -> None:
    shutil.copytree(ROOT / "examples/cmake", tmp_path, dirs_exist_ok=True)
    (tmp_path / "main.cpp").write_text('extern "C" int fit(void);\nint main() { return fit(); }\n')


def package() -> str:
    return f"-DEnzyme_DIR={run('enzyme-cc', '--print-cmake-dir').stdout.strip()}"


def test_make_rebuilds_only_what_changed_and_the_derivative_follows() -> None:
    Path("Makefile").write_text(MAKEFILE)
    run("make", "CC=enzyme-cc")
    assert FITTED in run("./fit").stdout
    run("make", "--question", "CC=enzyme-cc")

    model = Path("model.c")
    model.write_text(model.read_text().replace("- observed[i]", "- observed[i] - 1"))
    commands = run("make", "CC=enzyme-cc").stdout
    assert "model.c" in commands
    assert "fit.c" not in commands
    assert "offset 1.5" in run("./fit").stdout

    os.utime("model.h")
    assert "fit.c" in run("make", "--dry-run", "CC=enzyme-cc").stdout


def test_meson() -> None:
    Path("meson.build").write_text(MESON)
    run("meson", "setup", "build", CC="enzyme-cc", CXX="enzyme-c++")
    run("ninja", "-C", "build")
    assert FITTED in run("build/fit").stdout
    assert "no work to do" in run("ninja", "-C", "build").stdout


def test_cmake_with_our_compilers_and_no_other_change() -> None:
    Path("CMakeLists.txt").write_text(PLAIN_CMAKE % ("", ""))
    flags = ["-DCMAKE_BUILD_TYPE=Release", "-GNinja", "-DCMAKE_NINJA_FORCE_RESPONSE_FILE=ON"]
    run("cmake", "-B", "build", *flags, CC="enzyme-cc", CXX="enzyme-c++", LDFLAGS="-fuse-ld=lld")
    run("cmake", "--build", "build")
    assert FITTED in run("build/fit").stdout


@pytest.mark.parametrize(("clang", "generator"), [("clang-22", "Ninja"), ("clang-14", "Unix Makefiles")])
def test_cmake_package_keeps_the_projects_clang(clang: str, generator: str) -> None:
    run("cmake", "-B", "build", "-G", generator, package(), CC=clang)
    run("cmake", "--build", "build")
    assert FITTED in run("build/fit").stdout
    assert f"clang version {clang[-2:]}" in run("readelf", "-p", ".comment", "build/fit").stdout


def test_cmake_package_has_the_targets_of_enzymes_own() -> None:
    Path("CMakeLists.txt").write_text(PLAIN_CMAKE % ("find_package(Enzyme REQUIRED)", "LLDEnzymeFlags"))
    run("cmake", "-B", "build", package(), CC="clang-22", CXX="clang++-22")
    run("cmake", "--build", "build")
    assert FITTED in run("build/fit").stdout


def test_cmake_package_refuses_gcc() -> None:
    assert "Enzyme needs clang" in run("cmake", "-B", "build", package(), status=1, CC="gcc").stderr

"""The compiler's messages are written for C. These are Rust's words for the same things."""

_PHRASES = {
    "move floats whole (`memcpy`), use `ldexp` or `frexp` for exponents, or give this function a custom rule": (
        "do not take a float apart with `to_bits`; use `f64`'s own methods or the `libm` crate, "
        "or give this function a `#[custom_rule]`"
    ),
    "link the file that defines it, give it a rule with `--rules FILE`, or declare it `__enzyme_inactivefn`": (
        "call it from a function that has `#[custom_rule]` or `#[inactive]`, or give it a rule with `--rules FILE`"
    ),
    "write it in C, or put it in a function that has a custom rule": (
        "keep `black_box` and `asm!` away from active values, or give this function a `#[custom_rule]`"
    ),
    "compile with `-g`, copy field by field, or state the type with `__enzyme_double(pointer, bytes)` or its kin": (
        "copy it field by field, or as a slice of its own type"
    ),
    "move floats with `memcpy`, or in a `std::vector`": "keep floats in a `Vec`",
    "do that thread's work in this one or in an OpenMP region": "do that thread's work in this one",
    "link the file that defines it": "make the pointer in this crate",
    "an active value reaches a call through a pointer to a function that this module does not define": (
        "an active value reaches a call through a pointer to a function that the derivative has not seen"
    ),
    "cannot catch an exception from": "cannot catch a panic from",
    "catch the exception": "catch the panic",
    "a custom rule": "a `#[custom_rule]`",
    "`__enzyme_ignore_derivatives(x)`": "`stop_gradient!(x)`",
    "`__enzyme_ignore_derivatives`": "`stop_gradient!`",
    "`enzyme_memory_budget`": "`memory_budget`",
    "`enzyme_dup`": "`Duplicated` or `Dual`",
    "`enzyme_const`": "`Const`",
}


def in_rust(text: str) -> str:
    for phrase, replacement in _PHRASES.items():
        text = text.replace(phrase, replacement)
    return text

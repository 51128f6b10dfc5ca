import os
import re

import pytest

# Every command that a test starts checks the IR after each pass.
os.environ["ENZYME_PY_VERIFY"] = "1"

# Too slow for CI. Most are variants of a test that it runs at another level or by another route.
LONG = re.compile(
    r"test_case_is_right\[(hard/|compatible/|traps/(?!ties_|rule_|realloc)|moves/(vectors|arrays)|core/[a-l]).*--O0"
    r"|test_case_is_right\[cxx/(regression_eigen|rotations_eigen|graph_in|sorting|containers.*--O0)"
    r"|test_case_is_right\[traps/(constant_vectors|checkpoint_begin_end|chaotic)"
    r"|test_case_is_right\[interface/(split_forward_objects|.*--O0)"
    r"|test_case_is_right_after_clang_has_optimised_it\[core/[a-m]"
    r"|test_case_(is_refused|has_its_pinned_outcome)\[.*--O0"
    r"|test_right_derivatives_pass\[(.*\.rs|split_forward|libm_sweep)(?<!trait_override\.rs)"
    r"|test_fault_can_still_be_planted\[(?!a-[a-c])"
    r"|test_examples_build_and_run\[git"
    r"|test_program\[(collections-0|scoped_threads|scopes)"
    r"|test_program\[sparse-3|test_sparse_listing"
    r"|test_program\[(hash_maps|hash_values|owned_nodes|soft_math|active_struct|reverse_result|rules-3|signatures-3)"
    r"|test_program\[(library-0|mpi/transfers.c-ranks1|blas/uses)"
    r"|test_(first_and_second_derivatives|relative_accuracy_over_the_whole_range)\[(long_double|quad|float_vector)"
    r"|test_case_is_right\[(traps/ties_.*--O0|cxx/(virtual_calls|closures|side_effects|complex).*--O0)"
    r"|^test_(workspace|benchmark_kernel_agrees_with_its_c_version)$|test_neon\[-O0|test_libm\[0"
    r"|test_generated_programs_are_well_defined|test_program\[(vec_growth|enums_traits)-3"
    r"|test_every_routine\[float"
    r"|test_bodies_that_move_data\[-O0"
    r"|test_calls_held_to_their_slots_find_their_targets\[no-rtti"
)


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    for item in items:
        if LONG.search(item.name):
            item.add_marker(pytest.mark.long)

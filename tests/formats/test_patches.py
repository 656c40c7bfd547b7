import copy
import json

from hypothesis import given
from hypothesis import strategies as st

from powderhorn.formats.record.patches import patch_between, patched

VALUES = st.recursive(
    st.none() | st.integers(0, 2) | st.sampled_from(["a", "b"]),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.sampled_from(["a", "0", "splice"]), inner),
    max_leaves=12,
)


@given(VALUES, VALUES)
def test_a_patch_makes_the_new_value_and_leaves_the_old(old, new):
    kept = copy.deepcopy(old)
    patch = json.loads(json.dumps(patch_between({"it": old}, {"it": new}), sort_keys=True))
    assert (patched({"it": old}, patch), old) == ({"it": new}, kept)


def test_a_patch_holds_only_what_changed():
    many = [[n, n] for n in range(1000)]
    assert patch_between(many, [*many[:7], [7, "x"], *many[8:]]) == {"7": [7, "x"]}
    assert patch_between(many, many[:7] + many[8:]) == {"splice": [7, 1, []]}

"""What has changed from one JSON value to the next. `patches.js` applies the same patches in the browser.

A patch that is not an object is the new value. Of an object, `=` holds the new value, `splice` holds where a list
changes, how many items go and those that come, and any other key holds the patch for that member or index.
"""

from typing import Any

Json = Any  # what `json` reads and writes


def patch_between(old: Json, new: Json) -> Json:
    """For two values that differ, or two objects."""
    if isinstance(new, dict):
        if not isinstance(old, dict) or not old.keys() <= new.keys():
            return {"=": new}
        changed = [key for key, value in new.items() if key not in old or _differ(old[key], value)]
        return {key: patch_between(old.get(key), new[key]) for key in changed}
    if not isinstance(new, (list, tuple)) or not isinstance(old, (list, tuple)):
        return new
    if len(old) != len(new):
        return _splice(old, new)
    patches = {str(i): patch_between(a, b) for i, (a, b) in enumerate(zip(old, new, strict=True)) if _differ(a, b)}
    mostly_new = 2 * sum(not isinstance(patch, dict) for patch in patches.values()) >= len(new)
    return new if mostly_new else patches


def _differ(old: Json, new: Json) -> bool:
    return old is not new and old != new


def _splice(old: Json, new: Json) -> Json:
    shorter = min(len(old), len(new))
    head = next((i for i in range(shorter) if _differ(old[i], new[i])), shorter)
    tail = next((i for i in range(shorter - head) if _differ(old[-1 - i], new[-1 - i])), shorter - head)
    return {"splice": [head, len(old) - head - tail, new[head : len(new) - tail]]} if head or tail else new


def patched(old: Json, patch: Json) -> Json:
    """`old` is left as it is, and shares with the result all that has not changed."""
    if not isinstance(patch, dict):
        return patch
    if "=" in patch:
        return patch["="]
    if isinstance(old, dict):
        return old | {key: patched(old.get(key), change) for key, change in patch.items()}
    new = list(old)
    if "splice" in patch:
        start, count, items = patch["splice"]
        new[start : start + count] = items
    else:
        for index, change in patch.items():
            new[int(index)] = patched(old[int(index)], change)
    return new

"""The CPU time and peak memory of `powderhorn check` on the worst files under 2 MB. Unix only.

python benchmarks/file_limits.py [PART OF A NAME]
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

SIDES = "sides: [{id: a, units: [{id: u, profile: officer}]}, {id: b, units: [{id: v, profile: officer}]}]\n"


def block(key: str, items: Iterable[str]) -> str:
    return f"{key}:\n" + "".join(f"  - {item}\n" for item in items)


def corner(i: int) -> tuple[int, int]:
    """Of one of 2,025 squares that leave the table's north and south free."""
    return 4 + i % 45 * 10, 14 + i // 45 * 10


def woods(i: int, corners: int = 4) -> str:
    x, y = corner(i)
    points = [[round(x + 6 * n / corners, 3), y + n % 2] for n in range(corners - 2)] + [[x + 6, y + 6], [x, y + 6]]
    return f"{{kind: woods, area: {points}}}"


def house(i: int) -> str:
    x, y = corner(i)
    return f"{{id: h{i}, rect: [{x}, {y}, 6, 4], openings: [{{kind: door, at: [{x + 3}, {y}]}}]}}"


def armies(figures: int, size: int = 10) -> str:
    units = [f"{{id: u{i}, profile: militia, figures: {min(size, figures - i)}}}" for i in range(0, figures, size)]
    halves = [f"{{id: side{n}, units: [{', '.join(units[n::2])}]}}" for n in (0, 1)]
    return "table: [480, 480]\n" + block("sides", halves)


def doubling(first: str, pattern: str) -> str:
    return f"a0: &a0 {first}\n" + "".join(f"a{n + 1}: &a{n + 1} {pattern.replace('*', f'*a{n}')}\n" for n in range(20))


def files() -> dict[str, str]:
    wide = "table: [480, 480]\n" + SIDES
    return {
        "a small scenario": SIDES,
        "over 2 MB": "#" * 2_000_001,
        "a long block list": "terrain:\n" + "- 1\n" * 490_000,
        "a long list of empty lists": "terrain: [" + "[]," * 660_000 + "]",
        "a long list of empty items": "-\n" * 990_000,
        "199,000 pieces": SIDES + "terrain:\n" + "- 1\n" * 199_000,
        "99,000 unknown keys": SIDES + "".join(f"key{i}: 1\n" for i in range(99_000)),
        "99,000 house rules": SIDES + "house_rules:\n weather:\n" + "".join(f"  w{i}: 1\n" for i in range(99_000)),
        "nesting by brackets": "[" * 1_999_000,
        "nesting by indentation": "".join(" " * i + "a:\n" for i in range(1900)),
        "nesting after 199,000 values": "- 1\n" * 199_000 + "- " * 500_000,
        "aliases that double": doubling("[1, 1]", "[*, *]"),
        "merge keys that double": doubling("{a: 1}", "{<<: [*, *]}"),
        "aliases of a long text": f"a: &a {'x' * 1_000_000}\nb: [{'*a,' * 150_000}]",
        "one huge number": SIDES + "turns: " + "9" * 1_990_000,
        "one huge word": SIDES + "weather: " + "дождь " * 180_000,
        "many documents": "---\n" * 490_000,
        "2,001 pieces": wide + block("terrain", map(woods, range(2001))),
        "2,001 pieces of 30 corners": wide + block("terrain", (woods(i, 30) for i in range(2001))),
        "2,001 figures": armies(2001, 1),
        "legal: 2,000 pieces and 2,000 figures": armies(2000) + block("terrain", map(woods, range(2000))),
        "legal: 2,000 buildings and 2,000 units": armies(2000, 1) + block("buildings", map(house, range(2000))),
        "legal: 320 pieces of 200 corners": wide + block("terrain", (woods(i, 200) for i in range(320))),
        "legal: 2,000 pieces as large as the table": wide
        + block("terrain", ["{kind: crops, area: [[0, 0], [480, 0], [480, 480], [0, 480]]}"] * 2000),
    }


def measure(path: Path) -> tuple[float, float, str]:
    """Seconds of CPU, megabytes, and the first line that it printed."""
    if sys.platform == "win32":
        sys.exit("This needs Unix.")
    command = [sys.executable, "-m", "powderhorn", "check", path.name]
    with subprocess.Popen(command, cwd=path.parent, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        assert process.stdout is not None
        said = process.stdout.read().decode().partition("\n")[0]
        usage = os.wait4(process.pid, 0)[2]
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3), said


def main() -> None:
    os.environ["PYTHONPATH"] = str(Path(__file__).resolve().parent.parent / "src")
    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed copy has its bytecode
        os.environ["PYTHONPYCACHEPREFIX"] = folder
        path = Path(folder) / "f.yaml"
        path.write_text(SIDES + "weather: дождь", encoding="utf-8")
        measure(path)
        for name, text in files().items():
            if all(part in name for part in sys.argv[1:]):
                path.write_text(text, encoding="utf-8")
                seconds, megabytes, said = measure(path)
                print(f"{name:42} {seconds:5.2f} s {megabytes:4.0f} MB  {said[:80]}", flush=True)


if __name__ == "__main__":
    main()

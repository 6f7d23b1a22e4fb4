"""A script that reads an SVG and writes a PNG, with resvg's complaints as its errors.

Its arguments are the folder that holds resvg, the most bytes of memory to use, and font files to add.
"""

import os
import sys


def main(libraries: str, most_memory: str, *fonts: str) -> None:
    if sys.platform == "linux":  # other systems have no such limit, or do not keep to it
        import resource

        now, _ = resource.getrlimit(resource.RLIMIT_AS)
        limit = int(most_memory) if now == resource.RLIM_INFINITY else min(now, int(most_memory))
        resource.setrlimit(resource.RLIMIT_AS, (limit, limit))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    sys.path.append(libraries)
    import resvg_py

    svg = sys.stdin.buffer.read().decode()
    has_text = ":text" in svg or "image/svg" in svg  # finding the computer's fonts takes long
    with os.fdopen(os.dup(1), "wb") as output:
        os.dup2(2, 1)  # resvg prints its complaints
        output.write(
            resvg_py.svg_to_bytes(
                svg, dpi=96, font_files=list(fonts), skip_system_fonts=not has_text, log_information=True
            )
        )


if __name__ == "__main__":
    main(*sys.argv[1:])

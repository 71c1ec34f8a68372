# Calls the TopCoder class in the file that the first argument names. Runs on Python 2 and 3.
import os
import sys


def write_answer(answer):
    with open(os.environ["OUTPUT_PATH"], "w") as file:
        file.write(answer + "\n")


def load(path):
    """Runs the file as a module, so that code under `if __name__ == "__main__"` is skipped."""
    module = sys.modules["solution"] = type(sys)("solution")
    module.__file__ = path
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec")
    try:
        exec(code, module.__dict__)
    except SystemExit:
        # A main program without that guard may exit. That is no fault of the class.
        if not hasattr(module, "TOPCODER_CLASS"):
            raise
    return module


# Stdin is a file. Rewind it after reading, since the solution's own main program may read it too.
n = int(os.read(0, 64))
os.lseek(0, 0, os.SEEK_SET)

# An output file that is not empty overrides stdout. So write a blank line to it now, in case
# `find` prints an answer and exits.
write_answer("")
solution = load(sys.argv.pop())
answer = str(solution.TOPCODER_CLASS().find(n))
# TopCoder compares the exact text. Quotes make white space, or an empty text, show.
write_answer(answer if answer and answer == answer.strip() else '"' + answer + '"')

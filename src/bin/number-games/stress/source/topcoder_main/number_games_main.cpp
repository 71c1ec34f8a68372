// Calls a TopCoder class. The compiler reads this file first and then the solution, which is left as
// it is, so that its errors and warnings are those that it would get alone. The linker makes the
// program start here, and the solution's own `main` is never called.
//
// No C++ header is included, since a solution may define a macro such as _GLIBCXX_DEBUG before its own.

#include <stdio.h>

CPP_DECLARATION

// The characters of the answer. This compiles only if `find` returns text.
inline const char *number_games_text(const char *answer) { return answer; }
template <class Character, class Traits, class Allocator, template <class, class, class> class String>
const char *number_games_text(const String<Character, Traits, Allocator> &answer) {
    return answer.c_str();
}

// TopCoder compares the exact text. Quotes make white space, or an empty text, show.
inline void number_games_write(FILE *file, const char *answer) {
    bool needs_quotes = !*answer || __builtin_strpbrk(answer, " \t\r\n");
    rewind(file);
    fprintf(file, needs_quotes ? "\"%s\"\n" : "%s\n", answer);
}

// This is a template, so it is compiled at the end of the solution, where the class is complete.
template <class Solution> void number_games_call(FILE *file, long long n) {
    number_games_write(file, number_games_text((new Solution())->find(n)));
}

extern "C" int __wrap_main(int, char **, char **environment) {
    long long n;
    if (scanf("%lld", &n) != 1) return 1;

    const char prefix[] = "OUTPUT_PATH=";
    while (__builtin_strncmp(*environment, prefix, sizeof prefix - 1) != 0) environment++;
    FILE *file = fopen(*environment + sizeof prefix - 1, "w");

    // An output file that is not empty overrides stdout. So write a blank line to it now, in case
    // `find` prints an answer and exits.
    fputs("\n", file);
    fflush(file);

    number_games_call<TOPCODER_CLASS>(file, n);
    return fclose(file);
}

// Calls a TopCoder class. The compiler reads the solution just before this file, with its own main
// renamed. The names here are long, since the solution may have macros for any short one.

#undef main
#undef int
#undef long

#include <stdio.h>
#include <stdlib.h>
#include <string>

int main() {
    long long number_games_n;
    if (scanf("%lld", &number_games_n) != 1) return 1;

    // An output file that is not empty overrides stdout. So write a blank line to it now, in case
    // `find` prints an answer and exits.
    FILE *number_games_file = fopen(getenv("OUTPUT_PATH"), "w");
    fputs("\n", number_games_file);
    fflush(number_games_file);

    // The concatenation compiles only if the method returns text.
    std::string number_games_answer = std::string() + (new TOPCODER_CLASS())->find(number_games_n);
    // TopCoder compares the exact text. Quotes keep white space in it from being ignored.
    if (number_games_answer.find_first_of(" \t\r\n") != std::string::npos) {
        number_games_answer = '"' + number_games_answer + '"';
    }
    rewind(number_games_file);
    fprintf(number_games_file, "%s\n", number_games_answer.c_str());
    return fclose(number_games_file);
}

//! Helpers for the tests of the checks of indexes, and of the second build.

use crate::common::process::Ran;

/// A program that reads `v[index]` and then prints 2, which is right for K = 3. The compiler does not know
/// the index, and `declarations` give `v`.
pub fn reads(declarations: &str, index: i32) -> String {
    format!(
        "#include <stdio.h>\n{declarations}\nvolatile int at = {index}, value;\n\
         int main() {{ value = v[at]; puts(\"2\"); return 0; }}"
    )
}

/// What follows `where: ` in the report, if it has such a line.
pub fn where_line(ran: &Ran) -> Option<&str> {
    ran.stdout.lines().find_map(|line| line.strip_prefix("where: "))
}

/// A compiler's script that is `cc`, but runs `commands` first when it is asked for sanitizers.
pub fn in_the_second_build(commands: &str) -> String {
    format!("case \"$*\" in *-fsanitize=address*) {commands};; esac; exec cc \"$@\"")
}

//! Finds the debug printers of a C++ template, such as this one:
//!
//! ```cpp
//! void show(int x) { cerr << x; }
//! void show(long x) { cerr << x; }
//! ```
//!
//! That is a `void` function of one parameter, passed by value, which is defined on a single line for `int`
//! and on a single line for `long`. Narrowed, those two definitions would clash.

use std::collections::HashSet;
use std::ops::Range;

use crate::stress::source::text::regex;

/// A function's definition, from its return type to its opening brace.
const FUNCTION_HEAD: &str = r"(?x)
    (?<returns> [^;{}()\n]* ) \b (?<name> \w+ ) \s* \( (?<parameters> [^;{}()]* ) \) [\w\s]* \{
";

/// One parameter of a built-in type, passed by value. The type is taken whole, so that the end of an
/// unnamed `long long` is not taken for a name.
const ONE_VALUE: &str = r"(?x)
    ^ \s* (const\s+)? (?<type> ( (signed|unsigned|char|short|int|long|double) \b \s* )+ ) [^,*&\[]* $
";

/// The usual ways to write the two types.
const INT: &[&str] = &["int", "signed", "signed int"];
const LONG: &[&str] = &["long", "long int", "signed long", "signed long int"];

/// A function that is defined on a single line.
struct Function<'a> {
    returns: &'a str,
    name: &'a str,
    parameters: &'a str,
    place: Range<usize>,
}

/// Where the one-line overloads of every printer stand in a file's [`bare_code`](crate::stress::source::text::bare_code).
pub fn overloads(code: &str) -> Vec<Range<usize>> {
    let functions = one_line_functions(code);
    let for_int = names_defined_for(INT, &functions);
    let for_long = names_defined_for(LONG, &functions);
    functions
        .into_iter()
        .filter(|function| for_int.contains(function.name) && for_long.contains(function.name))
        .map(|function| function.place)
        .collect()
}

/// The names of those `functions` that return `void` and take one value, whose type has one of `spellings`.
fn names_defined_for<'a>(spellings: &[&str], functions: &[Function<'a>]) -> HashSet<&'a str> {
    let void = regex(r"\bvoid\b[\w\s]*$");
    let one_value = regex(ONE_VALUE);
    let mut names = HashSet::new();
    for function in functions {
        let Some(parameter) = one_value.captures(function.parameters) else { continue };
        let words: Vec<&str> = parameter["type"].split_whitespace().collect();
        if void.is_match(function.returns) && spellings.contains(&words.join(" ").as_str()) {
            names.insert(function.name);
        }
    }
    names
}

/// The functions in `code` that end on the line where they start, less any that are inside another.
fn one_line_functions(code: &str) -> Vec<Function<'_>> {
    let function_head = regex(FUNCTION_HEAD);
    let mut functions = Vec::new();
    let mut position = 0;
    while let Some(captures) = function_head.captures_at(code, position) {
        let head = captures.get(0).expect("group 0 is the whole match");
        let Some(length) = length_on_one_line(&code[head.start()..]) else {
            position = head.end();
            continue;
        };
        position = head.start() + length;
        let [returns, name, parameters] = ["returns", "name", "parameters"]
            .map(|group| captures.name(group).expect("the group is not optional").as_str());
        functions.push(Function { returns, name, parameters, place: head.start()..position });
    }
    functions
}

/// The length of the definition at the start of `code`, if its closing brace is on the first line.
fn length_on_one_line(code: &str) -> Option<usize> {
    let mut depth = 0;
    for (position, character) in code.char_indices() {
        match character {
            '\n' => break,
            '{' => depth += 1,
            '}' if depth == 1 => return Some(position + 1),
            '}' => depth -= 1,
            _ => {}
        }
    }
    None
}

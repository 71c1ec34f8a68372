//! TopCoder's classes. TopCoder runs no main program: it calls the class's method `find`.
//!
//! So the verdict is on what `find` returns, whatever the file prints and whatever its own main
//! program does. The main programs in `topcoder_main/` make that call, and write the result to the
//! file that `OUTPUT_PATH` names.

use number_games::judge::DIVISOR_GAME;

use super::languages::LanguageId;
use super::text::regex;

/// One of the two versions of TopCoder's problem.
#[derive(Clone, Copy)]
pub struct TopCoderClass {
    pub name: &'static str,
    /// The largest n of this version.
    pub max: u64,
    /// The type of the parameter of `find` in Java.
    java_type: &'static str,
}

const CLASSES: [TopCoderClass; 2] = [
    TopCoderClass {
        name: "TheNumberGameDivTwo",
        max: *DIVISOR_GAME.numbers.end(),
        java_type: "int",
    },
    TopCoderClass { name: "TheNumberGameDivOne", max: 10u64.pow(18), java_type: "long" },
];

impl TopCoderClass {
    /// The first of these classes that `code` declares.
    pub fn find_in(code: &str) -> Option<Self> {
        let declarations = regex(r"\b(?:class|struct)\s+(\w+)");
        let mut names = declarations.captures_iter(code);
        names.find_map(|found| CLASSES.into_iter().find(|class| class.name == &found[1]))
    }

    /// The main program for this class in `code`, from the template for its language.
    pub fn main_program(self, template: &str, code: &str) -> String {
        template
            .replace("CPP_DECLARATION", &self.cpp_declaration(code))
            .replace("TOPCODER_CLASS", self.name)
            .replace("PARAMETER_TYPE", self.java_type)
    }

    /// The forward declaration of this class in C++, in the namespace where `code` defines it.
    fn cpp_declaration(self, code: &str) -> String {
        let name = self.name;
        let start = regex(&format!(r"\b(class|struct)\s+{name}\b")).find(code);
        let before = &code[..start.map_or(0, |start| start.start())];

        // For each brace that is open, the namespace that it starts, if any.
        let mut open_blocks: Vec<Option<&str>> = Vec::new();
        for brace in regex(r"\bnamespace\s*(\w*)\s*\{|[{}]").captures_iter(before) {
            if &brace[0] == "}" {
                open_blocks.pop();
            } else {
                open_blocks.push(brace.get(1).map(|namespace| namespace.as_str()));
            }
        }
        match open_blocks[..] {
            [Some("")] => format!("namespace {{ class {name}; }}"),
            // Without a `using`, TopCoder could not name the class, and so the call must fail.
            [Some(space)]
                if regex(&format!(r"using\s+(namespace\s+)?{space}\b")).is_match(code) =>
            {
                format!("namespace {space} {{ class {name}; }} using {space}::{name};")
            }
            _ => format!("class {name};"),
        }
    }
}

/// Whether `code` has the name `find`, other than in a call such as `text.find(`. Without it, the class
/// cannot be a TopCoder solution.
pub fn may_define_find(code: &str) -> bool {
    regex(r"[^.\w]find\s*[(=]").is_match(code)
}

/// Whether `code` may have a main program of its own, to test if its class cannot be called.
pub fn may_have_own_main(language: LanguageId, code: &str) -> bool {
    match language {
        // Python's has no name, but it has to read the input.
        LanguageId::Python => regex("input|stdin|open|read").is_match(code),
        _ => code.contains("main"),
    }
}

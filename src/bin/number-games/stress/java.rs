//! The names that Java's tools need from a source file, which may be called anything.

use anyhow::Result;
use regex_lite::Regex;

/// Comments and literals, which are skipped, and then words and the punctuation that matters.
const TOKEN: &str = r#"(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|((?:[\w$.]|[^\x00-\x7F])+|[{};])"#;

#[derive(Default)]
pub struct Names {
    /// javac insists that the file be named after this class.
    pub public_class: Option<String>,
    /// The class with `main`, as `java` wants it: the public one if it has one, or else the first.
    pub main_class: Option<String>,
}

pub fn names(source: &str) -> Result<Names> {
    let pattern = Regex::new(TOKEN)?;
    let tokens: Vec<&str> =
        pattern.captures_iter(source).filter_map(|token| Some(token.get(1)?.as_str())).collect();
    let (mut names, mut package) = (Names::default(), String::new());
    // For each open brace, the class that it starts, if any.
    let (mut blocks, mut declared, mut is_public) = (Vec::new(), None, false);
    for pair in tokens.windows(2) {
        match *pair {
            ["package", name] => package = format!("{name}."),
            ["public", _] => is_public = true,
            ["class" | "interface" | "enum" | "record", name] => {
                declared = Some(name);
                if is_public && blocks.is_empty() {
                    names.public_class = Some(name.into());
                }
            }
            ["void", "main"] => {
                let class = blocks.iter().flatten().copied().collect::<Vec<&str>>().join("$");
                if names.main_class.is_none() || names.public_class.as_ref() == Some(&class) {
                    names.main_class = Some(format!("{package}{class}"));
                }
            }
            ["{", _] => blocks.push(declared.take()),
            ["}", _] => {
                blocks.pop();
                is_public = false;
            }
            [";", _] => declared = None,
            _ => {}
        }
    }
    Ok(names)
}

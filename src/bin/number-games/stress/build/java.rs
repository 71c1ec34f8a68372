//! Finds the names that `javac` and `java` need in a Java file, which may be saved under any name.

use crate::stress::source::text::{blank_out, regex, C_COMMENTS_AND_LITERALS};

/// The class of a file whose `main` is outside any class, as Java 25 allows. Such a file becomes a class
/// of its own name, so that must be a valid one.
const IMPLICIT_CLASS: &str = "NumberGamesImplicitClass";

/// The class of the main program that is supplied for a TopCoder class.
pub const SUPPLIED_MAIN_CLASS: &str = "NumberGamesMain";

/// A name, with any dots in it, or a brace or semicolon.
const TOKEN: &str = r"(?:[\w$.]|[^\x00-\x7F])+|[{};]";

/// The names in a Java file. For a file in another language, all are `None`.
#[derive(Default)]
pub struct Names {
    package: Option<String>,
    /// The class that the file must be named after, if there is one.
    pub file_class: Option<String>,
    /// The full name of the class to run.
    pub main_class: Option<String>,
}

/// A method named `main`.
struct MainMethod {
    class: String,
    is_static: bool,
}

impl Names {
    /// Reads the names from the text of a file.
    pub fn read(text: &str) -> Self {
        let code = blank_out(text, C_COMMENTS_AND_LITERALS);
        let tokens: Vec<&str> = regex(TOKEN).find_iter(&code).map(|token| token.as_str()).collect();

        let mut names = Self::default();
        let mut mains = Vec::new();
        // For each brace that is open, the class whose body it starts, if any.
        let mut open_blocks: Vec<Option<&str>> = Vec::new();
        // What the declaration that is being read has said so far.
        let mut declared_class = None;
        let mut is_public = false;
        let mut is_static = false;
        for pair in tokens.windows(2) {
            match *pair {
                ["package", name] => names.package = Some(name.into()),
                ["public", _] => is_public = true,
                ["static", _] => is_static = true,
                ["class" | "interface" | "enum" | "record", name] => {
                    declared_class = Some(name);
                    if is_public && open_blocks.is_empty() {
                        names.file_class = Some(name.into());
                    }
                }
                ["void", "main"] if open_blocks.is_empty() => return Self::of_implicit_class(),
                ["void", "main"] => {
                    let enclosing_classes: Vec<&str> =
                        open_blocks.iter().flatten().copied().collect();
                    mains.push(MainMethod { class: enclosing_classes.join("$"), is_static });
                }
                ["{", _] => {
                    open_blocks.push(declared_class.take());
                    is_static = false;
                }
                ["}", _] => {
                    open_blocks.pop();
                    is_public = false;
                }
                [";", _] => {
                    declared_class = None;
                    is_static = false;
                }
                _ => {}
            }
        }
        names.main_class = names.class_to_run(&mains);
        names
    }

    /// The line that puts another file in this file's package. Empty if it has none.
    pub fn package_line(&self) -> String {
        match &self.package {
            Some(package) => format!("package {package};\n"),
            None => String::new(),
        }
    }

    /// The full name of a class in this file's package.
    pub fn in_package(&self, class: &str) -> String {
        match &self.package {
            Some(package) => format!("{package}.{class}"),
            None => class.into(),
        }
    }

    fn of_implicit_class() -> Self {
        let class = Some(IMPLICIT_CLASS.to_string());
        Self { package: None, file_class: class.clone(), main_class: class }
    }

    /// The file's class if it has a `main`, or else the first class with a static one. Java 25 also
    /// runs a `main` that is not static, so any other is the last choice.
    fn class_to_run(&self, mains: &[MainMethod]) -> Option<String> {
        let in_file_class = mains.iter().find(|main| Some(&main.class) == self.file_class.as_ref());
        let first_static = mains.iter().find(|main| main.is_static);
        let chosen = in_file_class.or(first_static).or(mains.first())?;
        Some(self.in_package(&chosen.class))
    }
}

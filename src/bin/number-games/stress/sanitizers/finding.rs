//! Reads what the sanitizers found, from the stderr of a run that failed.
//!
//! A solution's debug output is in the same text, so each pattern also matches some of what surrounds the
//! words that it is after.

use crate::stress::source::text::regex;

/// The words of UndefinedBehaviorSanitizer, of AddressSanitizer, or of the debug mode of GCC's library.
/// The name of a signal is in capitals, and does not match. The debug mode's sentence may span lines.
///
/// ```text
/// a.c:7:15: runtime error: division by zero
///
/// SUMMARY: AddressSanitizer: heap-buffer-overflow a.c:7 in main
///
/// Error: attempt to dereference a past-the-end iterator.
///
/// Objects involved in the operation:
/// ```
const WORDS: &str = concat!(
    r":\d+: runtime error: (.*)",
    r"|SUMMARY: AddressSanitizer: ([a-z][\w-]*)",
    r"|\nError: ((?:.+\n)*.+)\.\n\nObjects involved",
);

/// Those words that describe a bad access. The debug mode's other complaints, as about a comparator or
/// `v.begin() - 1`, touch no memory, and right solutions get them too.
const BAD_ACCESS: &str = "^index .* out of bounds\
    |(buffer|container)-(over|under)flow$\
    |use-after-(free|scope|return)$\
    |^attempt to (subscript|dereference|access) ";

/// AddressSanitizer's summary of a signal other than a trap.
const OTHER_SIGNAL: &str = "SUMMARY: AddressSanitizer: (SEGV|BUS|FPE|ABRT)";

/// What the sanitizers say of the fault that ended a run.
pub struct Finding {
    /// Its place in the user's file, such as `a.c:7`.
    place: Option<String>,
    /// Their words for it, such as `division by zero`.
    words: Option<String>,
    pub cause: Cause,
}

/// The kind of fault that ended a run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// A read or a write of memory that is out of range, or is no longer in use.
    BadAccess,
    /// Something else, such as a division by zero or a null pointer.
    Other,
    /// They name none, as after a bare trap. That is how clang's library fails a bad index.
    Unknown,
}

impl Finding {
    /// Reads `stderr`, in which the user's file is called `file_name`.
    pub fn read(stderr: &str, file_name: &str) -> Self {
        let words = first_group(WORDS, stderr).map(|words| words.replace('\n', ""));
        let cause = match &words {
            Some(words) if regex(BAD_ACCESS).is_match(words) => Cause::BadAccess,
            Some(_) => Cause::Other,
            None if regex(OTHER_SIGNAL).is_match(stderr) => Cause::Other,
            None => Cause::Unknown,
        };
        Self { place: first_place(stderr, file_name), words, cause }
    }

    pub fn is_bad_access(&self) -> bool {
        self.cause == Cause::BadAccess
    }

    /// The place and any words, as in `a.c:7: division by zero`. `None` if the place is not known.
    pub fn place_and_words(&self) -> Option<String> {
        let place = self.place.as_ref()?;
        Some(match &self.words {
            Some(words) => format!("{place}: {words}"),
            None => place.clone(),
        })
    }
}

/// The first place in the file `name` that a sanitizer gives, in one of these two forms:
///
/// ```text
/// a.c:7:15: runtime error: division by zero
///     #3 0x560589f75356 in main a.c:7
/// ```
fn first_place(stderr: &str, name: &str) -> Option<String> {
    let place = format!(r"({}:\d+)", regex_lite::escape(name));
    let pattern = format!(r"{place}:\d+: runtime error: |#\d+ 0x\w+ in .* {place}");
    first_group(&pattern, stderr).map(String::from)
}

/// The first match for `pattern` in `text`, cut down to the one group that took part in it.
fn first_group<'a>(pattern: &str, text: &'a str) -> Option<&'a str> {
    let (_whole_match, [group]) = regex(pattern).captures(text)?.extract();
    Some(group)
}

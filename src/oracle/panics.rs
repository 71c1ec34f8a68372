//! Turns a panic in a solution into a failed run, and keeps Rust from printing it again and again.
//!
//! Rust prints a panic's message from its panic hook, which is also the only code that learns the
//! panic's location. So this module adds a hook. It acts only on the threads that ask for it.

use std::any::Any;
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use super::engine::{Fault, Run};
use super::exits;

/// What to do with the message that Rust prints for a panic.
#[derive(Clone, Copy, PartialEq)]
pub enum Message {
    Print,
    Hide,
}

thread_local! {
    /// What to do with this thread's panic messages. `None` on a thread that is not watched.
    static MESSAGE: Cell<Option<Message>> = const { Cell::new(None) };

    /// Where this thread last panicked, if it is watched.
    static LOCATION: Cell<Option<String>> = const { Cell::new(None) };
}

/// A panic that was caught.
pub struct Panic {
    /// `None` if the panic carried something other than text.
    text: Option<String>,
    /// The file, line and column. `None` on a thread that is not watched.
    location: Option<String>,
}

impl Panic {
    /// Marks `run` as failed by this panic.
    pub fn record_in(self, run: &mut Run) {
        let mut note = String::new();
        if let Some(location) = self.location {
            note += &format!("location: {location}\n");
        }
        note += "panicked";
        if let Some(text) = self.text {
            note += &format!(": {text}");
        }
        run.fault = Some(Fault::Panic);
        run.note = Some(note);
    }
}

/// Makes `call`, and catches a panic in it. An exit cannot be caught, so it aborts the process.
pub fn catch<T>(call: impl FnOnce() -> T) -> Result<T, Panic> {
    // A panic may leave the solution's own state broken. The engine then sees its results vary.
    exits::forbid_during(|| panic::catch_unwind(AssertUnwindSafe(call)))
        .map_err(|payload| Panic { text: text_of(payload.as_ref()), location: LOCATION.take() })
}

/// From now on, records where this thread panics, and treats the panic's message as `message` says.
pub fn watch_this_thread(message: Message) {
    static HOOK: Once = Once::new();
    HOOK.call_once(add_hook);
    MESSAGE.set(Some(message));
}

/// Puts this module's hook in front of the one that the process already has.
fn add_hook() {
    let previous_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let message = MESSAGE.get();
        if message.is_some() {
            // This fails only while the thread is ending, when no report can follow.
            let _ = LOCATION.try_with(|cell| cell.set(panic.location().map(ToString::to_string)));
        }
        if message != Some(Message::Hide) {
            previous_hook(panic);
        }
    }));
}

/// The text of a panic. `panic!` carries a `String` if it formats its message, and else a `&str`.
fn text_of(payload: &(dyn Any + Send)) -> Option<String> {
    match payload.downcast_ref::<String>() {
        Some(formatted) => Some(formatted.clone()),
        None => payload.downcast_ref::<&str>().map(|literal| literal.to_string()),
    }
}

//! The test suite. Each module says at its top what it pins.

mod support;

mod agreement;
mod answers;
mod check;
mod command_line;
mod damage;
mod explain;
mod finalists;
mod forms;
mod look_alikes;
mod messages;
mod rules;
mod slips;
#[cfg(target_os = "linux")]
mod streams;
mod validate;
mod writing;

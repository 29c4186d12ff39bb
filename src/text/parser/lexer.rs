//! Stage 1: converts characters to symbols, and splits the text into logical lines.

pub mod classes;
mod lines;
mod scanner;
mod symbol;

pub use lines::{LineLocation, LogicalLine, LogicalLines};
pub use scanner::{Scanner, Token};
pub use symbol::{Symbol, to_symbol};

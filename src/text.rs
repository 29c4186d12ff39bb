//! Boards as text: the strict parser, the lenient parser and formatting.

mod display;
mod notation;
mod parser;
pub mod strict;

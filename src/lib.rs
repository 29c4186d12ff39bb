// Only rustdoc reads the README, so a copy with no Markdown files still builds.
// The README links to files in `docs/`. Markdown uses the first definition of a link,
// so these send rustdoc to the `manual` module instead.
#![cfg_attr(
    all(doc, feature = "alloc"),
    doc = "[boards]: manual::boards",
    doc = "[command]: manual::command",
    doc = "[dependencies]: manual::embedded#dependencies",
    doc = "[embedded]: manual::embedded",
    doc = "[figures]: manual::figures",
    doc = "[profile]: manual::embedded#the-build-profile",
    doc = "[recipes]: manual::recipes",
    doc = "[table]: manual::table",
    doc = "[vectors]: manual::recipes#games-as-vecveci32",
    doc = "",
    doc = include_str!("../README.md")
)]
#![cfg_attr(
    not(all(doc, feature = "alloc")),
    doc = "Every tic-tac-toe game from any position: see [`Board`]."
)]
#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

#[cfg(target_pointer_width = "16")]
compile_error!(
    "tictactoe-tree needs 32-bit or wider pointers: with 16 bits, a `usize` cannot \
     count the 255,168 games"
);

#[cfg(feature = "alloc")]
extern crate alloc;

// The layers, from the outside in. Each uses only those below it. rustdoc
// lists the methods of `Board` in this order too, so `from_rows` comes first.
#[cfg(feature = "alloc")]
mod list;
#[cfg(feature = "serde")]
mod serde;

mod text;

mod board;

mod games;

mod table;

mod rules;

pub use board::{Board, BoardError, CellSet, MoveError, Symmetry};
pub use games::{Game, Games, Moves};
#[cfg(feature = "alloc")]
pub use list::list_all_games;
pub use rules::{Counts, Outcome, Player, Solution};

/// The manual. These modules contain the pages of `docs/`, and no code.
// Only rustdoc compiles them. It shows the pages, and tests their examples.
#[cfg(doc)]
pub mod manual {
    #[doc = include_str!("../docs/boards.md")]
    pub mod boards {}

    // These link definitions precede a page's own, and so override them.
    #[doc = "[notations]: crate::manual::boards#notations\n\n"]
    #[doc = include_str!("../docs/command.md")]
    pub mod command {}

    #[doc = "[figures]: crate::manual::figures#cortex-m0\n\n"]
    #[doc = include_str!("../docs/embedded.md")]
    pub mod embedded {}

    #[doc = "[profile]: crate::manual::embedded#the-build-profile\n\n"]
    #[doc = include_str!("../docs/figures.md")]
    pub mod figures {}

    #[cfg(feature = "alloc")]
    #[doc = include_str!("../docs/recipes.md")]
    pub mod recipes {}

    #[doc = include_str!("../docs/table.md")]
    pub mod table {}
}

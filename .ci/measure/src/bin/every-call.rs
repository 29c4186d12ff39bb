//! Makes every call that needs neither text nor an allocator, on values that the
//! optimiser cannot see. `.ci/firmware` checks the image's size, and that it has no panic.

#![no_std]
#![no_main]

use core::hash::{Hash, Hasher};
use core::hint::black_box;

use cortex_m_rt::entry;
use measure::exit;
use tictactoe_tree::{Board, Game, Outcome, Player, Symmetry};

#[entry]
fn main() -> ! {
    let board = black_box(Board::default());
    call_board_methods(board);
    call_symmetry_methods(board, black_box(Symmetry::Rotate90));
    call_iterator_methods(board.moves());
    call_iterator_methods(Board::all());
    call_iterator_methods(board.games());
    if let Some(game) = black_box(black_box(board.games()).next()) {
        call_game_methods(board, game, black_box(game));
    }
    #[cfg(feature = "text")]
    black_box(&Board::from_rows(black_box(&["X..", "...", "..."][..])));
    #[cfg(feature = "text")]
    black_box(&black_box("X,,,,,,,,").parse::<Board>());
    #[cfg(feature = "unchecked-index")]
    black_box(board.cells()[black_box(4)]);
    exit(true)
}

fn call_board_methods(board: Board) {
    black_box(Board::from_cells(black_box(board.cells())).is_ok());
    black_box(Board::from_index(black_box(board.index())));
    black_box(&board.play(black_box(4)));
    black_box((board.turn(), board.outcome(), board.solve()));
    black_box(black_box(board.counts()).total());
    black_box((board.best_moves().bits(), board.winning_cells().bits()));
    black_box((
        board.moves().contains(&black_box(4)),
        board.moves().is_empty(),
    ));
    black_box((board == black_box(board), board.cmp(&black_box(board))));
    black_box((
        black_box(Player::X).opponent(),
        black_box(Outcome::Draw).winner(),
    ));
    board.hash(&mut NullHasher);
}

fn call_symmetry_methods(board: Board, symmetry: Symmetry) {
    _ = black_box((board.canonical(), board.canonical_symmetry()));
    _ = black_box(board.transformed(symmetry));
    black_box(symmetry.inverse().permutation());
}

fn call_game_methods(board: Board, game: Game, other: Game) {
    black_box((game.outcome(), board.rank(&game)));
    black_box((
        game == other,
        game.cmp(&other),
        game == *black_box(&other[..]),
    ));
    call_iterator_methods(game.moves());
    for cell in game {
        black_box(cell);
    }
    for cell in &game {
        black_box(cell);
    }
    game.hash(&mut NullHasher);
}

fn call_iterator_methods<I: ExactSizeIterator + DoubleEndedIterator + Clone>(items: I) {
    let mut items = black_box(items);
    black_box((items.len(), items.size_hint()));
    black_box(&items.nth(black_box(1)));
    black_box(&items.nth_back(black_box(1)));
    black_box(&items.next_back());
    black_box(items.clone().count());
    black_box(&items.clone().last());
    for item in items.clone() {
        black_box(&item);
    }
    items.clone().for_each(|item| _ = black_box(&item));
}

struct NullHasher;

impl Hasher for NullHasher {
    fn write(&mut self, bytes: &[u8]) {
        black_box(bytes);
    }

    fn finish(&self) -> u64 {
        0
    }
}

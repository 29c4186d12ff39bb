//! `tictactoe-tree list`.

use std::io::{self, Write};

use clap::ValueEnum;
use tictactoe_tree::{Board, Game, Outcome};

use crate::error::CliError;
use crate::input::Input;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct List {
    #[command(flatten)]
    pub input: Input,
    /// How to write the games
    #[arg(long, value_enum, default_value_t = Format::Json)]
    format: Format,
    /// Keep only the games that terminator this way
    #[arg(long, value_enum, ignore_case = true)]
    outcome: Option<OutcomeFilter>,
    /// Skip the first N games, counted after --outcome
    #[arg(long, value_name = "N", default_value_t = 0)]
    skip: usize,
    /// Write at most N games
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
}

const EXAMPLES: &str = "\
Examples:
  tictactoe-tree list XOX OOX X..
  tictactoe-tree list XXO/OOX/... --format lines --outcome draw
  tictactoe-tree list ......... --skip 100000 --limit 1
  tictactoe-tree list --batch --limit 10 < boards.txt
  tictactoe-tree list --batch --columns board < positions.csv";

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// One array of arrays: [[7],[8,7]]
    Json,
    /// One game a line, with spaces between its cells
    Lines,
}

#[derive(Clone, Copy, ValueEnum)]
enum OutcomeFilter {
    /// X wins; also written x_wins
    #[value(alias = "x_wins")]
    X,
    /// O wins; also written o_wins
    #[value(alias = "o_wins")]
    O,
    /// Neither wins
    Draw,
}

impl List {
    pub fn writes_json(&self) -> bool {
        matches!(self.format, Format::Json)
    }

    pub fn run(&self, output: &mut impl Write) -> Result<(), CliError> {
        self.input
            .for_each_board(output, |board, output| self.write_response(board, output))
    }

    fn write_response(&self, board: Board, output: &mut impl Write) -> io::Result<()> {
        if self.input.batch {
            output.write_all(br#"{"board":"#)?;
            serde_json::to_writer(&mut *output, &board)?;
            output.write_all(br#","games":"#)?;
            self.write_games(board, output)?;
            return output.write_all(b"}\n");
        }
        self.write_games(board, output)?;
        match self.format {
            Format::Json => output.write_all(b"\n"),
            Format::Lines => Ok(()),
        }
    }

    fn write_games(&self, board: Board, output: &mut impl Write) -> io::Result<()> {
        let outcome = match self.outcome {
            // Without a filter, `skip` seeks instead of iterating.
            None => return self.write_page(board.games(), output),
            Some(OutcomeFilter::X) => Outcome::XWins,
            Some(OutcomeFilter::O) => Outcome::OWins,
            Some(OutcomeFilter::Draw) => Outcome::Draw,
        };
        self.write_page(
            board.games().filter(|game| game.outcome() == outcome),
            output,
        )
    }

    fn write_page(
        &self,
        games: impl Iterator<Item = Game>,
        output: &mut impl Write,
    ) -> io::Result<()> {
        let mut games = games.skip(self.skip).take(self.limit.unwrap_or(usize::MAX));
        match self.format {
            // On the empty board, this is over twice as fast as serde_json.
            Format::Json => {
                output.write_all(b"[")?;
                if let Some(first) = games.next() {
                    write_game(b"[", first, b',', b']', output)?;
                }
                games.try_for_each(|game| write_game(b",[", game, b',', b']', output))?;
                output.write_all(b"]")
            }
            Format::Lines => games.try_for_each(|game| write_game(b"", game, b' ', b'\n', output)),
        }
    }
}

/// Writes `prefix`, the cells of `game` and `terminator` in one call, because call overhead dominates.
#[inline]
fn write_game(
    prefix: &[u8],
    game: Game,
    separator: u8,
    terminator: u8,
    output: &mut impl Write,
) -> io::Result<()> {
    let mut text = [separator; 2 + 2 * 9];
    let (prefix_bytes, cells) = text.split_at_mut(prefix.len());
    prefix_bytes.copy_from_slice(prefix);
    for ([digit, _], cell) in cells.as_chunks_mut().0.iter_mut().zip(game.iter()) {
        *digit = b'0' + cell;
    }
    // The terminator replaces the last separator.
    let len = prefix.len() + (2 * game.len()).max(1);
    text[len - 1] = terminator;
    output.write_all(&text[..len])
}
